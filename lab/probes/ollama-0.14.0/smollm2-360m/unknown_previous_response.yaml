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
        "input": "What is the capital of France?",
        "previous_response_id": "resp_0000000000000000"
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 729, total_ms: 729}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_101564","object":"response","created_at":1799074434,"status":"completed","model":"smollm2:360m","output":[{"id":"msg_772438","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The capital of France is Paris."}]}],"usage":{"input_tokens":28,"output_tokens":8,"total_tokens":36}}
version: 1
