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
    timing: {first_byte_ms: 79, total_ms: 2664}
    headers:
      content-type: ["text/event-stream"]
      server: ["llama.cpp"]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_MAbi2niXvWPWhPyvvP0lit7KFzEJZudW","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_MAbi2niXvWPWhPyvvP0lit7KFzEJZudW","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_kMgTN8VyTwFsNvqmARwWk6AgDo5x9Sw9","name":"get_service_status","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_kMgTN8VyTwFsNvqmARwWk6AgDo5x9Sw9"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_kMgTN8VyTwFsNvqmARwWk6AgDo5x9Sw9"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"name","item_id":"fc_kMgTN8VyTwFsNvqmARwWk6AgDo5x9Sw9"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_kMgTN8VyTwFsNvqmARwWk6AgDo5x9Sw9"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_kMgTN8VyTwFsNvqmARwWk6AgDo5x9Sw9"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"check","item_id":"fc_kMgTN8VyTwFsNvqmARwWk6AgDo5x9Sw9"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"out","item_id":"fc_kMgTN8VyTwFsNvqmARwWk6AgDo5x9Sw9"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_kMgTN8VyTwFsNvqmARwWk6AgDo5x9Sw9"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_kMgTN8VyTwFsNvqmARwWk6AgDo5x9Sw9"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"name\": \"checkout\"}","call_id":"fc_kMgTN8VyTwFsNvqmARwWk6AgDo5x9Sw9","name":"get_service_status"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_MAbi2niXvWPWhPyvvP0lit7KFzEJZudW","object":"response","created_at":1798915029,"status":"completed","model":"smollm2:360m","output":[{"type":"function_call","status":"completed","arguments":"{\"name\": \"checkout\"}","call_id":"fc_kMgTN8VyTwFsNvqmARwWk6AgDo5x9Sw9","name":"get_service_status"}],"usage":{"input_tokens":301,"output_tokens":34,"total_tokens":335,"input_tokens_details":{"cached_tokens":300}}}}

version: 1
