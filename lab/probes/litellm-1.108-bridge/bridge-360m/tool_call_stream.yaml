wirepin:
  format: 1
  server: "127.0.0.1:4000 (litellm 1.108.22)"
  model: "bridge-360m"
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
        "model": "bridge-360m",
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
    timing: {first_byte_ms: 1616, total_ms: 2099}
    headers:
      x-litellm-version: ["1.108.22"]
      content-type: ["text/event-stream; charset=utf-8"]
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_lk6oNxxQKBWkbhh7GSCdxIUBAP8YYg8qI99pog1wkhSwbPpag0UwK_sNdO-VMa84xW7TKfdfBhaLjoTH6KVl_EkFs1S3BTLaQUQXFAixX1hDOYukU6ZS4Bh7yuG3xjNrGpdg-xff7wHUljThQq2BJ2vXhxn_4pibigTeHr2x5Khz0PqxbO_hI_LHJw_a4XN23L3aQu6t-8Ap9EeXoIyQURrITbxQVgukNog00zTi3hxSr1_JX1s4-Bu2TEWI2XcJOV938mvVL-TuwbDFTKGHBdVBd8ms9BiqvKYkalIptXZLXlZ-V3mg4wgnOL4PV96Qv2qzjoCyh3dEM-kAd_V6gW-TstsLMLex4Jx6pSC8HBxLQicoWXs6JvKG4mXMtOVlBw98Kv4wSlzjiIBou3h4g9UhmjyClwuvFgX1-yDzlL3_KoknAfmIwYX9gDvE6Q==","created_at":1799074848,"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"],"additionalProperties":false},"type":"function","description":"Return one service status"}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge-360m"}

        data: {"type":"response.in_progress","response":{"id":"resp_lk6oNxxQKBWkbhh7GSCdxIUBAP8YYg8qI99pog1wkhSwbPpag0UwK_sNdO-VMa84xW7TKfdfBhaLjoTH6KVl_EkFs1S3BTLaQUQXFAixX1hDOYukU6ZS4Bh7yuG3xjNrGpdg-xff7wHUljThQq2BJ2vXhxn_4pibigTeHr2x5Khz0PqxbO_hI_LHJw_a4XN23L3aQu6t-8Ap9EeXoIyQURrITbxQVgukNog00zTi3hxSr1_JX1s4-Bu2TEWI2XcJOV938mvVL-TuwbDFTKGHBdVBd8ms9BiqvKYkalIptXZLXlZ-V3mg4wgnOL4PV96Qv2qzjoCyh3dEM-kAd_V6gW-TstsLMLex4Jx6pSC8HBxLQicoWXs6JvKG4mXMtOVlBw98Kv4wSlzjiIBou3h4g9UhmjyClwuvFgX1-yDzlL3_KoknAfmIwYX9gDvE6Q==","created_at":1799074848,"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"],"additionalProperties":false},"type":"function","description":"Return one service status"}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge-360m"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"function_call","id":"fc_a45358c7-1788-408d-9507-ed0bc29e4dd3","call_id":"a45358c7-1788-408d-9507-ed0bc29e4dd3","name":"get_service_status","status":"in_progress","arguments":""},"sequence_number":2,"model":"bridge-360m"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_a45358c7-1788-408d-9507-ed0bc29e4dd3","output_index":0,"delta":"{\"name\": \"","sequence_number":3,"model":"bridge-360m"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_a45358c7-1788-408d-9507-ed0bc29e4dd3","output_index":0,"delta":"checkout\"}","sequence_number":4,"model":"bridge-360m"}

        data: {"type":"response.function_call_arguments.done","item_id":"fc_a45358c7-1788-408d-9507-ed0bc29e4dd3","output_index":0,"arguments":"{\"name\": \"checkout\"}","sequence_number":5,"model":"bridge-360m"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":6,"item":{"type":"function_call","id":"fc_a45358c7-1788-408d-9507-ed0bc29e4dd3","call_id":"a45358c7-1788-408d-9507-ed0bc29e4dd3","name":"get_service_status","status":"completed","arguments":"{\"name\": \"checkout\"}"},"model":"bridge-360m"}

        data: {"type":"response.completed","response":{"id":"resp_lk6oNxxQKBWkbhh7GSCdxIUBAP8YYg8qI99pog1wkhSwbPpag0UwK_sNdO-VMa84xW7TKfdfBhaLjoTH6KVl_EkFs1S3BTLaQUQXFAixX1hDOYukU6ZS4Bh7yuG3xjNrGpdg-xff7wHUljThQq2BJ2vXhxn_4pibigTeHr2x5Khz0PqxbO_hI_LHJw_a4XN23L3aQu6t-8Ap9EeXoIyQURrITbxQVgukNog00zTi3hxSr1_JX1s4-Bu2TEWI2XcJOV938mvVL-TuwbDFTKGHBdVBd8ms9BiqvKYkalIptXZLXlZ-V3mg4wgnOL4PV96Qv2qzjoCyh3dEM-kAd_V6gW-TstsLMLex4Jx6pSC8HBxLQicoWXs6JvKG4mXMtOVlBw98Kv4wSlzjiIBou3h4g9UhmjyClwuvFgX1-yDzlL3_KoknAfmIwYX9gDvE6Q==","created_at":1799074848,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"arguments":"{\"name\": \"checkout\"}","call_id":"a45358c7-1788-408d-9507-ed0bc29e4dd3","name":"get_service_status","type":"function_call","id":"fc_a45358c7-1788-408d-9507-ed0bc29e4dd3","status":"completed"}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"],"additionalProperties":false},"type":"function","description":"Return one service status"}],"max_output_tokens":80,"status":"completed","text":{},"usage":{"input_tokens":319,"output_tokens":38,"total_tokens":357}},"sequence_number":7,"model":"bridge-360m"}

        data: [DONE]

version: 1
