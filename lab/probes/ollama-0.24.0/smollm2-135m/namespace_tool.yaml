wirepin:
  format: 1
  server: "127.0.0.1:11434"
  model: "smollm2:135m"
  date: "2027-01-04"
interactions:
- request:
    method: POST
    uri: "http://127.0.0.1:11434/v1/responses"
    headers:
      accept: ["*/*"]
      content-type: ["application/json"]
    body: |-
      {
        "model": "smollm2:135m",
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
    timing: {first_byte_ms: 1613, total_ms: 1613}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_28132","object":"response","created_at":1799074481,"completed_at":1799074481,"status":"completed","incomplete_details":null,"model":"smollm2:135m","previous_response_id":null,"instructions":null,"output":[{"id":"fc_resp_28132_0","type":"function_call","status":"completed","call_id":"call_dy9ynjkc","name":"ops","arguments":"{\"status\":\"failed\"}"}],"error":null,"tools":[{"type":"namespace","name":"ops","description":"Operations","strict":null,"parameters":null}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":316,"output_tokens":31,"total_tokens":347,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":80,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
- request:
    method: POST
    uri: "http://127.0.0.1:11434/v1/responses"
    headers:
      accept: ["*/*"]
      content-type: ["application/json"]
    body: |-
      {
        "model": "smollm2:135m",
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
    timing: {first_byte_ms: 5949, total_ms: 5949}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_611359","object":"response","created_at":1799074487,"completed_at":1799074487,"status":"completed","incomplete_details":null,"model":"smollm2:135m","previous_response_id":null,"instructions":null,"output":[{"id":"fc_resp_611359_0","type":"function_call","status":"completed","call_id":"call_h15t2zeo","name":"ops","arguments":"{\"status\":\"failed\"}"}],"error":null,"tools":[{"type":"namespace","name":"ops","description":"Operations","strict":null,"parameters":null}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":316,"output_tokens":31,"total_tokens":347,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":80,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
version: 1
