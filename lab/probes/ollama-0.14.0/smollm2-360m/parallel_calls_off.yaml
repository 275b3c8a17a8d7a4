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
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 2776, total_ms: 2776}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_498643","object":"response","created_at":1799074294,"status":"completed","model":"smollm2:360m","output":[{"id":"fc_resp_498643_0","type":"function_call","call_id":"call_inloft05","name":"get_service_status","arguments":"{\"name\":\"checkout\"}"}],"usage":{"input_tokens":321,"output_tokens":38,"total_tokens":359}}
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
        "parallel_tool_calls": false
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 2620, total_ms: 2620}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_135825","object":"response","created_at":1799074297,"status":"completed","model":"smollm2:360m","output":[{"id":"fc_resp_135825_0","type":"function_call","call_id":"call_5illy1z0","name":"get_service_status","arguments":"{\"name\":\"checkout\"}"}],"usage":{"input_tokens":321,"output_tokens":38,"total_tokens":359}}
version: 1
