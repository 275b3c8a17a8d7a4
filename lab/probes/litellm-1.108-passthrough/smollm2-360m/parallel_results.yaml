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
    timing: {first_byte_ms: 1838, total_ms: 1838}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_p5l9qtaSg4-kFZYmQQdeLgvHoTF4Gr3M_2qLJ24jpil3ffmIPiUNSnn2z4Ge8UW_nWDcTrIJt3nwDX9Dbj9lN1yyjhGwj7TqLCQBCHhOLOWwdrqyqB9l2IvuHXo4gpk0X-GnIdgxtWC2eOkKL3V9fgvrwndtVGQeIK1uJSCJcpCgh7MNJCvWfdhXCPg-PxwAwsYEgeUXSCvnJFruwItzqpBM9sEvWUBR9gkfW68H75GKvPS0SBwAcIzaTi5K65JEBU1XRpSTQp5MoaNDzmqbZbG1kKWbIgS-CjdBlxY0YlgoY-nX6gliHxqDOUoPXDHTdANgkwkhYePHpzIxCRTyHU-3lzhGyMv7urFzxJTZXKH1ve3q9uBpHtvpq0aRXnzAeCZ-uOnd","created_at":1799074668,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"id":"msg_952853","content":[{"annotations":[],"text":"The checkout status is \"ok\".","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return one service status","output_schema":null}],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":91,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":8,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":99,"cost":null},"user":null,"store":false,"completed_at":1799074668,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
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
    timing: {first_byte_ms: 7705, total_ms: 7705}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_fIotNFonM8WlULekyoibwVXGLOX5ZEI3wV4iLBshq0n1_3SfV7JwjjSUsmaOW565opb_izqB2f9tlSqMKHACBcChk77RGNLb8OquLHKn9M56C3mF4ZNPVA5jgHVEqJfVBhWL87mIi7anPZY3iBzH007kd7TJoLH-pQcNmDyAf69qX0kdrp16jjOcdMA_B9yBjjzsxZleuSRtUdr7j70lSsiYDzmLcAAqxXvIZh70am4zEqVk7Gauh6dzOKUe2SQNxVfmTrQ23AMqpgT1zeUfZwz_CJsRX2_k_oKRLFpZLN8caPASzOMzkY0TIjWxRvwa1OQERiqqfMquhsaXTsyVnymhNxVUeRIPFtmEzI6w0mKlaBv7FEN8HXiyBkmG1LZuThsCP7jo","created_at":1799074676,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"id":"msg_68660","content":[{"annotations":[],"text":"The service is slow to respond, and has been delayed since nine this morning.","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return one service status","output_schema":null}],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":152,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":17,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":169,"cost":null},"user":null,"store":false,"completed_at":1799074676,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
version: 1
