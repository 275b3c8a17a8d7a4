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
        "input": [
          {
            "role": "user",
            "content": "What is the status of checkout?"
          }
        ],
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
    timing: {first_byte_ms: 891, total_ms: 891}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_MO_ee_icH3T3UONwmyXl7HPTyvvPDWaQzjowyFcF-VlH559YIcm6nxSwkF1CiC76KCty9CPBaOPpQvwbPMDkGUCc6U4GrmGpxz8InKtd3KeqwEBg6KDS4pqHZlZvqJrjQmTZVsZNZvOFkXNpOx3RrURVQFodmm3YnWJwtCPaApiN908-QSPwpiPvab1FW41I05oL6Am9MZILhI8yuJlrZBXB6nEr2-7lHhSO5efgl-bSQc1g8BZbm8pGzm3v_7Jr-LLXIz6NbBKdNdjanXudNdlYdFgjg1H_VrjNeCbX2C2SmJkMaanMFcI2J9J89RIfWIc-nm7mvIN2J3YSTR7XLoLOfAEBhEx0YiMB3vp_PJIugoj_PHf9-_S90CLZ3zXsjilYeGkC7yNyIfD2aCSRlXKxUJlz8kfEgAV1aXCeinMis4VUItn4OKqTxQJBNNW56xXysTDAG7ZvkA==","created_at":1798914252,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_bb160c9b-4a9d-4fdb-89c8-da7adb8125ea","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null},{"arguments":"{\"name\": \"checkout\"}","call_id":"call_4bgg75em","name":"get_service_status","type":"function_call","id":"fc_call_4bgg75em","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"],"additionalProperties":false},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return one service status","output_schema":null}],"top_p":null,"max_output_tokens":null,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":319,"input_tokens_details":null,"output_tokens":38,"output_tokens_details":null,"total_tokens":357,"cost":null},"user":null,"store":null}
- request:
    method: POST
    uri: "http://127.0.0.1:4000/v1/responses"
    headers:
      accept: ["*/*"]
      content-type: ["application/json"]
    body: |-
      {
        "model": "bridge-360m",
        "input": [
          {
            "role": "user",
            "content": "What is the status of checkout?"
          },
          {
            "type": "message",
            "id": "msg_bb160c9b-4a9d-4fdb-89c8-da7adb8125ea",
            "status": "completed",
            "role": "assistant",
            "content": [
              {
                "type": "output_text",
                "text": "",
                "annotations": []
              }
            ],
            "phase": null
          },
          {
            "arguments": "{\"name\": \"checkout\"}",
            "call_id": "call_4bgg75em",
            "name": "get_service_status",
            "type": "function_call",
            "id": "fc_call_4bgg75em",
            "async": null,
            "caller": null,
            "namespace": null,
            "status": "completed"
          },
          {
            "type": "function_call_output",
            "call_id": "call_4bgg75em",
            "output": "{\"name\":\"checkout\",\"status\":\"degraded\"}"
          }
        ],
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
    timing: {first_byte_ms: 1044, total_ms: 1044}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_N-V6VJ1xuXWTjZS4t0QvzGriawW7CgigYa2gyKljcQG5yTXX4fjXJ2S1xeY0i8x_gOAM5jNqtUVmEtnMXMdUCJBw1N9L6WtpaRAekTPjXUPLLr7DU8Z5aL4mHxPl7Gj3Zqx_p0ifqR763ZdXTQ2ENVvnigkR5Z4xJy1znTjeq4RKcMXj2nZb_QqXUhMqgPd4sgu5Agz6X0IiJ-xeO89nbo36kPOqEeU_9LbDddHDpKz0D3-EKO5xM55g7Q4CBNA00WKByKQLXexKGHbpJsyInhHUuTl4pEtNAADsTiRtNqWt3tpqgKoTKGuCbGHp41-lNDoVrBpPv4FUDtio9lKW26BrkTncLUS0C2uQu8Z3_ENlJFapCjogzCCI4CtSRcgetf3wyd54Qvbtszjr0YNaGR7nW9HW8oXdVCMcA1VREp_bUfBpi7cUKRAazQtbLByR1ajm6IWwmEw1nQ==","created_at":1798914253,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_0867f2df-ffe0-4473-95f9-7f79c4f5d90e","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The checkout service is currently in a degraded state.","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"],"additionalProperties":false},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return one service status","output_schema":null}],"top_p":null,"max_output_tokens":null,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":103,"input_tokens_details":null,"output_tokens":11,"output_tokens_details":null,"total_tokens":114,"cost":null},"user":null,"store":null}
version: 1
