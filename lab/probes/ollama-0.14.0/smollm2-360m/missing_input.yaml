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
        "max_output_tokens": 80
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 86, total_ms: 87}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_833494","object":"response","created_at":1799074434,"status":"completed","model":"smollm2:360m","output":[{"id":"msg_96787","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":""}]}],"usage":{"input_tokens":0,"output_tokens":0,"total_tokens":0}}
version: 1
