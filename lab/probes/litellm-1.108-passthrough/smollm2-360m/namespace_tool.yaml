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
        "input": "What is the status of the checkout service at this very moment?",
        "tools": [
          {
            "type": "namespace",
            "name": "ops",
            "description": "Operations",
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
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 21410, total_ms: 21410}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_DiWqGfSPxvDx0cqOrarTM4vnnz5BBPcZ9FHbL9uUZBuC4J8TkiuSVH0Hns3OQNtecAVaMY3G6ddCkk43mOT-mQcvX4NMNSCaE137ORUmLyJ3L7kAhfkumT6zqeZycRnF-fQNpazoYLNwPTfxUo-ereFPrrtZjs8r9KA8pLPAfOi7YYTcfJ1U1CtL0HNhACl5SkjA1_M2aY_N6MO0FPkiqEMBHWguWDCeAMZI2KAEXvjAoGlIcVFq5wF9pOa-KKY3nUDaIYffkygaGdeEpgXtJrMmjpz_jXl5JS0SSazjk3v2QAU8RWknezdBc7eQ06xpZHM0F6zVIz9s5B-fwYzoWpcJ9LrztZcKuPIIv6XkZ3IbTmbW5hhoRqw1NJ6WsZ9nOBvuCApZ","created_at":1799074499,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"arguments":"{\"status\":\"in-progress\"}","call_id":"call_59f8zujf","name":"ops","type":"function_call","id":"fc_resp_606962_0","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"type":"namespace","name":"ops","description":"Operations","strict":null,"parameters":null}],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":316,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":35,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":351,"cost":null},"user":null,"store":false,"completed_at":1799074499,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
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
        "input": "What is the status of the checkout service at this very moment?",
        "tools": [
          {
            "type": "namespace",
            "name": "ops",
            "description": "Operations",
            "tools": [
              {
                "type": "function",
                "name": "get_service_status",
                "description": "Return the current status of one service, as the monitoring system last saw it",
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
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 16311, total_ms: 16311}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_LrxMHLFikbh8WDiUrRlRbUXR44gQG4Gp8ly7GTLL4kCQI_O2kKJdYLfTCu3r3zBTtVRdAKiL498H7qK-wtraDOwFMdagPt1Tr_PZ-iIorveaqo5BVIgRcH4CWxBKjqTaP9CI78dt1znzPCkwfCZEUDyXemUAoUuss9wlEaQWc4SCyTsagpLYHfV5nqBZxb_CttOT2xfdv1erZ4Tpdf98eeW4lmIVLbv2mOjccIWqu8BhB06CnBl0lAaPS8Hr4MSdiaYKxKlL1x8TiWFCB7eu2CS4TeFJ_woDfIjRlMcxamsIq7-WO1lEM7uiSSXWRKK3XG66TiRsZ8yLDPQw7-8WWyo6MUzC7Xu-dsvDvKvcK6KKBr20_njXOu4-oePMRInKFIr9pVkk","created_at":1799074516,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"arguments":"{\"status\":\"in-progress\"}","call_id":"call_6pltow5c","name":"ops","type":"function_call","id":"fc_resp_764257_0","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"type":"namespace","name":"ops","description":"Operations","strict":null,"parameters":null}],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":316,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":35,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":351,"cost":null},"user":null,"store":false,"completed_at":1799074516,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
version: 1
