wirepin:
  format: 1
  server: "litellm-1.108-bridge"
  model: "bridge-360m"
  date: "2027-01-02"
interactions:
- request:
    method: POST
    uri: "http://127.0.0.1:4000/v1/responses"
    headers:
      accept: ["*/*"]
      content-type: ["application/json"]
    body: |-
      {
        "model": "bridge-360m",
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
    timing: {first_byte_ms: 551, total_ms: 551}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_MfD4MSoUjfMjrj8EyCWwCgFlS28jKDSvPjV1ppFkTXDDIYshcQdWTtII-eboZS82T-5b8l8TJ791MOr_VrYtUxZLW-HSxA78CAnEqJtoPq6xGQUXTNpHean6C3VqRBS0PMzwnor5MCvN7lKwJv2xckhnJ8prHtfzGpK9vClImC2II1uD5OoUh1ndfqshP3Y13He20Qg9xkTyR74wXAJ-A-9eZQMRhVn5WaIErEOND1TnzGEKCA8Qjqa2BALX91nzBXn5hAxpsTO2G_nfZgHvNYI-ETMUmy1nc-Ht8ChAJp3AFGyT3Rme1Y-xBXohkwpvaBic7Lss57mkH4pwH1Sn2ScvN_9C0DVjXJNKKC5xLUaiGGVhN5t98tKHDzhw9eY0TgH5aZjmk0my9XQEN3niXg0ezc8C-GMhXLoU155cNgBX6BwKJtzTDoxeC3M9cBZufxZJMK4zvoAsqw==","created_at":1798914254,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_3130897c-48ab-46a4-8468-123c4aa843fa","status":"completed","role":"assistant","content":[{"type":"output_text","text":"{\n    \"city\": \"Paris\"\n}","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":null,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"name":"city","schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"],"additionalProperties":false},"type":"json_schema","strict":true}},"truncation":null,"usage":{"input_tokens":28,"input_tokens_details":null,"output_tokens":11,"output_tokens_details":null,"total_tokens":39,"cost":null},"user":null,"store":null}
version: 1
