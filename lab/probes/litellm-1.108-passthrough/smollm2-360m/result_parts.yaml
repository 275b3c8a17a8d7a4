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
    timing: {first_byte_ms: 2775, total_ms: 2775}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_xsD8Pk9N8PTR4Bw09ZT8qE7onRmUa-8c8rXeLm4Mbk0Gj9lXTtTeosQrHV7tU1g_1voR4eV-3ETQPqwICI4keun0SKc8KQ6_sHOdnTAo6WWZ8lrBUxlbRuHiBnV0HX4051Okw68dcrJPJFY-oIzJbV0ZS-MS3z64dRpAc1EbdnCl29yQGUca-3PPr3rlT0cENZXJLmny7rRHZDoRjuBBT6JY7ENDL9YIAtRD-8a9elMTBNUY_wyl1X5aJaDBJ6z96UXVR1FlnDTZrLxpdHdJnmT_6G8tl4lRReoTnThLjU71DheMoUnw7sRfcek3XqbFZ_gYTmsNOnZ-lS7dofxtfgb-9ep-jmvU6YTbeLIlvPxBacr3anaT0GAYwZrIqVGjMR4DSlJY","created_at":1799074657,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"id":"msg_543124","content":[{"annotations":[],"text":"The checkout status is \"ok\".","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return one service status","output_schema":null}],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":91,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":8,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":99,"cost":null},"user":null,"store":false,"completed_at":1799074657,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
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
    timing: {first_byte_ms: 8871, total_ms: 8871}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_6jpyCHaijLYFoAg9_lo_w6RLaIn7Zf9H5SgLpcM_djwNadYs-tvxtEFcGr8ZGXrzERmdrGNZBSDyJV5V7wSMbSw6MDFzyCK4ZN-PYIQGQjChWalO8Ls09ko_VNh-NS--NlOw0BsLrF9R8YHq0CiL7Yn0Zx2TLIPlMm4yaBcdmNe7yiQkaKoov453D6W2sFUBlyi6E4qYQnO8SZflZvqjkZ_zsCm_sHyiMN14XTz6UryrmRQZwp8J06gLt0SjOzeWM6Io3CxMmqVFnRAOKj17BRQ3FKjv9OJzsdQICb3s5eFqSahT2ihZ74F3G4wtqSfZSqUoaknA01rWaB7CDXdtXjWrDw3RK-XJ2dK7Zc4792NDrhoLbh2iWlPSxeuG4m3ORzpoMMaR","created_at":1799074666,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"id":"msg_126399","content":[{"annotations":[],"text":"The service is slow to answer since nine this morning.","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return one service status","output_schema":null}],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":106,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":12,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":118,"cost":null},"user":null,"store":false,"completed_at":1799074666,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
version: 1
