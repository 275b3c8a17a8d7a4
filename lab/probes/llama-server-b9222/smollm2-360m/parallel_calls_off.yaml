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
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 3127, total_ms: 3127}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"completed_at":1798915047,"created_at":1798915047,"id":"resp_GPoSuIKBKP4uNXlPyFWuqicePx5IYcNL","model":"smollm2:360m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"name\": \"checkout\"}","call_id":"fc_5FPkla1oQOg6boCJFEsgnVnzs2LRjmQH","name":"get_service_status"}],"status":"completed","usage":{"input_tokens":303,"output_tokens":34,"total_tokens":337,"input_tokens_details":{"cached_tokens":302}}}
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
        "parallel_tool_calls": false
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 2927, total_ms: 2927}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"completed_at":1798915050,"created_at":1798915050,"id":"resp_ypBLQr1xEzueJZoPlGl6W6v75S6w3Lxd","model":"smollm2:360m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"name\": \"checkout\"}","call_id":"fc_fv2oXpSGw8ExH5epzaNvuV17GdIgKwxi","name":"get_service_status"}],"status":"completed","usage":{"input_tokens":303,"output_tokens":34,"total_tokens":337,"input_tokens_details":{"cached_tokens":302}}}
version: 1
