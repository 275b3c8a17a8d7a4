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
        "max_output_tokens": 16,
        "input": "What is the status of checkout-eu-west-1-blue-canary-7f3a9c-replica-0042?",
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
    timing: {first_byte_ms: 11108, total_ms: 11108}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_Q1tlj0a-mHMx_7L7ZYfHDkvSw0LFYJv9LB9OqwHR2f3pfNkFozQmzvcotn6saGjdteSBra5q2Waj-Ke4G42Qbmt07O28rmlArr6tPI-pvlu-IPKRuZNXBgvOGBWclsSSVzQGq0FmRbL7Srw0EjawTPal8bJufHyfJVisYn_NJiMqvSETmVILk3LIC5IUFPIw5rSaGG_GnaqlQ8GMDCHOC6eYQ5doslScYhxeilXh5k9A8-V2nQPMTBtMUg5KomX_eV15bQcuNXXBRO_2kqMUjHU8EhhOfYlTwKd_fNKjTvYVCyuHq-1L2A3Bq0ynv_OcNtnd7toSda4SrtjJk0-q6rO8twpOuwYKhAtf0FJwNI2bmKBQYzHLeH1cJu_j2G8BwTl_5hUR","created_at":1799074717,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"id":"msg_910968","content":[{"annotations":[],"text":"","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return one service status","output_schema":null}],"top_p":1.0,"max_output_tokens":16,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":346,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":16,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":362,"cost":null},"user":null,"store":false,"completed_at":1799074717,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
version: 1
