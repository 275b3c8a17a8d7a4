wirepin:
  format: 1
  server: "llama-server-b9222"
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
    timing: {first_byte_ms: 119, total_ms: 3479}
    headers:
      content-type: ["text/event-stream"]
      server: ["llama.cpp"]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_dZI8LEDcMi3Mm35U1yVAvA9PigBBVDql","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_dZI8LEDcMi3Mm35U1yVAvA9PigBBVDql","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_gLzzUX0YDvglJv7CcuaJZXlMYXXqqGpm","name":"get_service_status","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_gLzzUX0YDvglJv7CcuaJZXlMYXXqqGpm"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_gLzzUX0YDvglJv7CcuaJZXlMYXXqqGpm"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"name","item_id":"fc_gLzzUX0YDvglJv7CcuaJZXlMYXXqqGpm"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_gLzzUX0YDvglJv7CcuaJZXlMYXXqqGpm"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_gLzzUX0YDvglJv7CcuaJZXlMYXXqqGpm"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"check","item_id":"fc_gLzzUX0YDvglJv7CcuaJZXlMYXXqqGpm"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"out","item_id":"fc_gLzzUX0YDvglJv7CcuaJZXlMYXXqqGpm"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_gLzzUX0YDvglJv7CcuaJZXlMYXXqqGpm"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_gLzzUX0YDvglJv7CcuaJZXlMYXXqqGpm"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"name\": \"checkout\"}","call_id":"fc_gLzzUX0YDvglJv7CcuaJZXlMYXXqqGpm","name":"get_service_status"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_dZI8LEDcMi3Mm35U1yVAvA9PigBBVDql","object":"response","created_at":1798914305,"status":"completed","model":"smollm2:360m","output":[{"type":"function_call","status":"completed","arguments":"{\"name\": \"checkout\"}","call_id":"fc_gLzzUX0YDvglJv7CcuaJZXlMYXXqqGpm","name":"get_service_status"}],"usage":{"input_tokens":301,"output_tokens":34,"total_tokens":335,"input_tokens_details":{"cached_tokens":300}}}}

- request:
    method: POST
    uri: "http://127.0.0.1:18080/v1/responses"
    headers:
      accept: ["*/*"]
      content-type: ["application/json"]
    body: |-
      {
        "model": "smollm2:360m",
        "input": [
          {
            "role": "user",
            "content": "What is the status of checkout?"
          },
          {
            "type": "function_call",
            "status": "completed",
            "arguments": "{\"name\": \"checkout\"}",
            "call_id": "fc_gLzzUX0YDvglJv7CcuaJZXlMYXXqqGpm",
            "name": "get_service_status"
          },
          {
            "type": "function_call_output",
            "call_id": "fc_gLzzUX0YDvglJv7CcuaJZXlMYXXqqGpm",
            "output": "{\"name\":\"checkout\",\"status\":\"degraded\"}"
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
    timing: {first_byte_ms: 85, total_ms: 594}
    headers:
      content-type: ["text/event-stream"]
      server: ["llama.cpp"]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_pI3ZcTq3l0xkhoqe44KSx0tI9kLkMliw","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_pI3ZcTq3l0xkhoqe44KSx0tI9kLkMliw","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_jIeQToP48UkJJDSt9TsYRzIeO2PJEIjX","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_jIeQToP48UkJJDSt9TsYRzIeO2PJEIjX","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_jIeQToP48UkJJDSt9TsYRzIeO2PJEIjX","delta":"The"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_jIeQToP48UkJJDSt9TsYRzIeO2PJEIjX","delta":" checkout"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_jIeQToP48UkJJDSt9TsYRzIeO2PJEIjX","delta":" service"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_jIeQToP48UkJJDSt9TsYRzIeO2PJEIjX","delta":" is"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_jIeQToP48UkJJDSt9TsYRzIeO2PJEIjX","delta":" now"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_jIeQToP48UkJJDSt9TsYRzIeO2PJEIjX","delta":" in"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_jIeQToP48UkJJDSt9TsYRzIeO2PJEIjX","delta":" a"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_jIeQToP48UkJJDSt9TsYRzIeO2PJEIjX","delta":" degraded"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_jIeQToP48UkJJDSt9TsYRzIeO2PJEIjX","delta":" state"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_jIeQToP48UkJJDSt9TsYRzIeO2PJEIjX","delta":"."}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_jIeQToP48UkJJDSt9TsYRzIeO2PJEIjX","text":"The checkout service is now in a degraded state."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_jIeQToP48UkJJDSt9TsYRzIeO2PJEIjX","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"The checkout service is now in a degraded state."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_jIeQToP48UkJJDSt9TsYRzIeO2PJEIjX","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The checkout service is now in a degraded state."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_pI3ZcTq3l0xkhoqe44KSx0tI9kLkMliw","object":"response","created_at":1798914306,"status":"completed","model":"smollm2:360m","output":[{"type":"message","status":"completed","id":"msg_jIeQToP48UkJJDSt9TsYRzIeO2PJEIjX","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The checkout service is now in a degraded state."}],"role":"assistant"}],"usage":{"input_tokens":100,"output_tokens":11,"total_tokens":111,"input_tokens_details":{"cached_tokens":99}}}}

version: 1
