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
        "input": [
          {
            "role": "user",
            "content": "What is the status of checkout?"
          }
        ],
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
    timing: {first_byte_ms: 2267, total_ms: 2267}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_804034","object":"response","created_at":1799074270,"status":"completed","model":"smollm2:360m","output":[{"id":"fc_resp_804034_0","type":"function_call","call_id":"call_wr3kiswm","name":"get_service_status","arguments":"{\"name\":\"checkout\"}"}],"usage":{"input_tokens":319,"output_tokens":38,"total_tokens":357}}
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
        "input": [
          {
            "role": "user",
            "content": "What is the status of checkout?"
          },
          {
            "id": "fc_resp_804034_0",
            "type": "function_call",
            "call_id": "call_wr3kiswm",
            "name": "get_service_status",
            "arguments": "{\"name\":\"checkout\"}"
          },
          {
            "type": "function_call_output",
            "call_id": "call_wr3kiswm",
            "output": "{\"status\":\"degraded\"}"
          }
        ],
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
    timing: {first_byte_ms: 2083, total_ms: 2084}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_84309","object":"response","created_at":1799074272,"status":"completed","model":"smollm2:360m","output":[{"id":"msg_765023","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The checkout service is currently experiencing a degraded status."}]}],"usage":{"input_tokens":98,"output_tokens":11,"total_tokens":109}}
version: 1
