wirepin:
  format: 1
  server: "llama-server-b9222"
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
    timing: {first_byte_ms: 4111, total_ms: 4111}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"completed_at":1798914295,"created_at":1798914295,"id":"resp_WMuyBlZU6FzwVpdIkXbqg0VuYxnHeGlU","model":"smollm2:360m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"name\": \"checkout\"}","call_id":"fc_4Vv67tGgcoHhbpUXgPwrfDB9WyykA205","name":"get_service_status"}],"status":"completed","usage":{"input_tokens":301,"output_tokens":34,"total_tokens":335,"input_tokens_details":{"cached_tokens":300}}}
- request:
    method: POST
    uri: "http://127.0.0.1:18080/v1/responses"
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
            "type": "function_call",
            "status": "completed",
            "arguments": "{\"name\": \"checkout\"}",
            "call_id": "fc_4Vv67tGgcoHhbpUXgPwrfDB9WyykA205",
            "name": "get_service_status"
          },
          {
            "type": "function_call_output",
            "call_id": "fc_4Vv67tGgcoHhbpUXgPwrfDB9WyykA205",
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
    timing: {first_byte_ms: 1616, total_ms: 1616}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"completed_at":1798914296,"created_at":1798914296,"id":"resp_3mSmgFdyYRUzr1AdsRilnCgZTlzgDm17","model":"smollm2:360m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The checkout service is now in a degraded state."}],"id":"msg_yS5cytrtYk3rPooD1ipvYL7qskcw4HNd","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":100,"output_tokens":11,"total_tokens":111,"input_tokens_details":{"cached_tokens":18}}}
version: 1
