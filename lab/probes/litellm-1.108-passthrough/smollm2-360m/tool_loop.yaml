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
    timing: {first_byte_ms: 19850, total_ms: 19850}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_1JPgPyPphGYbcI_0MEqqCI2cQijVca0J6f0ijPJiTXiL9mvb8WFtAU78khm65ktuHEJbFUwmZhSo_DSB8nczSzS5YLvjDVEIyIyM7VBVebBahM_27tnof9OZ0-z2w-MHEsrcBxWgUabMECLxRwgE2Ubi0UE3G8W8dnLrvcsII7jy0ErUGF5UrPAcHEkUFprqp431qRceXE4myl_4EzXsQ9V8PaCKmDm6-Oi46ShnTXdufiwNkCpGiJXCNNBBMLap7Y5EPVxpOWAv74sqyReOkUsPDo8UQZoeiQg67OwjAZKf5zhIigH9-6N_qnN1j2zQzYaBezTU03s0jG_92G2RSn997Hu7gcnd0WC2C6Vg8GM9lfMMEcnTJlPHaTSs-SbPNUjjCO0U","created_at":1799074286,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"arguments":"{\"name\":\"checkout\"}","call_id":"call_79ep77xs","name":"get_service_status","type":"function_call","id":"fc_resp_762000_0","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return one service status","output_schema":null}],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":319,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":38,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":357,"cost":null},"user":null,"store":false,"completed_at":1799074286,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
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
            "arguments": "{\"name\":\"checkout\"}",
            "call_id": "call_79ep77xs",
            "name": "get_service_status",
            "type": "function_call",
            "id": "fc_resp_762000_0",
            "async": null,
            "caller": null,
            "namespace": null,
            "status": "completed"
          },
          {
            "type": "function_call_output",
            "call_id": "call_79ep77xs",
            "output": "{\"status\":\"degraded\"}"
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
    timing: {first_byte_ms: 10682, total_ms: 10682}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_ZCB6uVtjQ4bLZ2FWsBnm9XgKVWYHRCni58w2cf-YmYoQRAUZkO6UB2Y8nFl6AluFkl3PCrevYGEWD6tPsnSFV3YDdhTUoUhoXhyHoQPoCeP-aTGxNWILr2dYEw-y-5ue0Gv4KF46A9D7PwpTR8hRSn9vNhQZ5EtcWXW0LIq-hszn7sP_pb1A5GktJKDsaS4lo5CmfznV-P3_yk7qXANK5uXOJO1CcFXY02ftczXAoHh3szFEObxMsAfckeV0ytnAG8-5GbRQD67uWd0VOUJ7Rv6iIuF1HfV-VRxmWVdJRtUwrqbhwx9gjZb0Kr_XZy0iMdKlYzxBjr9zduyjQMiPJiNbGo1u0yh9MpxGQKHtxwHbLLMWrC6mpJkE_9vS-O9qRSR7Waee","created_at":1799074297,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"id":"msg_282543","content":[{"annotations":[],"text":"The checkout service is currently experiencing a degraded status.","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return one service status","output_schema":null}],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":98,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":11,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":109,"cost":null},"user":null,"store":false,"completed_at":1799074297,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
version: 1
