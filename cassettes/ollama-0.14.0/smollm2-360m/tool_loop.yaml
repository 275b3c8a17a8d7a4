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
    timing: {first_byte_ms: 909, total_ms: 909}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_346031","object":"response","created_at":1798914224,"status":"completed","model":"smollm2:360m","output":[{"id":"fc_resp_346031_0","type":"function_call","call_id":"call_5fjsom18","name":"get_service_status","arguments":"{\"name\":\"checkout\"}"}],"usage":{"input_tokens":319,"output_tokens":38,"total_tokens":357}}
- request:
    method: POST
    uri: "http://127.0.0.1:11435/v1/responses"
    headers:
      accept: ["*/*"]
      content-type: ["application/json"]
    body: |-
      {
        "model": "smollm2:360m",
        "input": [
          {
            "role": "user",
            "content": "What is the status of checkout?"
          },
          {
            "id": "fc_resp_346031_0",
            "type": "function_call",
            "call_id": "call_5fjsom18",
            "name": "get_service_status",
            "arguments": "{\"name\":\"checkout\"}"
          },
          {
            "type": "function_call_output",
            "call_id": "call_5fjsom18",
            "output": "{\"name\":\"checkout\",\"status\":\"degraded\"}"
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
    timing: {first_byte_ms: 970, total_ms: 970}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_777390","object":"response","created_at":1798914225,"status":"completed","model":"smollm2:360m","output":[{"id":"msg_970088","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The checkout service is currently in a degraded state."}]}],"usage":{"input_tokens":103,"output_tokens":11,"total_tokens":114}}
version: 1
