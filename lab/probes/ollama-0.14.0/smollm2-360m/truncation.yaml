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
        "max_output_tokens": 16,
        "input": "Write a long story about a lighthouse."
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 1564, total_ms: 1564}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_315307","object":"response","created_at":1799074362,"status":"completed","model":"smollm2:360m","output":[{"id":"msg_311154","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Once upon a time, in a small coastal town, there lived a lighthouse keeper"}]}],"usage":{"input_tokens":29,"output_tokens":16,"total_tokens":45}}
version: 1
