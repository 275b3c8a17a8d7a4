wirepin:
  format: 1
  server: "127.0.0.1:11434"
  model: "smollm2:135m"
  date: "2027-01-04"
interactions:
- request:
    method: POST
    uri: "http://127.0.0.1:11434/v1/responses"
    headers:
      accept: ["*/*"]
      content-type: ["application/json"]
    body: |-
      {
        "model": "smollm2:135m",
        "max_output_tokens": 80,
        "input": 42
      }
  response:
    status: {code: 400, message: "Bad Request"}
    timing: {first_byte_ms: 3, total_ms: 3}
    headers:
      content-type: ["application/json; charset=utf-8"]
    body:
      string: |-
        {"error":{"message":"input must be a string or array: json: cannot unmarshal number into Go value of type []json.RawMessage","type":"invalid_request_error","param":null,"code":null}}
version: 1
