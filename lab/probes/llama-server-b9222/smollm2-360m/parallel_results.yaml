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
    timing: {first_byte_ms: 3151, total_ms: 3151}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"completed_at":1798915116,"created_at":1798915116,"id":"resp_B09G34XQi8uUDAQTRMztys7FX8ObgfIB","model":"smollm2:360m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The checkout status is \"ok\"."}],"id":"msg_7nfImPsCoMnknqEeKp7ZHOcGYPJeQ3jF","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":89,"output_tokens":8,"total_tokens":97,"input_tokens_details":{"cached_tokens":70}}}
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
    timing: {first_byte_ms: 4082, total_ms: 4082}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"completed_at":1798915121,"created_at":1798915121,"id":"resp_dADEaAoktdZN6Ks5YmOiZdw80Yy14epS","model":"smollm2:360m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The service is slow to answer since nine this morning."}],"id":"msg_wJFuJ3kDLr5Tde4TcaJmXRKvxQYDbjo3","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":147,"output_tokens":12,"total_tokens":159,"input_tokens_details":{"cached_tokens":53}}}
version: 1
