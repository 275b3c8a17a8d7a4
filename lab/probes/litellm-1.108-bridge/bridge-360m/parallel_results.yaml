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
        "input": [
          {
            "role": "user",
            "content": "What is the status of checkout?"
          },
          {
            "type": "function_call",
            "call_id": "call_1",
            "name": "get_service_status",
            "arguments": "{\"name\":\"checkout\"}"
          },
          {
            "type": "function_call_output",
            "call_id": "call_1",
            "output": "ok"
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
    timing: {first_byte_ms: 889, total_ms: 889}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_8Xwn5RSkyVpUhDuZiddT4zyNK35hA06yzMADVH5QrHA-3G4wfXc3G3T8T9xUofo97zrtSN82_haJeWbYq1aeo72vlDqOEX5Gc_e3X3sHuNdCI1GKpBPS2L8cpdvgHNpenwrvI3h0y5sZsmvVthED-nNX3tovJ_xuSK7Y1AQ-vq5X8ypJnGUF7V4eARkvPr_DA71O6tPj5Fc0ZarsV_vL2jXrT8pn9WLoPopD4OMvl5AyM3LwDy9qSIwD5HWlw1Jfsh9LQUD2-LezITUVU7qjmHP3NP6pLqgFcEXADeNu5XEeHdvTnu3VHPrJkBYd0hKwfkurwkOIh6rZtz3-548A1klIpIbux_f3_rMTCowNA6qAmuBMNA8egkUVtzs6SifZ9N5PgZ9KGpZgGrrkTF7AQBlSCpZAsvZGi-Dta2TNuACU23WKt_8E-0I01JVFrleXNsx2zMdiX_FSZw==","created_at":1799074894,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_43bb830b-b040-411a-9031-7c7f1390acfe","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The checkout status is \"ok\".","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"],"additionalProperties":false},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return one service status","output_schema":null}],"top_p":null,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":91,"input_tokens_details":null,"output_tokens":8,"output_tokens_details":null,"total_tokens":99,"cost":null},"user":null,"store":null}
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
        "input": [
          {
            "role": "user",
            "content": "What is the status of checkout?"
          },
          {
            "type": "function_call",
            "call_id": "call_1",
            "name": "get_service_status",
            "arguments": "{\"name\":\"checkout\"}"
          },
          {
            "type": "function_call",
            "call_id": "call_2",
            "name": "get_service_status",
            "arguments": "{\"name\":\"payments\"}"
          },
          {
            "type": "function_call_output",
            "call_id": "call_1",
            "output": "ok"
          },
          {
            "type": "function_call_output",
            "call_id": "call_2",
            "output": "The service is degraded, and has been slow to answer since nine this morning."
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
    timing: {first_byte_ms: 1799, total_ms: 1799}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_U2yBaWViPbdcYVBR5UxmXIOdS8pfkpb40651k9w0Y4bH2wENvx0xxd-W9R962tgC5YrQ2NDngbP7IEbXigEuciCj-Xuw_buB6zfLctr_yY5HIlxt6h1uJ8RDalcbRQmsBbvVElaplWQyHfR0O1FcNmDT_euvVI5ZajqfHdKw7VEjkvIQrRCduxUniAw-2-Tgb15EiBnLJDUbYZ6U6HGt-TWIavCLPbJ6-75v021Dsyz2ZfSpOi5bIuZVOKf29M3e1t9CODk99dkEaDc0LfFfM8yNSom3eAngAJXfARG0ux0Jytn8egEWC9oSUmqIVkcWm156dGkaHIQeQzV-9M5igICfc_K_MED9-7ff1gNUU_3TX-Sk_7NKGgITC3IX1YF5ZDiQPEolW-WCjw3gMYJyc32Y3taddjxkJnV78RO9u58J2QCPZUyfmedQ6QIBBfJunpM8kJc8IxUnSg==","created_at":1799074896,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_0ad39382-e180-4b3b-b986-c6cf8c080bbe","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The service is slow to respond, and has been delayed since nine this morning.","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"],"additionalProperties":false},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return one service status","output_schema":null}],"top_p":null,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":152,"input_tokens_details":null,"output_tokens":17,"output_tokens_details":null,"total_tokens":169,"cost":null},"user":null,"store":null}
version: 1
