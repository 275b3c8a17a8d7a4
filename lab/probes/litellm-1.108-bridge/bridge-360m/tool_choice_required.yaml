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
        "input": "Say hello. Use no tool.",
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
    timing: {first_byte_ms: 2246, total_ms: 2246}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_e2w5trz5mY0zQpVtlyWknIc73KA1h48SFK-t2dkl6FXjl7XZckBuUpE9GniVA2fF96TFz79MZW5P4zIImI7DjIF4diGqWCLQQR9X22_9L2AvAYXbYSNw0GldX6lZsXKyWJazeFlppOICBak37qHD8_RnpdxSya-bM0ZyXfNfpXdRRnZZa9-1KoM06b-1Yhm7BZbzFKP0dxICKKXtDLHs2LyKJcoDhQxmldhZnprskPzZEaINpyLVUlmeSdbzIoGE3UySTi5RQdudf0wQkkn2u_wfc-3NhjlsNKXNazLW-Vr5JI_Fg7PNtOCTjkTUccxWnhS3_Jfra01E4XnAaYh_9ssYoFlpRw9aTcE_wa78PS-Mlf-HuA-fKVxYiIPJdsIRC-cCWyooUkdIPfIPfF49eTs7nGi6QB7yNRDAf2Qj7WA6mJOlTX58hvDnX_k6xtsA1x7DOt2W4O23aA==","created_at":1799074877,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_7c9cc6b3-67b2-481a-a080-e7e663a2e68f","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null},{"arguments":"{\"name\": \"hello\"}","call_id":"call_vb43sj02","name":"get_service_status","type":"function_call","id":"fc_call_vb43sj02","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"],"additionalProperties":false},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return one service status","output_schema":null}],"top_p":null,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":319,"input_tokens_details":null,"output_tokens":37,"output_tokens_details":null,"total_tokens":356,"cost":null},"user":null,"store":null}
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
        "input": "Say hello. Use no tool.",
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
        "tool_choice": "required"
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 1910, total_ms: 1910}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_hT25ROJP_29k_5dUoliWFbj_WfrueE2OHBWTtwgPw-fP50rGsFRAfbg1T4OxJiZuggzxHHCPbQj2RLOroi2Vg1LZkrqGv4I8y0ohm_wif5y1N6pc9z1HlJf0nL3NQ8GLMUwFx_C--rjuMLazOxfrpDx_D000giImawlPSdyaa3I5flLneAmgd01xS59nVIkonxyJJrkhgEr-YCcUKfbZPBdJIqXe63-DnRY7lKCy-Q7fWpIM2MqU6IvOskKHYhZ7LClyplwdIVUPasw2QOnhl-cH6lIhqNFbsN-k7jD4zPRIC4dtUY9uY3GjZRob7zBMOBnW3B692liCZjasxd7CxHPdvG1cjdIHInP1Zhij-BiWSCow7rOB8i1U_XGCQufC77tqSLjSUWZoXoAawZ84EqSohv5ChCqB5qDhKnM4n5uMenRJLFEvXFdCVqASAUW253YTVwNKEMUqmg==","created_at":1799074879,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_ef2aa98b-92f3-4be2-90da-29a43c17156a","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null},{"arguments":"{\"name\": \"hello\"}","call_id":"call_v970cq2t","name":"get_service_status","type":"function_call","id":"fc_call_v970cq2t","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"required","tools":[{"name":"get_service_status","parameters":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"],"additionalProperties":false},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return one service status","output_schema":null}],"top_p":null,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":319,"input_tokens_details":null,"output_tokens":37,"output_tokens_details":null,"total_tokens":356,"cost":null},"user":null,"store":null}
version: 1
