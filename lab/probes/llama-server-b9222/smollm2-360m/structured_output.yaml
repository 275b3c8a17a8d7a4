wirepin:
  format: 1
  server: "127.0.0.1:18080 (llama.cpp)"
  model: "smollm2:360m"
  date: "2027-01-02"
interactions:
- request:
    method: POST
    uri: "http://127.0.0.1:18080/v1/responses"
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
    timing: {first_byte_ms: 299, total_ms: 299}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"completed_at":1798915022,"created_at":1798915022,"id":"resp_dpSCReNZWsma1Styfx0ACySLIkzPrhqs","model":"smollm2:360m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The capital of France is Paris."}],"id":"msg_7WoTyZ3dYPD5avXUvOvBo9scEHI4toXR","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":28,"output_tokens":8,"total_tokens":36,"input_tokens_details":{"cached_tokens":27}}}
version: 1
