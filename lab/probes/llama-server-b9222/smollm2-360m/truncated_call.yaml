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
    timing: {first_byte_ms: 9268, total_ms: 9268}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"completed_at":1798915139,"created_at":1798915139,"id":"resp_CAJp5GhfBIKHLLI00OVojy3q7XZvwEIv","model":"smollm2:360m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{","call_id":"fc_Nri8dTIa2k5Fr4xCgTQ4qpq2UTNj7s18","name":"get_service_status"}],"status":"completed","usage":{"input_tokens":328,"output_tokens":16,"total_tokens":344,"input_tokens_details":{"cached_tokens":286}}}
version: 1
