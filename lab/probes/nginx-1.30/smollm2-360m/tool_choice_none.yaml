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
        "input": "What is the status of checkout?",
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
    timing: {first_byte_ms: 1585, total_ms: 1591}
    headers:
      server: ["nginx/1.30.0"]
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_496133","object":"response","created_at":1799073998,"completed_at":1799073998,"status":"completed","incomplete_details":null,"model":"smollm2:360m","previous_response_id":null,"instructions":null,"output":[{"id":"fc_resp_496133_0","type":"function_call","status":"completed","call_id":"call_kw1a5qbx","name":"get_service_status","arguments":"{\"name\":\"checkout\"}"}],"error":null,"tools":[{"type":"function","name":"get_service_status","description":"Return one service status","strict":null,"parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":319,"output_tokens":38,"total_tokens":357,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":80,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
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
        "input": "What is the status of checkout?",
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
        "tool_choice": "none"
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 3005, total_ms: 3008}
    headers:
      server: ["nginx/1.30.0"]
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_160941","object":"response","created_at":1799074001,"completed_at":1799074001,"status":"completed","incomplete_details":null,"model":"smollm2:360m","previous_response_id":null,"instructions":null,"output":[{"id":"fc_resp_160941_0","type":"function_call","status":"completed","call_id":"call_vyktfsgc","name":"get_service_status","arguments":"{\"name\":\"checkout\"}"}],"error":null,"tools":[{"type":"function","name":"get_service_status","description":"Return one service status","strict":null,"parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":319,"output_tokens":38,"total_tokens":357,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":80,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
version: 1
