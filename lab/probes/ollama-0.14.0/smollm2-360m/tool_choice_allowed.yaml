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
        "input": "What is the status of checkout?",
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
          },
          {
            "type": "function",
            "name": "get_incident",
            "description": "Return one incident by its id",
            "parameters": {
              "type": "object",
              "properties": {
                "id": {
                  "type": "string"
                }
              },
              "required": [
                "id"
              ],
              "additionalProperties": false
            }
          }
        ],
        "tool_choice": {
          "type": "allowed_tools",
          "mode": "required",
          "tools": [
            {
              "type": "function",
              "name": "get_incident"
            }
          ]
        }
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 2811, total_ms: 2811}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_229548","object":"response","created_at":1799074334,"status":"completed","model":"smollm2:360m","output":[{"id":"fc_resp_229548_0","type":"function_call","call_id":"call_bucvli8e","name":"get_service_status","arguments":"{\"name\":\"checkout\"}"}],"usage":{"input_tokens":333,"output_tokens":38,"total_tokens":371}}
version: 1
