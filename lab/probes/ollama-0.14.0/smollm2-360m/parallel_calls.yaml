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
        "input": "What is the status of checkout and payments?",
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
        ],
        "parallel_tool_calls": true
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 7921, total_ms: 7921}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_55390","object":"response","created_at":1799074289,"status":"completed","model":"smollm2:360m","output":[{"id":"fc_resp_55390_0","type":"function_call","call_id":"call_zj3dq3bi","name":"get_service_status","arguments":"{\"name\":\"checkout\"}"}],"usage":{"input_tokens":321,"output_tokens":38,"total_tokens":359}}
version: 1
