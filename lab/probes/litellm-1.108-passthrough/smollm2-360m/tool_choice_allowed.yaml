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
          "type": "allowed_tools",
          "mode": "required",
          "tools": [
            {
              "type": "function",
              "name": "get_incident"
            }
          ]
        }
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 5737, total_ms: 5737}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_KOw-GNWq0Svn8QNAbxT46MPHH1qrTWed6Ghl4rai_Wgrc0aOEl8QT9ABqRvn8nTlIMX1DHBiBImUZrx2GIwmnp2J9ygX7PgM3QFIsl52abwswNgAivN7wz_Q3T9_02Hwk8SaF4zUST0i2DuJ1-vU_1XHzgTqBN0PYaXzUWyBTjOSTetLdcSzJ_nkxslEX2cCJMGdQ9EbyxQM5SvKN101mCNOt1koKizxUpRM_9FtbMc8bLvIx1KkZQCtOIz3jvjorF7sE6q2FYw9wu1WTNf2T1coqGohAO4MTubSwBT5T3HPPBAJfxN2XLIQ0QaFpKq_IS2pSXdrXax9_qTCVP9xo6p3joz_QO4OgyRokLLbptPJjfcclB7Xubdp8OajLzPAuaQZhWiR","created_at":1799074583,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"arguments":"{\"name\":\"checkout\"}","call_id":"call_emo5etx2","name":"get_service_status","type":"function_call","id":"fc_resp_220576_0","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return one service status","output_schema":null},{"name":"get_incident","parameters":{"additionalProperties":false,"properties":{"id":{"type":"string"}},"required":["id"],"type":"object"},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return one incident by its id","output_schema":null}],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":333,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":38,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":371,"cost":null},"user":null,"store":false,"completed_at":1799074583,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
version: 1
