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
        "input": "In one short sentence, what is JSON?",
        "text": {
          "format": {
            "type": "json_object"
          }
        }
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 3859, total_ms: 3859}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_521528","object":"response","created_at":1799074257,"status":"completed","model":"smollm2:360m","output":[{"id":"msg_292835","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"JSON (JavaScript Object Notation) is a lightweight data interchange format that is easy to read and write, and is widely used for exchanging data between web servers and web applications."}]}],"usage":{"input_tokens":30,"output_tokens":37,"total_tokens":67}}
version: 1
