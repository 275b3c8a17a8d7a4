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
            "content": "Hello."
          },
          {
            "role": "assistant",
            "content": "Hello."
          },
          {
            "role": "user",
            "content": "What is the code word?"
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 1792, total_ms: 1792}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_431693","object":"response","created_at":1799074346,"status":"completed","model":"smollm2:360m","output":[{"id":"msg_980296","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The code word is \"HELLO\"."}]}],"usage":{"input_tokens":42,"output_tokens":10,"total_tokens":52}}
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
            "content": "Hello."
          },
          {
            "role": "assistant",
            "content": "The code word is pelican. Remember it, and give it in one short sentence when you are asked for it."
          },
          {
            "role": "user",
            "content": "What is the code word?"
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 1658, total_ms: 1674}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_102571","object":"response","created_at":1799074348,"status":"completed","model":"smollm2:360m","output":[{"id":"msg_691363","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The code word is pelican."}]}],"usage":{"input_tokens":64,"output_tokens":8,"total_tokens":72}}
version: 1
