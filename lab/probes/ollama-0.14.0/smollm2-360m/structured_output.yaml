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
        "input": "What is the capital of France?",
        "text": {
          "format": {
            "type": "json_schema",
            "name": "city",
            "strict": true,
            "schema": {
              "type": "object",
              "properties": {
                "city": {
                  "type": "string"
                }
              },
              "required": [
                "city"
              ],
              "additionalProperties": false
            }
          }
        }
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 1728, total_ms: 1728}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_475204","object":"response","created_at":1799074251,"status":"completed","model":"smollm2:360m","output":[{"id":"msg_989650","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"{\n    \"city\": \"Paris\"\n}"}]}],"usage":{"input_tokens":28,"output_tokens":11,"total_tokens":39}}
version: 1
