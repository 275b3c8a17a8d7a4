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
            "content": "What is the capital of France?"
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 1294, total_ms: 1294}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_764753","object":"response","created_at":1799074349,"status":"completed","model":"smollm2:360m","output":[{"id":"msg_578628","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The capital of France is Paris."}]}],"usage":{"input_tokens":28,"output_tokens":8,"total_tokens":36}}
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
            "content": "What is the capital of France?"
          },
          {
            "id": "msg_578628",
            "type": "message",
            "status": "completed",
            "role": "assistant",
            "content": [
              {
                "type": "output_text",
                "text": "The capital of France is Paris."
              }
            ]
          },
          {
            "role": "user",
            "content": "And of Italy?"
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 1192, total_ms: 1192}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_943222","object":"response","created_at":1799074351,"status":"completed","model":"smollm2:360m","output":[{"id":"msg_62964","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The capital of Italy is Rome."}]}],"usage":{"input_tokens":50,"output_tokens":8,"total_tokens":58}}
version: 1
