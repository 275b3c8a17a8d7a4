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
            "role": "user",
            "content": "What is the status of checkout?"
          }
        ],
        "instructions": "Look the service up with the tool, then repeat the status that it gives.",
        "max_output_tokens": 64,
        "temperature": 0,
        "tool_choice": "auto",
        "tools": [
          {
            "name": "get_service_status",
            "parameters": {
              "additionalProperties": false,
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
            "type": "function",
            "description": "Return one service status.",
            "strict": true
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 2775, total_ms: 2775}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_775274","object":"response","created_at":1798914409,"completed_at":1798914409,"status":"completed","incomplete_details":null,"model":"smollm2:360m","previous_response_id":null,"instructions":"Look the service up with the tool, then repeat the status that it gives.","output":[{"id":"fc_resp_775274_0","type":"function_call","status":"completed","call_id":"call_kltagwg6","name":"get_service_status","arguments":"{\"name\":\"checkout\"}"}],"error":null,"tools":[{"type":"function","name":"get_service_status","description":"Return one service status.","strict":true,"parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":0,"reasoning":null,"usage":{"input_tokens":337,"output_tokens":38,"total_tokens":375,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":64,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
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
            "role": "user",
            "content": "What is the status of checkout?"
          },
          {
            "name": "get_service_status",
            "arguments": "{\"name\":\"checkout\"}",
            "call_id": "call_kltagwg6",
            "type": "function_call"
          },
          {
            "type": "function_call_output",
            "call_id": "call_kltagwg6",
            "output": "{\"name\":\"checkout\",\"status\":\"degraded\"}"
          }
        ],
        "instructions": "Look the service up with the tool, then repeat the status that it gives.",
        "max_output_tokens": 64,
        "temperature": 0,
        "tool_choice": "auto",
        "tools": [
          {
            "name": "get_service_status",
            "parameters": {
              "additionalProperties": false,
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
            "type": "function",
            "description": "Return one service status.",
            "strict": true
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 811, total_ms: 811}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_445130","object":"response","created_at":1798914410,"completed_at":1798914410,"status":"completed","incomplete_details":null,"model":"smollm2:360m","previous_response_id":null,"instructions":"Look the service up with the tool, then repeat the status that it gives.","output":[{"id":"msg_663313","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The checkout service is now in a degraded state.","annotations":[],"logprobs":[]}]}],"error":null,"tools":[{"type":"function","name":"get_service_status","description":"Return one service status.","strict":true,"parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":0,"reasoning":null,"usage":{"input_tokens":112,"output_tokens":11,"total_tokens":123,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":64,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
version: 1
