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
    timing: {first_byte_ms: 6409, total_ms: 6409}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"completed_at":1798915090,"created_at":1798915090,"id":"resp_CGHJk17JStYlq84aXTtG2wO7Cxy6YypD","model":"smollm2:360m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"name\": \"checkout\"}","call_id":"fc_EnjJqN66ebi94mEeDzf8lNyZXtRfIoNu","name":"get_service_status"}],"status":"completed","usage":{"input_tokens":315,"output_tokens":34,"total_tokens":349,"input_tokens_details":{"cached_tokens":314}}}
version: 1
