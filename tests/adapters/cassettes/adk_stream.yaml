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
        "stream": true,
        "input": [
          {
            "type": "message",
            "role": "developer",
            "content": "Look the service up with the tool, then repeat the status that it gives.\n\nYou are an agent. Your internal name is \"ops\"."
          },
          {
            "type": "message",
            "role": "user",
            "content": [
              {
                "type": "input_text",
                "text": "What is the status of checkout?"
              }
            ]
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
                  "title": "Name",
                  "type": "string"
                }
              },
              "required": [
                "name"
              ],
              "title": "get_service_statusParams",
              "type": "object"
            },
            "strict": false
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 3420, total_ms: 3567}
    headers:
      content-type: ["text/event-stream"]
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1798914396,"error":null,"frequency_penalty":0,"id":"resp_471925","incomplete_details":null,"instructions":null,"max_output_tokens":64,"max_tool_calls":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":0,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Return one service status.","name":"get_service_status","parameters":{"properties":{"name":{"title":"Name","type":"string"}},"required":["name"],"title":"get_service_statusParams","type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1798914396,"error":null,"frequency_penalty":0,"id":"resp_471925","incomplete_details":null,"instructions":null,"max_output_tokens":64,"max_tool_calls":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":0,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Return one service status.","name":"get_service_status","parameters":{"properties":{"name":{"title":"Name","type":"string"}},"required":["name"],"title":"get_service_statusParams","type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"arguments":"","call_id":"call_a5g0n2t0","id":"fc_43588_0","name":"get_service_status","status":"in_progress","type":"function_call"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.function_call_arguments.delta
        data: {"delta":"{\"name\":\"checkout\"}","item_id":"fc_43588_0","output_index":0,"sequence_number":3,"type":"response.function_call_arguments.delta"}

        event: response.function_call_arguments.done
        data: {"arguments":"{\"name\":\"checkout\"}","item_id":"fc_43588_0","output_index":0,"sequence_number":4,"type":"response.function_call_arguments.done"}

        event: response.output_item.done
        data: {"item":{"arguments":"{\"name\":\"checkout\"}","call_id":"call_a5g0n2t0","id":"fc_43588_0","name":"get_service_status","status":"completed","type":"function_call"},"output_index":0,"sequence_number":5,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1798914396,"created_at":1798914396,"error":null,"frequency_penalty":0,"id":"resp_471925","incomplete_details":null,"instructions":null,"max_output_tokens":64,"max_tool_calls":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"arguments":"{\"name\":\"checkout\"}","call_id":"call_a5g0n2t0","id":"fc_43588_0","name":"get_service_status","status":"completed","type":"function_call"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":0,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Return one service status.","name":"get_service_status","parameters":{"properties":{"name":{"title":"Name","type":"string"}},"required":["name"],"title":"get_service_statusParams","type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":320,"input_tokens_details":{"cached_tokens":0},"output_tokens":38,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":358}},"sequence_number":6,"type":"response.completed"}

- request:
    method: POST
    uri: "http://127.0.0.1:11434/v1/responses"
    headers:
      accept: ["application/json"]
      content-type: ["application/json"]
    body: |-
      {
        "model": "smollm2:360m",
        "stream": true,
        "input": [
          {
            "type": "message",
            "role": "developer",
            "content": "Look the service up with the tool, then repeat the status that it gives.\n\nYou are an agent. Your internal name is \"ops\"."
          },
          {
            "type": "message",
            "role": "user",
            "content": [
              {
                "type": "input_text",
                "text": "What is the status of checkout?"
              }
            ]
          },
          {
            "type": "function_call",
            "call_id": "call_a5g0n2t0",
            "name": "get_service_status",
            "arguments": "{\"name\": \"checkout\"}"
          },
          {
            "type": "function_call_output",
            "call_id": "call_a5g0n2t0",
            "output": "{\"name\": \"checkout\", \"status\": \"degraded\"}"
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
                  "title": "Name",
                  "type": "string"
                }
              },
              "required": [
                "name"
              ],
              "title": "get_service_statusParams",
              "type": "object"
            },
            "strict": false
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 733, total_ms: 929}
    headers:
      content-type: ["text/event-stream"]
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1798914396,"error":null,"frequency_penalty":0,"id":"resp_977232","incomplete_details":null,"instructions":null,"max_output_tokens":64,"max_tool_calls":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":0,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Return one service status.","name":"get_service_status","parameters":{"properties":{"name":{"title":"Name","type":"string"}},"required":["name"],"title":"get_service_statusParams","type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1798914396,"error":null,"frequency_penalty":0,"id":"resp_977232","incomplete_details":null,"instructions":null,"max_output_tokens":64,"max_tool_calls":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":0,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Return one service status.","name":"get_service_status","parameters":{"properties":{"name":{"title":"Name","type":"string"}},"required":["name"],"title":"get_service_statusParams","type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"content":[],"id":"msg_156762","role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_156762","output_index":0,"part":{"annotations":[],"logprobs":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"The","item_id":"msg_156762","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" checkout","item_id":"msg_156762","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" status","item_id":"msg_156762","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" is","item_id":"msg_156762","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" \"","item_id":"msg_156762","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"de","item_id":"msg_156762","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"grad","item_id":"msg_156762","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"ed","item_id":"msg_156762","logprobs":[],"output_index":0,"sequence_number":11,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"\".","item_id":"msg_156762","logprobs":[],"output_index":0,"sequence_number":12,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_156762","logprobs":[],"output_index":0,"sequence_number":13,"text":"The checkout status is \"degraded\".","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_156762","output_index":0,"part":{"annotations":[],"logprobs":[],"text":"The checkout status is \"degraded\".","type":"output_text"},"sequence_number":14,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"content":[{"annotations":[],"logprobs":[],"text":"The checkout status is \"degraded\".","type":"output_text"}],"id":"msg_156762","role":"assistant","status":"completed","type":"message"},"output_index":0,"sequence_number":15,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1798914397,"created_at":1798914397,"error":null,"frequency_penalty":0,"id":"resp_977232","incomplete_details":null,"instructions":null,"max_output_tokens":64,"max_tool_calls":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"content":[{"annotations":[],"logprobs":[],"text":"The checkout status is \"degraded\".","type":"output_text"}],"id":"msg_156762","role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":0,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Return one service status.","name":"get_service_status","parameters":{"properties":{"name":{"title":"Name","type":"string"}},"required":["name"],"title":"get_service_statusParams","type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":109,"input_tokens_details":{"cached_tokens":0},"output_tokens":10,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":119}},"sequence_number":16,"type":"response.completed"}

version: 1
