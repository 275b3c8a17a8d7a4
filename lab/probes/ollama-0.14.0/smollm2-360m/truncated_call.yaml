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
        "max_output_tokens": 16,
        "input": "What is the status of checkout-eu-west-1-blue-canary-7f3a9c-replica-0042?",
        "tools": [
          {
            "type": "function",
            "name": "get_service_status",
            "description": "Return one service status",
            "parameters": {
              "type": "object",
              "properties": {
                "name": {
                  "type": "string"
                }
              },
              "required": [
                "name"
              ],
              "additionalProperties": false
            }
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 7359, total_ms: 7359}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_548337","object":"response","created_at":1799074371,"status":"completed","model":"smollm2:360m","output":[{"id":"msg_930844","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":""}]}],"usage":{"input_tokens":346,"output_tokens":16,"total_tokens":362}}
version: 1
