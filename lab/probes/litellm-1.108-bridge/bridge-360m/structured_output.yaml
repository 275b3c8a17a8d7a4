wirepin:
  format: 1
  server: "127.0.0.1:4000 (litellm 1.108.22)"
  model: "bridge-360m"
  date: "2027-01-04"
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
    timing: {first_byte_ms: 11412, total_ms: 11413}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_6bghxGfT2mGrNmAemEZUh1T_F89hIkfKbAhcTxBdphIF8CDLERfzSWwlPu-Eaw8IIWiTs4e8hmxp7XYNOy8UkpV9k_Li_EHfy9r62gt7kf9g57yRCMJ7ZzBSChcAvow0qYhaDCUBxLhxYXQjLGRKv0EXjxzd5mcsn8411ec83994znejlZ1FUFu3KN3EwVLT5SjUTggCu_u3lPSgAA_eknsRRJ7FfnyPlVzwxV9w2pYm5ME547Wlov5u6i4gVpw5BUb0rck7fK6l4Gc-H0Aeklf3QL_hFUBImhVhsovTM4H2DlcSRuwRDiZZyb6k5qTrLcWojHqIyg5nUY1e8gXmMMMKK3_ury6kG1TyU8JdwMIus69zxl4ZorpUJCoqBGUfPCZkGbyEvR7cwgRLwXnPiaT5D2r6_oERH96mo8lz8PtCaEbWSOjPDWoLf-G9UxL7rxYXwTeTeMch2w==","created_at":1799074829,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_d58edb21-b761-4214-8432-375916a300ab","status":"completed","role":"assistant","content":[{"type":"output_text","text":"{\n    \"city\": \"Paris\"\n}","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"name":"city","schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"],"additionalProperties":false},"type":"json_schema","strict":true}},"truncation":null,"usage":{"input_tokens":28,"input_tokens_details":null,"output_tokens":11,"output_tokens_details":null,"total_tokens":39,"cost":null},"user":null,"store":null}
version: 1
