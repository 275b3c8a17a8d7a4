wirepin:
  format: 1
  server: "127.0.0.1:11434"
  model: "smollm2:1.7b"
  date: "2027-01-02"
interactions:
- request:
    method: POST
    uri: "http://127.0.0.1:11434/v1/responses"
    headers:
      accept: ["*/*"]
      content-type: ["application/json"]
    body: |-
      {
        "model": "smollm2:1.7b",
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
    timing: {first_byte_ms: 9589, total_ms: 9589}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_510357","object":"response","created_at":1798915538,"completed_at":1798915538,"status":"completed","incomplete_details":null,"model":"smollm2:1.7b","previous_response_id":null,"instructions":null,"output":[{"id":"fc_resp_510357_0","type":"function_call","status":"completed","call_id":"call_ilnlocc0","name":"ops","arguments":"{\"name\":\"checkout_service\"}"}],"error":null,"tools":[{"type":"namespace","name":"ops","description":"Operations","strict":null,"parameters":null}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":316,"output_tokens":36,"total_tokens":352,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":80,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
- request:
    method: POST
    uri: "http://127.0.0.1:11434/v1/responses"
    headers:
      accept: ["*/*"]
      content-type: ["application/json"]
    body: |-
      {
        "model": "smollm2:1.7b",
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
    timing: {first_byte_ms: 10753, total_ms: 10755}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_983974","object":"response","created_at":1798915549,"completed_at":1798915549,"status":"completed","incomplete_details":null,"model":"smollm2:1.7b","previous_response_id":null,"instructions":null,"output":[{"id":"fc_resp_983974_0","type":"function_call","status":"completed","call_id":"call_om2j688u","name":"ops","arguments":"{\"name\":\"checkout_service\"}"}],"error":null,"tools":[{"type":"namespace","name":"ops","description":"Operations","strict":null,"parameters":null}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":316,"output_tokens":36,"total_tokens":352,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":80,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
version: 1
