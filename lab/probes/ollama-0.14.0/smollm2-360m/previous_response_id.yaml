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
        "input": "The code word is pelican. Remember it, and give it in one short sentence when you are asked for it.",
        "store": true
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 1196, total_ms: 1196}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_29000","object":"response","created_at":1799074359,"status":"completed","model":"smollm2:360m","output":[{"id":"msg_162651","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Pelican."}]}],"usage":{"input_tokens":45,"output_tokens":5,"total_tokens":50}}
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
        "input": "What is the code word?",
        "previous_response_id": "resp_29000"
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 1072, total_ms: 1072}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_892392","object":"response","created_at":1799074361,"status":"completed","model":"smollm2:360m","output":[{"id":"msg_996575","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The code word is \"HALF\"."}]}],"usage":{"input_tokens":27,"output_tokens":10,"total_tokens":37}}
version: 1
