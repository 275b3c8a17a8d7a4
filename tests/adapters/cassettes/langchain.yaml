wirepin:
  format: 1
  server: "127.0.0.1:11434"
  model: "smollm2:360m"
  date: "2027-01-02"
interactions:
- request:
    method: POST
    uri: "http://127.0.0.1:11434/v1/responses"
    headers:
      accept: ["application/json"]
      content-type: ["application/json"]
    body: |-
      {
        "model": "smollm2:360m",
        "stream": false,
        "input": [
          {
            "content": "Look the service up with the tool, then repeat the status that it gives.",
            "role": "system",
            "type": "message"
          },
          {
            "content": "What is the status of checkout?",
            "role": "user",
            "type": "message"
          }
        ],
        "max_output_tokens": 64,
        "temperature": 0.0,
        "tools": [
          {
            "type": "function",
            "name": "get_service_status",
            "description": "Return one service status.",
            "parameters": {
              "properties": {
                "name": {
                  "type": "string"
                }
              },
              "required": [
                "name"
              ],
              "type": "object"
            },
            "strict": false
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 5439, total_ms: 5439}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_99804","object":"response","created_at":1798914421,"completed_at":1798914421,"status":"completed","incomplete_details":null,"model":"smollm2:360m","previous_response_id":null,"instructions":null,"output":[{"id":"fc_resp_99804_0","type":"function_call","status":"completed","call_id":"call_d7z442ia","name":"get_service_status","arguments":"{\"name\":\"checkout\"}"}],"error":null,"tools":[{"type":"function","name":"get_service_status","description":"Return one service status.","strict":false,"parameters":{"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":0,"reasoning":null,"usage":{"input_tokens":337,"output_tokens":38,"total_tokens":375,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":64,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
- request:
    method: POST
    uri: "http://127.0.0.1:11434/v1/responses"
    headers:
      accept: ["application/json"]
      content-type: ["application/json"]
    body: |-
      {
        "model": "smollm2:360m",
        "stream": false,
        "input": [
          {
            "content": "Look the service up with the tool, then repeat the status that it gives.",
            "role": "system",
            "type": "message"
          },
          {
            "content": "What is the status of checkout?",
            "role": "user",
            "type": "message"
          },
          {
            "arguments": "{\"name\":\"checkout\"}",
            "call_id": "call_d7z442ia",
            "name": "get_service_status",
            "type": "function_call",
            "id": "fc_resp_99804_0",
            "status": "completed"
          },
          {
            "type": "function_call_output",
            "output": "{\"name\": \"checkout\", \"status\": \"degraded\"}",
            "call_id": "call_d7z442ia"
          }
        ],
        "max_output_tokens": 64,
        "temperature": 0.0,
        "tools": [
          {
            "type": "function",
            "name": "get_service_status",
            "description": "Return one service status.",
            "parameters": {
              "properties": {
                "name": {
                  "type": "string"
                }
              },
              "required": [
                "name"
              ],
              "type": "object"
            },
            "strict": false
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 1641, total_ms: 1642}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_371497","object":"response","created_at":1798914422,"completed_at":1798914422,"status":"completed","incomplete_details":null,"model":"smollm2:360m","previous_response_id":null,"instructions":null,"output":[{"id":"msg_847196","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The checkout service is degraded.","annotations":[],"logprobs":[]}]}],"error":null,"tools":[{"type":"function","name":"get_service_status","description":"Return one service status.","strict":false,"parameters":{"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":0,"reasoning":null,"usage":{"input_tokens":118,"output_tokens":7,"total_tokens":125,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":64,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
version: 1
