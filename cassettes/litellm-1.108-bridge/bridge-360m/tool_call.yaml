wirepin:
  format: 1
  server: "litellm-1.108-bridge"
  model: "bridge-360m"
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
        "model": "bridge-360m",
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
    timing: {first_byte_ms: 3515, total_ms: 3515}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_SDEvARR6djAwKqfaDhTOfXyQPYo2ucIiLNbivzRVR1ropzDzanrLVVUMkv1azDvWmE7tADSBf-bZcrG_cTk3Xgy-5FFayqIjx2ROPm8pSs1vb2HGJFi-7HjcHOsllnBkVphE69027BLAcQoh9iha5jMsN2zVgod3S6FegKmZnyfJ2XbIbJ-1adY6TjDMRhS3ZdyibRInjentV0seGyn_c9XtdFX1ldDgRmi9Ry5YfsLM57ZXw4HwuElK3SpHAkBKeyjP02DptrcCW68cTiM8-7Haydo6y7wcd0XhGiWA09iWGMS8Hkgfs_-Q6-25q0_kgTY1POzlYJEnFdxSxEB7jdDiE7Qj3lSlFdAzS4BHnjobJPwIUEqNO32nYCiDVnszlvvyxvjKpzzXR3-gCzk5BfkqGkno148sGrgV-wG7JByxBG2I7guiHYtgZpPg6LA7TiPCgLWdSH3YyA==","created_at":1798914251,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_90ce7126-7393-4088-968b-ef40c91948c9","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null},{"arguments":"{\"name\": \"checkout\"}","call_id":"call_k7a56ugp","name":"get_service_status","type":"function_call","id":"fc_call_k7a56ugp","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"],"additionalProperties":false},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return one service status","output_schema":null}],"top_p":null,"max_output_tokens":null,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":319,"input_tokens_details":null,"output_tokens":38,"output_tokens_details":null,"total_tokens":357,"cost":null},"user":null,"store":null}
version: 1
