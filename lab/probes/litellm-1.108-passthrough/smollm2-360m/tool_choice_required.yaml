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
    timing: {first_byte_ms: 6276, total_ms: 6276}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_zZLsL-QNuGdJB_dx4hdwKbnJsJlgsHPxP4m-je6ZS9mqDWLoEbGQx9LPLKJGA8pXcEK4Lu5wktLle5JTk8ZIKezhUpJY-rL4tdxQpVOU3jTivkfY61vZiTF9LMVUyepJ4mpALy2W-gr2SYQqBE5wFYqDC-ABpZp8Nr8dzBFISVLQFB3DT8b_YADm21I_aTJZXYMALD3AjfhooQi3GnfwSqKNPBTkKRbGrns-ht-PXWVDmbvoCkdNOUw_uA_V3vOW4uENdDMKz33yumJy0GpM5d0sdebWr29JpbKN1F-7oPxoorSxw4oa8xvIYsacmvwxmmn4cXWevpxAZW8NfU7ujUWNBcelEMyGcxizLZLIJoXER8WV6__sqX58tAi_IfnAJCMEYW-N","created_at":1799074561,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"arguments":"{\"name\":\"hello\"}","call_id":"call_dw2zf5en","name":"get_service_status","type":"function_call","id":"fc_resp_739962_0","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return one service status","output_schema":null}],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":319,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":37,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":356,"cost":null},"user":null,"store":false,"completed_at":1799074561,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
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
    timing: {first_byte_ms: 6041, total_ms: 6041}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_CkriViVMvoat_RSmP1QV3bKd982X_jJIgeE5uf2QVHCBplEZcJfOFFF-YXJtHiiMhzpDF1xJStwqaEiJwjaT4M4-AtBIuUw-Gyr6GbQLA_W3MugSpw1MajqVAaPCd0OCjk_x9rTMKW7qETS1sB36hpzajMXosw0nN7oILcT5sDqhUYk0vu4T6Hy_ZQ1DKSlqF23VIyKyQx1l-0Yg5bHn1mGsrGXjd8640BO7FeXAwM_1fHvbrPz0g7nbZ3WBvlRbv_UY5w5fyGmV-ScOQhPDGOEy-JNxAcvKuKuWMSXHAALA5JCHY_KI1B_egA3dSmGnlYHfqGXkJIa3_XtTggxBOq0ZD3aM-9Y22JlhUpP6hhdhRCiYH8jWRmTghxOI8BbrXp_ezVpi","created_at":1799074567,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"arguments":"{\"name\":\"hello\"}","call_id":"call_01xvcgbc","name":"get_service_status","type":"function_call","id":"fc_resp_566686_0","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return one service status","output_schema":null}],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":319,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":37,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":356,"cost":null},"user":null,"store":false,"completed_at":1799074567,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
version: 1
