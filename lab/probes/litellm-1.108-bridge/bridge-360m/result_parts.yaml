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
    timing: {first_byte_ms: 1491, total_ms: 1491}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_CyTdkTdq-Qc2beGbJIU50VYWiGx18zWNOHu32CZqre7CkY1lioYhhPERSAFBQRrhb-PpL5NHolQpWOYZe7gUbcMBQYwUU8BMgTc8K-d0GOEsGK4I9yKRiPxi8jJQTkWkdxwYZyICn25Hir7p0sCJrLns-mLgbPinWpuwDPWaO3VHQmsPQ2Ll8HgfNBdoxA_jAcrYLnqatlVNCzG1ROpMyTQV5do77OhiaiM6WouLDdyumKg2vpSUKD7JeG0vUeL_do80430J6SaY6V1l2PZ8RXPRj-rMOPiZMO-NBdQEXw25reZlhoiP5T9pVQnha0clguNivfegncowujxZuWjQCPW9uSPn73SRTXyPlP5Z3gXcGJcUvBbMx4iZhCeivC93h9V8Dt-VVqSrs0muYqBn21hQ1OWEVCNZ6zSI8F2vJtMHj3dYBj1ZZ4NqfZjIDCcgS1FJxx7W-XLsVw==","created_at":1799074893,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_e0ca8038-6468-48ec-86c8-89784fd80352","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The checkout status is \"ok\".","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"],"additionalProperties":false},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return one service status","output_schema":null}],"top_p":null,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":91,"input_tokens_details":null,"output_tokens":8,"output_tokens_details":null,"total_tokens":99,"cost":null},"user":null,"store":null}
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
            "output": [
              {
                "type": "input_text",
                "text": "The service is degraded, and has been slow to answer since nine this morning."
              }
            ]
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
    timing: {first_byte_ms: 927, total_ms: 927}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_KmIKG8mSmRklOyMMPq8lEtjnpz9VgDQBVdZeC0KRH14DmKyGYSVwEc9erqPMkpYv35z5JNcNDqJxY8kZ1HmNSkOIgh7ehTLIeiYKO7hrUQUEOisU__or0qpDeG5MlOPJ3GYaPbBAMf72rVbgXHJPSSsGoCcnTW1UncRpotAgoHmsQPrxtmOryqTxPDKBv4TKb92cOOClcdv-0Ttf83SYdBHSZrWlkzSBwzPGnIYIDdPplbOiNDNCENQrNV6vDRT7fVYkwheEs-VeTAPQm-qTBMM3lonmVU53bmRUoFkxFPjW-8W9b1nVb8u9dZvcXcIpU4yzygrH9FfzvDrqwwlxsqmlN4PPIV8OJQP_lo3l3y2DSsSKTSp2hTEuurM2pQ8g4jNKKpOOUZ6M70x02MOIm_vt2wlhnMnSeL5MNFkxUb13nn1p971SllN0RvNcTVbk8wpLunUmplCrew==","created_at":1799074894,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_9072a5af-1362-4179-a926-3a25c4e6e36b","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The service is slow to answer since nine this morning.","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"],"additionalProperties":false},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return one service status","output_schema":null}],"top_p":null,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":106,"input_tokens_details":null,"output_tokens":12,"output_tokens_details":null,"total_tokens":118,"cost":null},"user":null,"store":null}
version: 1
