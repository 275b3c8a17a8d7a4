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
        "input": "What is the status of checkout and payments?",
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
        ],
        "parallel_tool_calls": true
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 3536, total_ms: 3536}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"completed_at":1798915041,"created_at":1798915041,"id":"resp_HmCqNKKbapznyPUPlfEzJCE7G5kGi5Gu","model":"smollm2:360m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"name\": \"checkout\"}","call_id":"fc_cmFrmNcfsbIJN71dcLNldbOTVvzTTEQH","name":"get_service_status"}],"status":"completed","usage":{"input_tokens":303,"output_tokens":34,"total_tokens":337,"input_tokens_details":{"cached_tokens":294}}}
version: 1
