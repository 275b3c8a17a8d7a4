wirepin:
  format: 1
  server: "127.0.0.1:11434"
  model: "smollm2:1.7b"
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
        "model": "smollm2:1.7b",
        "max_output_tokens": 80,
        "input": [
          {
            "role": "user",
            "content": "What is the status of checkout?"
          },
          {
            "type": "function_call",
            "call_id": "call_1",
            "name": "get_service_status",
            "arguments": "{\"name\":\"checkout\"}"
          },
          {
            "type": "function_call_output",
            "call_id": "call_1",
            "output": "ok"
          }
        ],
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
    timing: {first_byte_ms: 8302, total_ms: 8306}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_769799","object":"response","created_at":1799074478,"completed_at":1799074478,"status":"completed","incomplete_details":null,"model":"smollm2:1.7b","previous_response_id":null,"instructions":null,"output":[{"id":"msg_277509","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The checkout service is currently operational.","annotations":[],"logprobs":[]}]}],"error":null,"tools":[{"type":"function","name":"get_service_status","description":"Return one service status","strict":null,"parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":91,"output_tokens":8,"total_tokens":99,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":80,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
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
        "input": [
          {
            "role": "user",
            "content": "What is the status of checkout?"
          },
          {
            "type": "function_call",
            "call_id": "call_1",
            "name": "get_service_status",
            "arguments": "{\"name\":\"checkout\"}"
          },
          {
            "type": "function_call_output",
            "call_id": "call_1",
            "output": [
              {
                "type": "input_text",
                "text": "The service is degraded, and has been slow to answer since nine this morning."
              }
            ]
          }
        ],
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
    timing: {first_byte_ms: 10190, total_ms: 10190}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_267889","object":"response","created_at":1799074488,"completed_at":1799074488,"status":"completed","incomplete_details":null,"model":"smollm2:1.7b","previous_response_id":null,"instructions":null,"output":[{"id":"msg_757882","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The checkout service is degraded and slow to respond since 9 AM.","annotations":[],"logprobs":[]}]}],"error":null,"tools":[{"type":"function","name":"get_service_status","description":"Return one service status","strict":null,"parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":106,"output_tokens":15,"total_tokens":121,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":80,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
version: 1
