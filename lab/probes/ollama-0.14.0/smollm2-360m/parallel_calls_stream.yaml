wirepin:
  format: 1
  server: "127.0.0.1:11435"
  model: "smollm2:360m"
  date: "2027-01-04"
interactions:
- request:
    method: POST
    uri: "http://127.0.0.1:11435/v1/responses"
    headers:
      accept: ["*/*"]
      content-type: ["application/json"]
    body: |-
      {
        "model": "smollm2:360m",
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
    timing: {first_byte_ms: 1857, total_ms: 2317}
    headers:
      content-type: ["text/event-stream"]
    body:
      string: |+
        event: response.created
        data: {"response":{"id":"resp_240825","object":"response","output":[],"status":"in_progress"},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"id":"resp_240825","object":"response","output":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"arguments":"","call_id":"call_9bxp7gbc","id":"fc_777794_0","name":"get_service_status","status":"in_progress","type":"function_call"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.function_call_arguments.delta
        data: {"delta":"{\"name\":\"checkout\"}","item_id":"fc_777794_0","output_index":0,"sequence_number":3,"type":"response.function_call_arguments.delta"}

        event: response.function_call_arguments.done
        data: {"arguments":"{\"name\":\"checkout\"}","item_id":"fc_777794_0","output_index":0,"sequence_number":4,"type":"response.function_call_arguments.done"}

        event: response.output_item.done
        data: {"item":{"arguments":"{\"name\":\"checkout\"}","call_id":"call_9bxp7gbc","id":"fc_777794_0","name":"get_service_status","status":"completed","type":"function_call"},"output_index":0,"sequence_number":5,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"id":"resp_240825","object":"response","output":[{"arguments":"{\"name\":\"checkout\"}","call_id":"call_9bxp7gbc","id":"fc_777794_0","name":"get_service_status","status":"completed","type":"function_call"}],"status":"completed","usage":{"input_tokens":321,"output_tokens":38,"total_tokens":359}},"sequence_number":6,"type":"response.completed"}

version: 1
