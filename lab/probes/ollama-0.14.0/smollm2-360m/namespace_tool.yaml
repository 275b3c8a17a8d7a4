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
        "input": "What is the status of the checkout service at this very moment?",
        "tools": [
          {
            "type": "namespace",
            "name": "ops",
            "description": "Operations",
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
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 3297, total_ms: 3298}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_802026","object":"response","created_at":1799074308,"status":"completed","model":"smollm2:360m","output":[{"id":"fc_resp_802026_0","type":"function_call","call_id":"call_t4yeeywq","name":"ops","arguments":"{\"status\":\"in-progress\"}"}],"usage":{"input_tokens":316,"output_tokens":35,"total_tokens":351}}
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
        "input": "What is the status of the checkout service at this very moment?",
        "tools": [
          {
            "type": "namespace",
            "name": "ops",
            "description": "Operations",
            "tools": [
              {
                "type": "function",
                "name": "get_service_status",
                "description": "Return the current status of one service, as the monitoring system last saw it",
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
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 2788, total_ms: 2788}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_940496","object":"response","created_at":1799074310,"status":"completed","model":"smollm2:360m","output":[{"id":"fc_resp_940496_0","type":"function_call","call_id":"call_877m4o5a","name":"ops","arguments":"{\"status\":\"in-progress\"}"}],"usage":{"input_tokens":316,"output_tokens":35,"total_tokens":351}}
version: 1
