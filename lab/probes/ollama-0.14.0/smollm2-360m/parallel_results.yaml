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
          },
          {
            "type": "function_call",
            "call_id": "call_1",
            "name": "get_service_status",
            "arguments": "{\"name\":\"checkout\"}"
          },
          {
            "type": "function_call_output",
            "call_id": "call_1",
            "output": "ok"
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
    timing: {first_byte_ms: 525, total_ms: 525}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_381608","object":"response","created_at":1799074353,"status":"completed","model":"smollm2:360m","output":[{"id":"msg_449357","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The checkout status is \"ok\"."}]}],"usage":{"input_tokens":91,"output_tokens":8,"total_tokens":99}}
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
            "type": "function_call",
            "call_id": "call_1",
            "name": "get_service_status",
            "arguments": "{\"name\":\"checkout\"}"
          },
          {
            "type": "function_call",
            "call_id": "call_2",
            "name": "get_service_status",
            "arguments": "{\"name\":\"payments\"}"
          },
          {
            "type": "function_call_output",
            "call_id": "call_1",
            "output": "ok"
          },
          {
            "type": "function_call_output",
            "call_id": "call_2",
            "output": "The service is degraded, and has been slow to answer since nine this morning."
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
    timing: {first_byte_ms: 3071, total_ms: 3071}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_20938","object":"response","created_at":1799074356,"status":"completed","model":"smollm2:360m","output":[{"id":"msg_12626","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The service is slow to respond, and has been delayed since nine this morning."}]}],"usage":{"input_tokens":152,"output_tokens":17,"total_tokens":169}}
version: 1
