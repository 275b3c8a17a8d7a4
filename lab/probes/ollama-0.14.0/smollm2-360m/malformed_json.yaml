wirepin:
  format: 1
  server: "127.0.0.1:11435"
  date: "2027-01-04"
interactions:
- request:
    method: POST
    uri: "http://127.0.0.1:11435/v1/responses"
    headers:
      accept: ["*/*"]
      content-type: ["application/json"]
    body: "{\"model\": "
  response:
    status: {code: 400, message: "Bad Request"}
    timing: {first_byte_ms: 5, total_ms: 5}
    headers:
      content-type: ["application/json; charset=utf-8"]
    body:
      string: |-
        {"error":{"message":"unexpected EOF","type":"invalid_request_error","param":null,"code":null}}
version: 1
