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
    timing: {first_byte_ms: 1923, total_ms: 1923}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_O1F8fla_vGMLd3y4rdy9nCHITfu9TX8harLf8FPM7XWNkukwRJqCJzFa4dNAEI-Jz5-HyX-qvD8Ugou44pxLPSqMTajGT_h56cR_704aQwFB_68di4UDAsQX2Cy1n-bC4P6baItG93ckfGVZO0V1oPPCvPRAvZCpFwT843gJcr8psGhP4XiEHu_olzLuCZUbQYVZ15PZHERfX-tATmwM6Ke662dOScghwYjmfQWWM-hV2UoIFDst1jeXZ0OqVFeTaiISBsxD2aVQT9PvfW6OjFOb1pi6u53YjrfzLYCyUasAJGGK8OJG2uC_BC7voRUn96qpGCQ1_eY_bLBBA3bEmQmvt9zQVPVhEHFrf-Hsa7kDqD4cChr4eobcDIFNu8Fu-pbKWbodqhRRshH9-ZJsatEjUhBR90fqM5Iqq61WE_eqCVKK94jtgf2h_Dy93PgRUNpBioVpcP9CYg==","created_at":1799074873,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_8a090bc1-5a6f-4ddb-b3ec-2074d2df8bd6","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null},{"arguments":"{\"name\": \"checkout\"}","call_id":"call_1omu62ob","name":"get_service_status","type":"function_call","id":"fc_call_1omu62ob","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"],"additionalProperties":false},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return one service status","output_schema":null}],"top_p":null,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":319,"input_tokens_details":null,"output_tokens":38,"output_tokens_details":null,"total_tokens":357,"cost":null},"user":null,"store":null}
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
        ],
        "tool_choice": "none"
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 1742, total_ms: 1742}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_RQZu7WTSmAEdEIw1tgha2NO93cdbGopghrkUNBJ3BXzICXUe-GQZA36pJjmx2Daf1uiw4tXWYLjHWs_32rJDSK7IQ0GtPOAtXKRgk8IoYIeShBRSZ-YRLjuAwn-misDBYdSHyrMOWlvf-fpvChaq1ChMEVdISEJ1u3Weg0CgQhI8T9oAqht8a7hVHYWKICOcK98eY54CRWG-cbCByQNKYObBK_jo1EybuazvHA0vxI5O5nLriQxI9lnX8p8n44vW7gf0a3y0qLFtlyFywc3-YcyEEhcTrmjtwqHlqcs4WmNqVYyW8hMrCtlpRDkUxEeXu-3OBTB5NMDSjtxC-oTDd2E-8ygyxaQ9Y5TqSn2UVYiy-60RCsaAm6Hb-Y4jwlqrrjWXTKCG0AnofQMJLm93KcSpaxdqJ3Ea5EqAGYdLwJTlHOc9LYEp7hMTOMWGdPu6liEAVBm9sDR5pw==","created_at":1799074875,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_edf91e4b-b7eb-4319-9c2d-b99d1940a2ab","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null},{"arguments":"{\"name\": \"checkout\"}","call_id":"call_o3eoegda","name":"get_service_status","type":"function_call","id":"fc_call_o3eoegda","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"none","tools":[{"name":"get_service_status","parameters":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"],"additionalProperties":false},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return one service status","output_schema":null}],"top_p":null,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":319,"input_tokens_details":null,"output_tokens":38,"output_tokens_details":null,"total_tokens":357,"cost":null},"user":null,"store":null}
version: 1
