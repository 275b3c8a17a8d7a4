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
          },
          {
            "type": "function",
            "name": "get_incident",
            "description": "Return one incident by its id",
            "parameters": {
              "type": "object",
              "properties": {
                "id": {
                  "type": "string"
                }
              },
              "required": [
                "id"
              ],
              "additionalProperties": false
            }
          }
        ],
        "tool_choice": {
          "type": "function",
          "name": "get_incident"
        }
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 10125, total_ms: 10125}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_DUzHF7qgmli8GwalLFq3CYoRpANgWyZF3ghslMgLm2Ix4E2W4sqkkKSwD2WmVPrf9gXDyMmdz7JgfaHE-gD7k7K1JIB3SH_56GzbNLSvj7Gb5wMlaB87CTMmqIpnFLAHQ4jbn9GzfhkeJluIbHnKYIWGMrZHZk_CFyuhruvaH-_h3it-nXMNJ0aw5-UWJyX5V8_lz9PmQONb1kj0IAP_S6vK-6P4I-0-b1nihieDE0BfAfM8VfQ-yUBxJc2hrdM4acx7rvb1OqgzlkzLDc3MK1jffqWwSkXZLkpRjrV2LCl8sqe59-G82QyNBdgaArNWiXO4WrXhclJKdo7ly6-2mOX98UuKwXRdJ0fbLTUNz5vjgVkhnz0tlVaF7FJbA3zJ7lAxtwRc","created_at":1799074577,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"arguments":"{\"name\":\"checkout\"}","call_id":"call_bay57pv0","name":"get_service_status","type":"function_call","id":"fc_resp_850353_0","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return one service status","output_schema":null},{"name":"get_incident","parameters":{"additionalProperties":false,"properties":{"id":{"type":"string"}},"required":["id"],"type":"object"},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return one incident by its id","output_schema":null}],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":333,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":38,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":371,"cost":null},"user":null,"store":false,"completed_at":1799074577,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
version: 1
