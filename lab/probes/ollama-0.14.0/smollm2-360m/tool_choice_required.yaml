wirepin:
  format: 1
  server: "127.0.0.1:11435"
  model: "smollm2:360m"
  date: "2027-01-04"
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
        "max_output_tokens": 80,
        "input": "Say hello. Use no tool.",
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
    timing: {first_byte_ms: 3675, total_ms: 3676}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_741501","object":"response","created_at":1799074324,"status":"completed","model":"smollm2:360m","output":[{"id":"fc_resp_741501_0","type":"function_call","call_id":"call_10a1bvlz","name":"get_service_status","arguments":"{\"name\":\"hello\"}"}],"usage":{"input_tokens":319,"output_tokens":37,"total_tokens":356}}
- request:
    method: POST
    uri: "http://127.0.0.1:11435/v1/responses"
    headers:
      accept: ["*/*"]
      content-type: ["application/json"]
    body: |-
      {
        "model": "smollm2:360m",
        "max_output_tokens": 80,
        "input": "Say hello. Use no tool.",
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
        "tool_choice": "required"
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 3024, total_ms: 3024}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_416155","object":"response","created_at":1799074327,"status":"completed","model":"smollm2:360m","output":[{"id":"fc_resp_416155_0","type":"function_call","call_id":"call_jh3xlgdm","name":"get_service_status","arguments":"{\"name\":\"hello\"}"}],"usage":{"input_tokens":319,"output_tokens":37,"total_tokens":356}}
version: 1
