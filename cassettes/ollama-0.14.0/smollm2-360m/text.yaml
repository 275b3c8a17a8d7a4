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
        "input": "What is the capital of France?"
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 417, total_ms: 417}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_514606","object":"response","created_at":1798914219,"status":"completed","model":"smollm2:360m","output":[{"id":"msg_535501","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The capital of France is Paris."}]}],"usage":{"input_tokens":28,"output_tokens":8,"total_tokens":36}}
version: 1
