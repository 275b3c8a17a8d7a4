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
        "input": "What is the code word?",
        "instructions": "Be brief."
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 1176, total_ms: 1176}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_160733","object":"response","created_at":1799074335,"status":"completed","model":"smollm2:360m","output":[{"id":"msg_208605","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The code word is \"SHOOT\"."}]}],"usage":{"input_tokens":23,"output_tokens":10,"total_tokens":33}}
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
        "instructions": "The code word is pelican. Remember it, and give it in one short sentence when you are asked for it."
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 1650, total_ms: 1650}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_211644","object":"response","created_at":1799074336,"status":"completed","model":"smollm2:360m","output":[{"id":"msg_460674","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The code word is pelican."}]}],"usage":{"input_tokens":44,"output_tokens":8,"total_tokens":52}}
version: 1
