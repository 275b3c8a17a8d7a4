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
    timing: {first_byte_ms: 4099, total_ms: 4099}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_LGWyBdH3ajTjfKJBTJOzsQmWd7Xmz7ox4J1pFSy6o0nysTXituPWt5AkAZG5-UN95CanjmVKzxLp0vBFor0IHCVTNvMg_QLMs4amfdg6uJU2iA-o6Utkl9ygTIzok4gSuCMwsX-Bc_uwTJM2Ab8NiWUzahRUSuWIUYt96zbeZ9-Gib25tWkO2mfuNq3keZORiCLhZnOt-pZH-hveTIj2fiYShYVkBMb2HXmFBZ5-dA5oCdEVZi2aDhO-If_3ykjy7wH9bBtPcEwWbmX-CvYMftEPduTfxDwcOFAkce93AMSX3BJWEMwrKiGQipRkmeeXgh2h9BLvVk4rE1-JBqOxQqI5HZvlkHbBOr9ueqR_JlZPvqtmVdNPjSD8zsR38ZNOBnTiNiQr9s_1h4ZCHIuudmBBbR98jgX_jxj0YY_jzGmgfjMWU-SztpcjEeJnz4-6DFsAp76C5e2JbQ==","created_at":1799074904,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_4e1b7723-c6a8-4398-86c4-5045ccb415a3","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"],"additionalProperties":false},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return one service status","output_schema":null}],"top_p":null,"max_output_tokens":16,"previous_response_id":null,"reasoning":null,"status":"incomplete","text":{},"truncation":null,"usage":{"input_tokens":346,"input_tokens_details":null,"output_tokens":16,"output_tokens_details":null,"total_tokens":362,"cost":null},"user":null,"store":null}
version: 1
