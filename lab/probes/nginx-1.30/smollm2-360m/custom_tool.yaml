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
            "type": "custom",
            "name": "get_service_status",
            "description": "Status"
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 1901, total_ms: 1901}
    headers:
      server: ["nginx/1.30.0"]
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_410993","object":"response","created_at":1799073989,"completed_at":1799073989,"status":"completed","incomplete_details":null,"model":"smollm2:360m","previous_response_id":null,"instructions":null,"output":[{"id":"fc_resp_410993_0","type":"function_call","status":"completed","call_id":"call_oyjhy04a","name":"get_service_status","arguments":"{\"service\":\"checkout\"}"}],"error":null,"tools":[{"type":"custom","name":"get_service_status","description":"Status","strict":null,"parameters":null}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":320,"output_tokens":38,"total_tokens":358,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":80,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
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
            "type": "custom",
            "name": "get_service_status",
            "description": "Return the current status of one service, as the monitoring system last saw it"
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 2491, total_ms: 2491}
    headers:
      server: ["nginx/1.30.0"]
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_416504","object":"response","created_at":1799073992,"completed_at":1799073992,"status":"completed","incomplete_details":null,"model":"smollm2:360m","previous_response_id":null,"instructions":null,"output":[{"id":"fc_resp_416504_0","type":"function_call","status":"completed","call_id":"call_f3rkkbns","name":"get_service_status","arguments":"{\"service\":\"checkout\"}"}],"error":null,"tools":[{"type":"custom","name":"get_service_status","description":"Return the current status of one service, as the monitoring system last saw it","strict":null,"parameters":null}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":334,"output_tokens":38,"total_tokens":372,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":80,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
version: 1
