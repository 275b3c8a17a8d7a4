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
        "input": "Say hello. Use no tool.",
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
    timing: {first_byte_ms: 5544, total_ms: 5544}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"completed_at":1798915070,"created_at":1798915070,"id":"resp_OAoKTqSszT30mT3kohI1FOmmgsXblaPQ","model":"smollm2:360m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"name\": \"hello\"}","call_id":"fc_X3BudBdfmJWfc1H0VUfoEyFbSrOFnzQF","name":"get_service_status"}],"status":"completed","usage":{"input_tokens":301,"output_tokens":33,"total_tokens":334,"input_tokens_details":{"cached_tokens":288}}}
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
        "input": "Say hello. Use no tool.",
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
        "tool_choice": "required"
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 4061, total_ms: 4061}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"completed_at":1798915075,"created_at":1798915075,"id":"resp_C9S6CTZqj6848U4uTSJBOjEWnvxAFZSR","model":"smollm2:360m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"name\": \"hello\"}","call_id":"fc_4JegBbPlM3Mn3smW2JBLQ3xaEuAbIhMe","name":"get_service_status"}],"status":"completed","usage":{"input_tokens":301,"output_tokens":33,"total_tokens":334,"input_tokens_details":{"cached_tokens":300}}}
version: 1
