wirepin:
  format: 1
  server: "127.0.0.1:11434"
  model: "m"
  date: "2027-01-02"
interactions:
- request:
    method: POST
    uri: "http://127.0.0.1:11434/v1/responses"
    headers:
      content-type: ["application/json"]
    body: |-
      {
        "model": "m",
        "input": [
          {
            "role": "user",
            "content": "Où est checkout? 😀"
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 12, total_ms: 340}
    headers:
      content-type: ["application/json"]
    body:
      string: |-
        {"id":"resp_1","object":"response","status":"completed","output":[{"type":"message","role":"assistant","content":[{"type":"output_text","text":"Dégradé 😀"}]}]}
- request:
    method: POST
    uri: "http://127.0.0.1:11434/v1/responses"
    headers:
      content-type: ["application/json"]
    body: |-
      {
        "model": "m",
        "input": [
          {
            "role": "user",
            "content": "Où est checkout? 😀"
          }
        ],
        "stream": true
      }
  response:
    status: {code: 200, message: "OK"}
    headers:
      content-type: ["text/event-stream"]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_1","output":[]}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_1","object":"response","status":"completed","output":[{"type":"message","role":"assistant","content":[{"type":"output_text","text":"Dégradé 😀"}]}]}}

- request:
    method: GET
    uri: "http://127.0.0.1:8000/logo.png"
    headers: {}
    body: ""
  response:
    status: {code: 200, message: "OK"}
    headers:
      etag: ["W/\"1\""]
      vary: ["a", "b"]
    body:
      string: !!binary |-
        iVBOR/8A
- request:
    method: POST
    uri: "http://127.0.0.1:11434/v1/responses"
    headers:
      content-type: ["application/json"]
    body: |-
      {
        "model": "m",
        "input": [
          {
            "role": "user",
            "content": "Où est checkout? 😀"
          }
        ]
      }
  response:
    status: {code: 0, message: ""}
    failure: refused
    headers: {}
    body:
      string: ""
- request:
    method: POST
    uri: "http://127.0.0.1:11434/v1/responses"
    headers:
      content-type: ["application/json"]
    body: |-
      {
        "model": "m",
        "input": [
          {
            "role": "user",
            "content": "Où est checkout? 😀"
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    failure: cut
    headers:
      content-type: ["application/json"]
    body:
      string: "data: 1\r\n\r\ndata: {"
version: 1
