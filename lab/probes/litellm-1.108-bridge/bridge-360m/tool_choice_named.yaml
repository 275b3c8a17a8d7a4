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
    timing: {first_byte_ms: 2942, total_ms: 2942}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_BErh7zmeNVJ0tle3dP5l52O3TsAijXH1uTxukruKRvMF07fydtylczhkDpYtq-rQD4HYKc27IZXQzXzuCbVVEJd567FHrpS8xludQhMPLFuMVRNX9Ia2D82Fj_dbAY053Y6nMvn4GBwHqK76KaqrOao4LbM4EpQ2ZCIZQ_dHHefskF_uj4-3bmMhbBjCD8eBE0oruwEm3MrW4asyuJEpJFxKDo15gN54tb8F3KsJBeNqnKrAZ50W21YRSywtN_EEWudJrm6cjCt1W8rvYZxmnFyMPgYQZ5EQBgBSBug5n2uD37wG7CxdwfIOWOWFbMxRqlh_KoKuV2S3x8GNoHcn183BhIGS9shidskJJlwBCxSBkzSYTnkJaqeuqrpdxXY9f0DkOKjkJMVIqKuHLSbWU1mxulpUrfiPrJ7UTzRSuRv4tTv5-O3PHc8TL6BH_xvNj1m9vT4xBQccrA==","created_at":1799074882,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_3f8cd8b9-ea1c-4496-93f6-3629a8c1b37b","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null},{"arguments":"{\"name\": \"checkout\"}","call_id":"call_1u647vlz","name":"get_service_status","type":"function_call","id":"fc_call_1u647vlz","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":false,"temperature":null,"tool_choice":{"name":"get_incident","type":"function"},"tools":[{"name":"get_service_status","parameters":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"],"additionalProperties":false},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return one service status","output_schema":null},{"name":"get_incident","parameters":{"type":"object","properties":{"id":{"type":"string"}},"required":["id"],"additionalProperties":false},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return one incident by its id","output_schema":null}],"top_p":null,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":333,"input_tokens_details":null,"output_tokens":38,"output_tokens_details":null,"total_tokens":371,"cost":null},"user":null,"store":null}
version: 1
