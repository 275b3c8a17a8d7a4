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
        "input": "What is the capital of France?"
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 1229, total_ms: 1229}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_989633","object":"response","created_at":1799074423,"status":"completed","model":"smollm2:360m","output":[{"id":"msg_96315","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The capital of France is Paris."}]}],"usage":{"input_tokens":28,"output_tokens":8,"total_tokens":36}}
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
        "input": "I am planning a journey and need one fact for it. What is the capital of France?"
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 8152, total_ms: 8152}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_582220","object":"response","created_at":1799074431,"status":"completed","model":"smollm2:360m","output":[{"id":"msg_671846","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The capital of France is Paris."}]}],"usage":{"input_tokens":40,"output_tokens":8,"total_tokens":48}}
version: 1
