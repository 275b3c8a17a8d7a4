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
        "input": "What is the status of checkout and payments?",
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
    timing: {first_byte_ms: 21535, total_ms: 21535}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_Xg0g85b48-a4HlSNWVddcfwYx7loR9ZuV-Ln9aCBo7ugtQ9vuB32dSAzJBW1MoX2sQPK3_9qzjdc79h-DDVF92_uYU-5nd4x0A5CQ4qknaqLCm6PaoAYYJZpY30ZZBbTfc4SYoSldlbJvvjAmgwZ0MknZB3DT5pR-k6a1F8UViXobvpVO_iECo6KcUUlVe5E4bw9x8mOCYm0Ole9_FCM9hic2G83mdhaiOMxfA3B-g5hZy47nIe7Y7VCJRn9pnwSsaqkhreEbR_UkWZljDAeCSG1XCT5tfa5nWV6vlr9JQW4zuh9vN-5VtoxCf_nOsaPPuMRB6--_5oDbOPLD8jiyGLalbKjzaM41yrEF95S2JP3EJbwzPIMi9WktSyNfKK_iZrQSZIE","created_at":1799074414,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"arguments":"{\"name\":\"checkout\"}","call_id":"call_4sfipjf6","name":"get_service_status","type":"function_call","id":"fc_resp_340428_0","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return one service status","output_schema":null}],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":321,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":38,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":359,"cost":null},"user":null,"store":false,"completed_at":1799074414,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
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
        "input": "What is the status of checkout and payments?",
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
        "parallel_tool_calls": false
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 24083, total_ms: 24083}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_ZdlXAl8ZRB-mjHJ59w4DR02dHRcvVKb0a-RW66EM2vlWaJISsaQQo9XfWnyMOimFTcZGDUc-5JlllsIhKknZG_kLnKC4iAIJ-Oma2xWv8a8CET5dCrPMoblfU4CmwBgzeJeqoz6F_9wjmlKBdwj-rpegtE4oGN7t68akdP0O3cclXS-t4rivWSoV7_M6B-GWSoWKADGeveyiZvh-gHZz59Z2Ilhiz1Mde6dmzQqprXJWiUNb3O1vqJsI9E16B7wQ-jJ9rsTup9SayyWpo1SA2unpQ0FCJdPW--ieRSCMBolgu2RVWELXxiXcCCMNHJGDPxDPFOw4sb8xZ5wEw7EaNiKFQNB_Xatu0VqgilmgJziRfY3p0M7nISeXMNIxTOa7GRqis1Xs","created_at":1799074438,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"arguments":"{\"name\":\"checkout\"}","call_id":"call_7eg6h66l","name":"get_service_status","type":"function_call","id":"fc_resp_387439_0","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return one service status","output_schema":null}],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":321,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":38,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":359,"cost":null},"user":null,"store":false,"completed_at":1799074438,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
version: 1
