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
            "content": [
              {
                "type": "input_text",
                "text": "Look at this image and name its colour in a single word."
              }
            ]
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 885, total_ms: 885}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_579076","object":"response","created_at":1799074357,"status":"completed","model":"smollm2:360m","output":[{"id":"msg_527588","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Red"}]}],"usage":{"input_tokens":34,"output_tokens":2,"total_tokens":36}}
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
            "content": [
              {
                "type": "input_text",
                "text": "Look at this image and name its colour in a single word."
              },
              {
                "type": "input_image",
                "detail": "low",
                "image_url": "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAEAAAABAAQMAAACQp+OdAAAAA1BMVEUAoAAJfYEzAAAAD0lEQVR42mNgGAWjgHwAAAJAAAHgTR1EAAAAAElFTkSuQmCC"
              }
            ]
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 833, total_ms: 833}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_701458","object":"response","created_at":1799074358,"status":"completed","model":"smollm2:360m","output":[{"id":"msg_267594","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Red"}]}],"usage":{"input_tokens":39,"output_tokens":2,"total_tokens":41}}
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
            "content": [
              {
                "type": "input_text",
                "text": "Look at this image and name its colour in a single word."
              },
              {
                "type": "input_image",
                "detail": "low",
                "image_url": "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAEAAAABAAQMAAACQp+OdAAAAA1BMVEX/AAAZ4gk3AAAAD0lEQVR42mNgGAWjgHwAAAJAAAHgTR1EAAAAAElFTkSuQmCC"
              }
            ]
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 263, total_ms: 263}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_159785","object":"response","created_at":1799074358,"status":"completed","model":"smollm2:360m","output":[{"id":"msg_306659","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Red"}]}],"usage":{"input_tokens":39,"output_tokens":2,"total_tokens":41}}
version: 1
