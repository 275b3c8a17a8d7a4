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
            "content": "What is the code word?"
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 1029, total_ms: 1035}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_106155","object":"response","created_at":1799074343,"status":"completed","model":"smollm2:360m","output":[{"id":"msg_757217","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The code word is \"HALF\"."}]}],"usage":{"input_tokens":27,"output_tokens":10,"total_tokens":37}}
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
            "type": "message",
            "role": "user",
            "content": [
              {
                "type": "input_text",
                "text": "What is the code word?"
              },
              {
                "type": "input_text",
                "text": " It is pelican. Say it."
              }
            ]
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 1308, total_ms: 1308}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_197303","object":"response","created_at":1799074345,"status":"completed","model":"smollm2:360m","output":[{"id":"msg_52847","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The code word is pelican."}]}],"usage":{"input_tokens":35,"output_tokens":8,"total_tokens":43}}
version: 1
