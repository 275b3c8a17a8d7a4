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
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 10044, total_ms: 10045}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_ScT4BKUuVPCpebplxYSsYOrCeKWASpcypHZMdrmsUDKijsCwZ1eYcMnBLr5taVD8jnFvpXokn_WJ_hVxruc-Gl0IiJOFLmptvq5kyyCBTBkWKmqPaBq0QOIu7AZgEL753omoXFCE9VbkJHhbimANEespz_xhF5iB5C36E3wiGJq4AVArTnSJhslcmynogMU7cCkana7_h6xyVEPGSNTBkz2zhyjJYG1eQCew6ez5TK3FKqf6ofxredWfju8xxtzdYhcktBrxQ2uOKv3VPpgTM1O36fYYGh61w0ZK78kvXj_ErXvVId93x44HzSxlQxfJi_c6HrQEqsu2N-fazwS4A2NVVjVASNLkat7owG9hpCx_t7FMb5-mpZ2vLwfDTEp7G6UEYecmQ4cJY9vbXEMPAkoNkhcFpzEOA8xLyr3_CQeyw_R5goU2R3PMaO4PV2ZrTJu1FIq_KnyV_Q==","created_at":1799074846,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_af8e3d1e-7fd9-4453-8897-55c4740d7f7b","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null},{"arguments":"{\"name\": \"checkout\"}","call_id":"call_kwubawj4","name":"get_service_status","type":"function_call","id":"fc_call_kwubawj4","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"],"additionalProperties":false},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return one service status","output_schema":null}],"top_p":null,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":319,"input_tokens_details":null,"output_tokens":38,"output_tokens_details":null,"total_tokens":357,"cost":null},"user":null,"store":null}
version: 1
