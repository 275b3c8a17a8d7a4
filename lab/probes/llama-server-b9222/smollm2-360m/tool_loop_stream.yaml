wirepin:
  format: 1
  server: "127.0.0.1:18080 (llama.cpp)"
  model: "smollm2:360m"
  date: "2027-01-02"
interactions:
- request:
    method: POST
    uri: "http://127.0.0.1:18080/v1/responses"
    headers:
      accept: ["*/*"]
      content-type: ["application/json"]
    body: |-
      {
        "model": "smollm2:360m",
        "max_output_tokens": 80,
        "input": [
          {
            "role": "user",
            "content": "What is the status of checkout?"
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
        ],
        "stream": true
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 161, total_ms: 3044}
    headers:
      content-type: ["text/event-stream"]
      server: ["llama.cpp"]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_uH2d0xH0RyVUSolJlZvhVSO6i5AtsCoD","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_uH2d0xH0RyVUSolJlZvhVSO6i5AtsCoD","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_XofdqCkgMUIJ1RPTre3NJyubWU8WAs8k","name":"get_service_status","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_XofdqCkgMUIJ1RPTre3NJyubWU8WAs8k"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_XofdqCkgMUIJ1RPTre3NJyubWU8WAs8k"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"name","item_id":"fc_XofdqCkgMUIJ1RPTre3NJyubWU8WAs8k"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_XofdqCkgMUIJ1RPTre3NJyubWU8WAs8k"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_XofdqCkgMUIJ1RPTre3NJyubWU8WAs8k"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"check","item_id":"fc_XofdqCkgMUIJ1RPTre3NJyubWU8WAs8k"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"out","item_id":"fc_XofdqCkgMUIJ1RPTre3NJyubWU8WAs8k"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_XofdqCkgMUIJ1RPTre3NJyubWU8WAs8k"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_XofdqCkgMUIJ1RPTre3NJyubWU8WAs8k"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"name\": \"checkout\"}","call_id":"fc_XofdqCkgMUIJ1RPTre3NJyubWU8WAs8k","name":"get_service_status"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_uH2d0xH0RyVUSolJlZvhVSO6i5AtsCoD","object":"response","created_at":1798915037,"status":"completed","model":"smollm2:360m","output":[{"type":"function_call","status":"completed","arguments":"{\"name\": \"checkout\"}","call_id":"fc_XofdqCkgMUIJ1RPTre3NJyubWU8WAs8k","name":"get_service_status"}],"usage":{"input_tokens":301,"output_tokens":34,"total_tokens":335,"input_tokens_details":{"cached_tokens":300}}}}

- request:
    method: POST
    uri: "http://127.0.0.1:18080/v1/responses"
    headers:
      accept: ["*/*"]
      content-type: ["application/json"]
    body: |-
      {
        "model": "smollm2:360m",
        "max_output_tokens": 80,
        "input": [
          {
            "role": "user",
            "content": "What is the status of checkout?"
          },
          {
            "type": "function_call",
            "status": "completed",
            "arguments": "{\"name\": \"checkout\"}",
            "call_id": "fc_XofdqCkgMUIJ1RPTre3NJyubWU8WAs8k",
            "name": "get_service_status"
          },
          {
            "type": "function_call_output",
            "call_id": "fc_XofdqCkgMUIJ1RPTre3NJyubWU8WAs8k",
            "output": "{\"status\":\"degraded\"}"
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
        ],
        "stream": true
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 57, total_ms: 539}
    headers:
      content-type: ["text/event-stream"]
      server: ["llama.cpp"]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_bgUxHVAaHiHOZWwN5KpstnZA4VAqfPfY","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_bgUxHVAaHiHOZWwN5KpstnZA4VAqfPfY","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_UUzXs1csfEhj3v30ylngbMGvxiko492u","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_UUzXs1csfEhj3v30ylngbMGvxiko492u","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_UUzXs1csfEhj3v30ylngbMGvxiko492u","delta":"The"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_UUzXs1csfEhj3v30ylngbMGvxiko492u","delta":" checkout"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_UUzXs1csfEhj3v30ylngbMGvxiko492u","delta":" service"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_UUzXs1csfEhj3v30ylngbMGvxiko492u","delta":" is"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_UUzXs1csfEhj3v30ylngbMGvxiko492u","delta":" currently"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_UUzXs1csfEhj3v30ylngbMGvxiko492u","delta":" experiencing"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_UUzXs1csfEhj3v30ylngbMGvxiko492u","delta":" a"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_UUzXs1csfEhj3v30ylngbMGvxiko492u","delta":" degraded"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_UUzXs1csfEhj3v30ylngbMGvxiko492u","delta":" status"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_UUzXs1csfEhj3v30ylngbMGvxiko492u","delta":"."}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_UUzXs1csfEhj3v30ylngbMGvxiko492u","text":"The checkout service is currently experiencing a degraded status."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_UUzXs1csfEhj3v30ylngbMGvxiko492u","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"The checkout service is currently experiencing a degraded status."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_UUzXs1csfEhj3v30ylngbMGvxiko492u","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The checkout service is currently experiencing a degraded status."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_bgUxHVAaHiHOZWwN5KpstnZA4VAqfPfY","object":"response","created_at":1798915037,"status":"completed","model":"smollm2:360m","output":[{"type":"message","status":"completed","id":"msg_UUzXs1csfEhj3v30ylngbMGvxiko492u","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The checkout service is currently experiencing a degraded status."}],"role":"assistant"}],"usage":{"input_tokens":95,"output_tokens":11,"total_tokens":106,"input_tokens_details":{"cached_tokens":94}}}}

version: 1
