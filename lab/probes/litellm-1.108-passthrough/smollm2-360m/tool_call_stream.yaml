wirepin:
  format: 1
  server: "127.0.0.1:4000 (litellm 1.108.22)"
  model: "smollm2:360m"
  date: "2027-01-04"
interactions:
- request:
    method: POST
    uri: "http://127.0.0.1:4000/v1/responses"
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
        "stream": true
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 10853, total_ms: 11439}
    headers:
      x-litellm-version: ["1.108.22"]
      content-type: ["text/event-stream; charset=utf-8"]
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_Y6deQaGjQ7V4d_jIZWYPp_t17n_z5RJvfsewyoaNlvmWuuXdY3WLTo9hWP90dpm76hv2-mHAe2QeOzYcGjuZabU2fXsMEBDi9HJExAkUe0Z3DdqjKKs-o5NDxeOrQMxNmQLvj3sbr6mf91L-HCDdtPZG9djXqtFDZgh0R2DcyvCerqgcsvjC1VQEyDc-vSUeSsaIx3sfLLxlZeG64xgkvbrEk89zAVKVthcupVMvLRecwfoFf7wHjrWGqc1kRoB2TnjQUZ0wN-h6jUYRPx2G34zharpsTUBVWFPv1s8QkXofP-keJX4Qfw269a_jOZQVqYTsnprka0xNLI6wIqK-Cr6MDiVKvZINuSWLusYtxe3qVhEpNV3bJn-udDR1EyKbIIyRv4Qh","created_at":1799074266,"metadata":{},"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"type":"function","description":"Return one service status"}],"top_p":1.0,"max_output_tokens":80,"status":"in_progress","text":{"format":{"type":"text"}},"truncation":"disabled","store":false,"background":false,"frequency_penalty":0,"presence_penalty":0,"service_tier":"default","top_logprobs":0},"sequence_number":0,"model":"smollm2:360m"}

        data: {"type":"response.in_progress","response":{"id":"resp_Y6deQaGjQ7V4d_jIZWYPp_t17n_z5RJvfsewyoaNlvmWuuXdY3WLTo9hWP90dpm76hv2-mHAe2QeOzYcGjuZabU2fXsMEBDi9HJExAkUe0Z3DdqjKKs-o5NDxeOrQMxNmQLvj3sbr6mf91L-HCDdtPZG9djXqtFDZgh0R2DcyvCerqgcsvjC1VQEyDc-vSUeSsaIx3sfLLxlZeG64xgkvbrEk89zAVKVthcupVMvLRecwfoFf7wHjrWGqc1kRoB2TnjQUZ0wN-h6jUYRPx2G34zharpsTUBVWFPv1s8QkXofP-keJX4Qfw269a_jOZQVqYTsnprka0xNLI6wIqK-Cr6MDiVKvZINuSWLusYtxe3qVhEpNV3bJn-udDR1EyKbIIyRv4Qh","created_at":1799074266,"metadata":{},"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"type":"function","description":"Return one service status"}],"top_p":1.0,"max_output_tokens":80,"status":"in_progress","text":{"format":{"type":"text"}},"truncation":"disabled","store":false,"background":false,"frequency_penalty":0,"presence_penalty":0,"service_tier":"default","top_logprobs":0},"sequence_number":1,"model":"smollm2:360m"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"arguments":"","call_id":"call_cz2yz5od","id":"fc_256404_0","name":"get_service_status","status":"in_progress","type":"function_call"},"sequence_number":2,"model":"smollm2:360m"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_256404_0","output_index":0,"delta":"{\"name\":\"checkout\"}","sequence_number":3,"model":"smollm2:360m"}

        data: {"type":"response.function_call_arguments.done","item_id":"fc_256404_0","output_index":0,"arguments":"{\"name\":\"checkout\"}","sequence_number":4,"model":"smollm2:360m"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":5,"item":{"arguments":"{\"name\":\"checkout\"}","call_id":"call_cz2yz5od","id":"fc_256404_0","name":"get_service_status","status":"completed","type":"function_call"},"model":"smollm2:360m"}

        data: {"type":"response.completed","response":{"id":"resp_Y6deQaGjQ7V4d_jIZWYPp_t17n_z5RJvfsewyoaNlvmWuuXdY3WLTo9hWP90dpm76hv2-mHAe2QeOzYcGjuZabU2fXsMEBDi9HJExAkUe0Z3DdqjKKs-o5NDxeOrQMxNmQLvj3sbr6mf91L-HCDdtPZG9djXqtFDZgh0R2DcyvCerqgcsvjC1VQEyDc-vSUeSsaIx3sfLLxlZeG64xgkvbrEk89zAVKVthcupVMvLRecwfoFf7wHjrWGqc1kRoB2TnjQUZ0wN-h6jUYRPx2G34zharpsTUBVWFPv1s8QkXofP-keJX4Qfw269a_jOZQVqYTsnprka0xNLI6wIqK-Cr6MDiVKvZINuSWLusYtxe3qVhEpNV3bJn-udDR1EyKbIIyRv4Qh","created_at":1799074266,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"arguments":"{\"name\":\"checkout\"}","call_id":"call_cz2yz5od","name":"get_service_status","type":"function_call","id":"fc_256404_0","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"type":"function","description":"Return one service status"}],"top_p":1.0,"max_output_tokens":80,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":319,"input_tokens_details":{"cached_tokens":0},"output_tokens":38,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":357},"store":false,"background":false,"completed_at":1799074266,"frequency_penalty":0,"presence_penalty":0,"service_tier":"default","top_logprobs":0},"sequence_number":6,"model":"smollm2:360m"}

        data: [DONE]

version: 1
