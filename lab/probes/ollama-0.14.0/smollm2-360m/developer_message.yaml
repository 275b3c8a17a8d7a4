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
            "role": "developer",
            "content": "Be brief."
          },
          {
            "role": "user",
            "content": "What is the code word?"
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 1588, total_ms: 1588}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_705959","object":"response","created_at":1799074341,"status":"completed","model":"smollm2:360m","output":[{"id":"msg_198141","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The code word is \"HALF\"."}]}],"usage":{"input_tokens":27,"output_tokens":10,"total_tokens":37}}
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
            "role": "developer",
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
    timing: {first_byte_ms: 1179, total_ms: 1179}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_669668","object":"response","created_at":1799074342,"status":"completed","model":"smollm2:360m","output":[{"id":"msg_645889","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The code word is \"HALF\"."}]}],"usage":{"input_tokens":27,"output_tokens":10,"total_tokens":37}}
version: 1
