wirepin:
  format: 1
  server: "127.0.0.1:4002 (nginx/1.30.0)"
  date: "2027-01-04"
interactions:
- request:
    method: POST
    uri: "http://127.0.0.1:4002/llm/v1/responses"
    headers:
      accept: ["*/*"]
      content-type: ["application/json"]
    body: "{\"model\": "
  response:
    status: {code: 400, message: "Bad Request"}
    timing: {first_byte_ms: 17, total_ms: 17}
    headers:
      server: ["nginx/1.30.0"]
      content-type: ["application/json; charset=utf-8"]
    body:
      string: |-
        {"error":{"message":"unexpected EOF","type":"invalid_request_error","param":null,"code":null}}
version: 1
