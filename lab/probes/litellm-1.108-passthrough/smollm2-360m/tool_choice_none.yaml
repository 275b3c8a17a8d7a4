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
    timing: {first_byte_ms: 23363, total_ms: 23363}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_YRWrbS1WHZGVVQaTEurgMlfRyTCPACfoMMkmcC6OQBwO-ZqfrgABfnYumYDzJdTH2eXxpwYcyhc_gb0tkd9egTzzNMTNlEvZurPRAkZZan41D0oSvUsw80n_gEQng15p2qvWfW1BQzo3WAARXHUdsDLXeMnbzGw9kLUiDZ39VanTJLNCpWJVZfxYjPlyw37jZuBXoLJs0KW8-lCN0Di0fLzZuz9yNF-Jwa6i3yGkMz-op0-BflD0TQT7KGNM895DWZ-Habsm5i9mtx6LcIpGqRlJMcEG0F5eYp2I2f0tHaDno8DVKj8SNsYN82yQGWuh-MgxWhrlFLN38-F6hy6DsPG3cJqBXGMmSILus1rnCuaMLsO_i3YKptsjdVNOyskquEW_P6zH","created_at":1799074550,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"arguments":"{\"name\":\"checkout\"}","call_id":"call_ska0dnxi","name":"get_service_status","type":"function_call","id":"fc_resp_698818_0","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return one service status","output_schema":null}],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":319,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":38,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":357,"cost":null},"user":null,"store":false,"completed_at":1799074550,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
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
    timing: {first_byte_ms: 4991, total_ms: 4991}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_iUIe2muocwjakeF9n9p2xYUu9T1n3ePuPzWYAMQc50aoXB6sPfKS863HVv68Y5H3wvSqooKV-Owe98_RUtYdlV-Ljs1cwJ91NAwGh5jjchL7cxBQif5HmtHlBfn1Y_GaeTen9qd0QOdqkclL-XEHeBxs-3SMmFeX9B1CpUonz4Wz0bOHtIrRD9PXrOb8Zqexayxvr9p64Cg5hFqZc2_RPfDnTHl2LDHBtNlFquJg9nADOX-fDj_7Ij4L9kjXQL3aa3JpjwtRCpZEXMVYqNdhdOVWUX1i8yQ0yJIYJ-ybOqxJOp3Y1P7kkuaKhFEXUEmZ0oGL3R05kcUZ-cVnR6Oud0VnPVSI63SnYSxRkOOM0Zyrt36YGCi75_-NxOL-xKI_HV3v6M9Y","created_at":1799074555,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"arguments":"{\"name\":\"checkout\"}","call_id":"call_5pb3tb5n","name":"get_service_status","type":"function_call","id":"fc_resp_234854_0","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return one service status","output_schema":null}],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":319,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":38,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":357,"cost":null},"user":null,"store":false,"completed_at":1799074555,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
version: 1
