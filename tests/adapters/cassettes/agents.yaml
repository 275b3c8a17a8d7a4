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
        "include": [],
        "input": [
          {
            "content": "What is the status of checkout?",
            "role": "user"
          }
        ],
        "instructions": "Look the service up with the tool, then repeat the status that it gives.",
        "max_output_tokens": 64,
        "temperature": 0.0,
        "tools": [
          {
            "name": "get_service_status",
            "parameters": {
              "properties": {
                "name": {
                  "title": "Name",
                  "type": "string"
                }
              },
              "required": [
                "name"
              ],
              "title": "get_service_status_args",
              "type": "object",
              "additionalProperties": false
            },
            "strict": true,
            "type": "function",
            "description": "Return one service status."
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 3597, total_ms: 3598}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_599119","object":"response","created_at":1798914401,"completed_at":1798914401,"status":"completed","incomplete_details":null,"model":"smollm2:360m","previous_response_id":null,"instructions":"Look the service up with the tool, then repeat the status that it gives.","output":[{"id":"fc_resp_599119_0","type":"function_call","status":"completed","call_id":"call_1ros4oe1","name":"get_service_status","arguments":"{\"name\":\"checkout\"}"}],"error":null,"tools":[{"type":"function","name":"get_service_status","description":"Return one service status.","strict":true,"parameters":{"additionalProperties":false,"properties":{"name":{"title":"Name","type":"string"}},"required":["name"],"title":"get_service_status_args","type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":0,"reasoning":null,"usage":{"input_tokens":337,"output_tokens":38,"total_tokens":375,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":64,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
- request:
    method: POST
    uri: "http://127.0.0.1:11434/v1/responses"
    headers:
      accept: ["application/json"]
      content-type: ["application/json"]
    body: |-
      {
        "model": "smollm2:360m",
        "include": [],
        "input": [
          {
            "content": "What is the status of checkout?",
            "role": "user"
          },
          {
            "arguments": "{\"name\":\"checkout\"}",
            "call_id": "call_1ros4oe1",
            "name": "get_service_status",
            "type": "function_call",
            "id": "fc_resp_599119_0",
            "status": "completed"
          },
          {
            "call_id": "call_1ros4oe1",
            "output": "{'name': 'checkout', 'status': 'degraded'}",
            "type": "function_call_output"
          }
        ],
        "instructions": "Look the service up with the tool, then repeat the status that it gives.",
        "max_output_tokens": 64,
        "temperature": 0.0,
        "tools": [
          {
            "name": "get_service_status",
            "parameters": {
              "properties": {
                "name": {
                  "title": "Name",
                  "type": "string"
                }
              },
              "required": [
                "name"
              ],
              "title": "get_service_status_args",
              "type": "object",
              "additionalProperties": false
            },
            "strict": true,
            "type": "function",
            "description": "Return one service status."
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 867, total_ms: 867}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_502252","object":"response","created_at":1798914402,"completed_at":1798914402,"status":"completed","incomplete_details":null,"model":"smollm2:360m","previous_response_id":null,"instructions":"Look the service up with the tool, then repeat the status that it gives.","output":[{"id":"msg_477094","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The checkout service is degraded.","annotations":[],"logprobs":[]}]}],"error":null,"tools":[{"type":"function","name":"get_service_status","description":"Return one service status.","strict":true,"parameters":{"additionalProperties":false,"properties":{"name":{"title":"Name","type":"string"}},"required":["name"],"title":"get_service_status_args","type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":0,"reasoning":null,"usage":{"input_tokens":118,"output_tokens":7,"total_tokens":125,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":64,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
version: 1
