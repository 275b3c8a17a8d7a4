wirepin:
  format: 1
  server: "ollama-0.14.0"
  model: "smollm2:360m"
  date: "2027-01-02"
interactions:
- request:
    method: POST
    uri: "http://127.0.0.1:11435/v1/responses"
    headers:
      accept: ["*/*"]
      content-type: ["application/json"]
    body: |-
      {
        "model": "smollm2:360m",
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
    timing: {first_byte_ms: 4033, total_ms: 4033}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_268936","object":"response","created_at":1798914223,"status":"completed","model":"smollm2:360m","output":[{"id":"fc_resp_268936_0","type":"function_call","call_id":"call_gkruqcpc","name":"get_service_status","arguments":"{\"name\":\"checkout\"}"}],"usage":{"input_tokens":319,"output_tokens":38,"total_tokens":357}}
version: 1
