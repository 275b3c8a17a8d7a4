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
    timing: {first_byte_ms: 3243, total_ms: 3249}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_884964","object":"response","created_at":1799074318,"status":"completed","model":"smollm2:360m","output":[{"id":"fc_resp_884964_0","type":"function_call","call_id":"call_29naux9n","name":"get_service_status","arguments":"{\"name\":\"checkout\"}"}],"usage":{"input_tokens":319,"output_tokens":38,"total_tokens":357}}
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
        ],
        "tool_choice": "none"
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 2834, total_ms: 2834}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_436937","object":"response","created_at":1799074320,"status":"completed","model":"smollm2:360m","output":[{"id":"fc_resp_436937_0","type":"function_call","call_id":"call_04wwm7fg","name":"get_service_status","arguments":"{\"name\":\"checkout\"}"}],"usage":{"input_tokens":319,"output_tokens":38,"total_tokens":357}}
version: 1
