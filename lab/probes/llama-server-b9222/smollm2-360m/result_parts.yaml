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
    timing: {first_byte_ms: 2839, total_ms: 2839}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"completed_at":1798915109,"created_at":1798915109,"id":"resp_7rcbTyY6SjpHqMTzHza4BHGeHGG0uRaF","model":"smollm2:360m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The checkout status is \"ok\"."}],"id":"msg_9eOpun15NTyqbAwM8JOwZUtFJ2CLvCjb","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":89,"output_tokens":8,"total_tokens":97,"input_tokens_details":{"cached_tokens":70}}}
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
            "call_id": "call_1",
            "name": "get_service_status",
            "arguments": "{\"name\":\"checkout\"}"
          },
          {
            "type": "function_call_output",
            "call_id": "call_1",
            "output": [
              {
                "type": "input_text",
                "text": "The service is degraded, and has been slow to answer since nine this morning."
              }
            ]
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
    timing: {first_byte_ms: 4034, total_ms: 4034}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"completed_at":1798915113,"created_at":1798915113,"id":"resp_Xgb8I5EGDY6z2nsHxz3syUL9vLl0EZFa","model":"smollm2:360m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The service is degraded and slow to answer since nine this morning."}],"id":"msg_BQXXjgsIPyYkjsiwI7javbxpCTLG2OXX","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":104,"output_tokens":14,"total_tokens":118,"input_tokens_details":{"cached_tokens":70}}}
version: 1
