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
        "input": "What is the status of checkout and payments?",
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
        "parallel_tool_calls": true,
        "stream": true
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 722, total_ms: 849}
    headers:
      content-type: ["text/event-stream"]
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1799074474,"error":null,"frequency_penalty":0,"id":"resp_301601","incomplete_details":null,"instructions":null,"max_output_tokens":80,"max_tool_calls":null,"metadata":{},"model":"smollm2:135m","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Return one service status","name":"get_service_status","parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"strict":null,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1799074474,"error":null,"frequency_penalty":0,"id":"resp_301601","incomplete_details":null,"instructions":null,"max_output_tokens":80,"max_tool_calls":null,"metadata":{},"model":"smollm2:135m","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Return one service status","name":"get_service_status","parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"strict":null,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"arguments":"","call_id":"call_gu8wkkp9","id":"fc_670898_0","name":"get_service_status","status":"in_progress","type":"function_call"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.function_call_arguments.delta
        data: {"delta":"{\"status\":\"checkout\"}","item_id":"fc_670898_0","output_index":0,"sequence_number":3,"type":"response.function_call_arguments.delta"}

        event: response.function_call_arguments.done
        data: {"arguments":"{\"status\":\"checkout\"}","item_id":"fc_670898_0","output_index":0,"sequence_number":4,"type":"response.function_call_arguments.done"}

        event: response.output_item.done
        data: {"item":{"arguments":"{\"status\":\"checkout\"}","call_id":"call_gu8wkkp9","id":"fc_670898_0","name":"get_service_status","status":"completed","type":"function_call"},"output_index":0,"sequence_number":5,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1799074474,"created_at":1799074474,"error":null,"frequency_penalty":0,"id":"resp_301601","incomplete_details":null,"instructions":null,"max_output_tokens":80,"max_tool_calls":null,"metadata":{},"model":"smollm2:135m","object":"response","output":[{"arguments":"{\"status\":\"checkout\"}","call_id":"call_gu8wkkp9","id":"fc_670898_0","name":"get_service_status","status":"completed","type":"function_call"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Return one service status","name":"get_service_status","parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"strict":null,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":321,"input_tokens_details":{"cached_tokens":0},"output_tokens":37,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":358}},"sequence_number":6,"type":"response.completed"}

version: 1
