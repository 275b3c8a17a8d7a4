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
        "tool_choice": "auto"
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 10612, total_ms: 10612}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_PmsJcu0FmU9WFzu2aQoSXrbUbPunYbmgb1R_5LzOQSK7iCDfo2KYUPxD6KIweOjCKUhnKPjDuniUCnqAMoPPjaOCrJ006rTjtaH3vVPYZlubLfE2hiXzr6kbFqZ0CEG2XLJuC_Yjmwhpajl6f5PN1ycSifYK9U10CPnykb5WeSx2yE9cz_uTQ9TQuXnoNMPbFnH34bqNYqNwX-1xu5a0x4c9UFtnPKYtBjgiTJufyBq_3xm1A2mm-PABr62PZ24fbwMvoy-VgYYmjlQv1Zwp3SCh6U4UYNpOXNIzBGpmvUFm8nYYfsO64HNactMJSezsXVhJoQ4kzB8Qb-BilprizL4DyS-5aciBWn_OoaWliLcrO4A6i0Xqq4QVbbcR4IbKBbOnl-fp","created_at":1799074526,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"arguments":"{\"name\":\"checkout\"}","call_id":"call_honyt2ba","name":"get_service_status","type":"function_call","id":"fc_resp_623657_0","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return one service status","output_schema":null}],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":319,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":38,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":357,"cost":null},"user":null,"store":false,"completed_at":1799074526,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
version: 1
