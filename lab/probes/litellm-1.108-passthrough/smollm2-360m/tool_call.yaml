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
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 20267, total_ms: 20267}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_73LwL_ROnXLaVW5oqqVYUroT8gx-7EQUuWCyE8LYp5k3VuRjR126If90i2Ri03NHy5uKpQiQBCyw3svW-l0jFbUpr5hPYzl5lMO7VkPO9m8XiREBz0RJk3_ylcWRTuJR7rJVZQ16tioUVSO8knyDo_rt2jhtH0uBiuTs_LR1L03Kpg6k2fDxo2MSI1SuVJDLH1RgwQAQyAC4C2BoAAb-_iCG8wafuobQYM_Ui1wuvy54P8p7m6UcFVuMDs2cH1er_zSSBWsi32GLWxTd6HDsNiLhXiCMEhrKSvYmHENWQ07Uh5OyzfKm06qyA6663m9LpK0d-sROx8JetOmysMbNnrw1dM40i_PewmYK4bH7AHqNDr7CT3UcQ5jDAH5D5SyJQZtrJwAu","created_at":1799074255,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"arguments":"{\"name\":\"checkout\"}","call_id":"call_h7r5tnpi","name":"get_service_status","type":"function_call","id":"fc_resp_365111_0","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return one service status","output_schema":null}],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":319,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":38,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":357,"cost":null},"user":null,"store":false,"completed_at":1799074255,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
version: 1
