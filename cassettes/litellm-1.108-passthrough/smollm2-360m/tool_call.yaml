wirepin:
  format: 1
  server: "litellm-1.108-passthrough"
  model: "smollm2:360m"
  date: "2027-01-02"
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
    timing: {first_byte_ms: 4593, total_ms: 4593}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_Y6wJjSO3D_rVtmiZI9ajh3IIncZcKm846SlZHrEEy4R-BG60f4S4alMdwUZhU3YSxIUMfQWLwN46PUwtBJtLnh5tUA2tyjdHFV6IJ3_7hXmeANUhttxM7sbIBH1XYDx0raYDwv5PVv_f3CZP5yGjkzu-gGennXdbN5LKpZU-TIQaI27VCoIQZTNO-dlLY1mhv4kgXQhY_gsfEumos_mQugDgBXnwe2l5s_a8e8BS3TuRCKqx4O6xUsdvCv5Ldj1xsjJv90W-lWHBWUhH3VAkGGaUmiPwjrG8oV3D__txsRWLaSA6cx-aeb_Tydsh0CVhQL7D0OOwJ4dz6U7369aSZj9lPhyZECVWEa3FwxVib4dCJJVF_5bKONsIgwnONdXNpaY9V-PQ","created_at":1798914237,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"arguments":"{\"name\":\"checkout\"}","call_id":"call_8c1utyug","name":"get_service_status","type":"function_call","id":"fc_resp_833873_0","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return one service status","output_schema":null}],"top_p":1.0,"max_output_tokens":null,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":319,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":38,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":357,"cost":null},"user":null,"store":false,"completed_at":1798914237,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
version: 1
