wirepin:
  format: 1
  server: "127.0.0.1:18080 (llama.cpp)"
  model: "smollm2:360m"
  date: "2027-01-02"
interactions:
- request:
    method: POST
    uri: "http://127.0.0.1:18080/v1/responses"
    headers:
      accept: ["*/*"]
      content-type: ["application/json"]
    body: |-
      {
        "model": "smollm2:360m",
        "max_output_tokens": 80,
        "input": "What is the status of checkout?",
        "tools": [
          {
            "type": "function",
            "name": "get_service_status",
            "description": "Return one service status",
            "parameters": {
              "type": "object",
              "properties": {
                "name": {
                  "type": "string"
                }
              },
              "required": [
                "name"
              ],
              "additionalProperties": false
            }
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 2809, total_ms: 2809}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"completed_at":1798915027,"created_at":1798915027,"id":"resp_feYguo2S0obrxodiL8eiJNuMF22wBINF","model":"smollm2:360m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"name\": \"checkout\"}","call_id":"fc_ZjLZKMMG5te9z04ln9Hmaakz2BlKTADI","name":"get_service_status"}],"status":"completed","usage":{"input_tokens":301,"output_tokens":34,"total_tokens":335,"input_tokens_details":{"cached_tokens":300}}}
version: 1
