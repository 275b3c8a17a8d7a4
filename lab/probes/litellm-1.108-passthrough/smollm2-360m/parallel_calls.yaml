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
        ],
        "parallel_tool_calls": true
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 24362, total_ms: 24362}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_MeHXLmBCJvZFFXjR7jJzbnJHlxaoxm33jJLeFL7rHfd5IzWsaqnR76t34ldo0rNfhGI96qLQm9TyIG1pnr4EP66dfMfkiNAyDYrQm2RMLdGw1GSFw432CD1tZ8nRriPqXXP6LQMCqsEG4MJGYXKn6rf3joPbUsUELca9oAavv45Cq-pZ1yaefcx8Eaj-02SmHiTYWsUR7BHyvCGeRnrkC5ssidttaNKEHLgzpC7nfBb1c0IdewCrsLCYHVDFTX2fnN60PRCdvk-9W3LRS69aL3HRo3svpOyxnvXFEYEKk7GlpUViu5uuHvb8r0Br1V2qK5k1xnRJtB1jHDBIs0_CgNJJD48HHVo9GIT-GyHt9QcI3BEh1LBWOx38Vx36me08Hi2RA_Ec","created_at":1799074354,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"arguments":"{\"name\":\"checkout\"}","call_id":"call_yhwlf4bd","name":"get_service_status","type":"function_call","id":"fc_resp_946829_0","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return one service status","output_schema":null}],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":321,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":38,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":359,"cost":null},"user":null,"store":false,"completed_at":1799074354,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
version: 1
