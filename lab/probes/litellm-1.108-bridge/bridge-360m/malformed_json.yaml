wirepin:
  format: 1
  server: "127.0.0.1:4000"
  date: "2027-01-04"
interactions:
- request:
    method: POST
    uri: "http://127.0.0.1:4000/v1/responses"
    headers:
      accept: ["*/*"]
      content-type: ["application/json"]
    body: "{\"model\": "
  response:
    status: {code: 400, message: "Bad Request"}
    timing: {first_byte_ms: 22, total_ms: 23}
    headers:
      content-type: ["application/json"]
    body:
      string: |-
        {"error":{"message":"Invalid JSON payload: unexpected end of data: line 1 column 11 (char 10)","type":"invalid_request_error","param":"request_body","code":"400"}}
version: 1
