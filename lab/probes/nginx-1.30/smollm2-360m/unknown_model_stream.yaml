wirepin:
  format: 1
  server: "127.0.0.1:4002 (nginx/1.30.0)"
  model: "no-such-model"
  date: "2027-01-04"
interactions:
- request:
    method: POST
    uri: "http://127.0.0.1:4002/llm/v1/responses"
    headers:
      accept: ["*/*"]
      content-type: ["application/json"]
    body: |-
      {
        "model": "no-such-model",
        "max_output_tokens": 80,
        "input": "What is the capital of France?",
        "stream": true
      }
  response:
    status: {code: 404, message: "Not Found"}
    timing: {first_byte_ms: 4, total_ms: 10}
    headers:
      server: ["nginx/1.30.0"]
      content-type: ["application/json"]
    body:
      string: |
        {"error":{"message":"model 'no-such-model' not found","type":"not_found_error","param":null,"code":null}}
version: 1
