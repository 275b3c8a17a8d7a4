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
    timing: {first_byte_ms: 2942, total_ms: 2942}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"completed_at":1798915032,"created_at":1798915032,"id":"resp_yMFWCh5mP1QHitxEsNPjPZOkZXL3bXrZ","model":"smollm2:360m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"name\": \"checkout\"}","call_id":"fc_mbMZEXgf0vIOTS0bs95KELcbIEZexWXU","name":"get_service_status"}],"status":"completed","usage":{"input_tokens":301,"output_tokens":34,"total_tokens":335,"input_tokens_details":{"cached_tokens":300}}}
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
        "input": [
          {
            "role": "user",
            "content": "What is the status of checkout?"
          },
          {
            "type": "function_call",
            "status": "completed",
            "arguments": "{\"name\": \"checkout\"}",
            "call_id": "fc_mbMZEXgf0vIOTS0bs95KELcbIEZexWXU",
            "name": "get_service_status"
          },
          {
            "type": "function_call_output",
            "call_id": "fc_mbMZEXgf0vIOTS0bs95KELcbIEZexWXU",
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
    timing: {first_byte_ms: 1662, total_ms: 1662}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"completed_at":1798915034,"created_at":1798915034,"id":"resp_jRc5ZV3IBoHIbApZGiiMw95Ywp64Q4Ve","model":"smollm2:360m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The checkout service is currently experiencing a degraded status."}],"id":"msg_Cxes9sKqvANwbQW4ceWMyI3Cx5LsbGXy","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":95,"output_tokens":11,"total_tokens":106,"input_tokens_details":{"cached_tokens":71}}}
version: 1
