wirepin:
  format: 1
  server: "127.0.0.1:18080 (llama.cpp)"
  date: "2027-01-02"
interactions:
- request:
    method: POST
    uri: "http://127.0.0.1:18080/v1/responses"
    headers:
      accept: ["*/*"]
      content-type: ["application/json"]
    body: "{\"model\": "
  response:
    status: {code: 500, message: "Internal Server Error"}
    timing: {first_byte_ms: 6, total_ms: 6}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"error":{"code":500,"message":"[json.exception.parse_error.101] parse error at line 1, column 11: syntax error while parsing value - unexpected end of input; expected '[', '{', or a literal","type":"server_error"}}
version: 1
