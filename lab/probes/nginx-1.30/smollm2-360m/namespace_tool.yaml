wirepin:
  format: 1
  server: "127.0.0.1:4002 (nginx/1.30.0)"
  model: "smollm2:360m"
  date: "2027-01-04"
interactions:
- request:
    method: POST
    uri: "http://127.0.0.1:4002/llm/v1/responses"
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
    timing: {first_byte_ms: 1567, total_ms: 1573}
    headers:
      server: ["nginx/1.30.0"]
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_931185","object":"response","created_at":1799073993,"completed_at":1799073993,"status":"completed","incomplete_details":null,"model":"smollm2:360m","previous_response_id":null,"instructions":null,"output":[{"id":"fc_resp_931185_0","type":"function_call","status":"completed","call_id":"call_xldp017n","name":"ops","arguments":"{\"status\":\"in-progress\"}"}],"error":null,"tools":[{"type":"namespace","name":"ops","description":"Operations","strict":null,"parameters":null}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":316,"output_tokens":35,"total_tokens":351,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":80,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
- request:
    method: POST
    uri: "http://127.0.0.1:4002/llm/v1/responses"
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
    timing: {first_byte_ms: 1342, total_ms: 1342}
    headers:
      server: ["nginx/1.30.0"]
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_913620","object":"response","created_at":1799073995,"completed_at":1799073995,"status":"completed","incomplete_details":null,"model":"smollm2:360m","previous_response_id":null,"instructions":null,"output":[{"id":"fc_resp_913620_0","type":"function_call","status":"completed","call_id":"call_7j1rp531","name":"ops","arguments":"{\"status\":\"in-progress\"}"}],"error":null,"tools":[{"type":"namespace","name":"ops","description":"Operations","strict":null,"parameters":null}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":316,"output_tokens":35,"total_tokens":351,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":80,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
version: 1
