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
    timing: {first_byte_ms: 4247, total_ms: 4247}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_I1hnTJbm5F04nOusqR43LbGRaW38tamakrApvhFHUghgHoZEY1TOgZXRXqsklaGWk2HZRh97D0B1iIhO1K-beMYHOGG_HDC4gDIY2h9OLbzov2qj4rh_KFEGhYIZSIsbGTnxFwDtG-qW4HSlxU-ONUIvTu3TWQ5s3K7pGSuvpfHioPG92vhPorzV2elXEgItWEJfRQ7y1XWW4_28BDbnyUzzx66sYCoy5CnCUFCS9_O320oMWYmM_OKiSrcKHx09KbycZ0XZlTIbmQo189KgQfkMInDXfikJH1fofGURJlIndE-vcg_qN2Nr5x_UxwbTqWHPnyrzvy8mZJFMuJA7ptgkTJSChxHjRU05aF2VpnkJmsNBBdC56Pq8ZgXG-PAvk8ax-f1nm9ZH3e4xOwfSS-zxZ5uoFgNIuDfgA8FSrEk-QfTXf8baDQ8pydfBqAgSqZ0f7UK3m2Akbg==","created_at":1799074861,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_5885c43d-f79c-4b27-9f1c-e6fed6aab6d5","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null},{"arguments":"{\"name\": \"checkout\"}","call_id":"call_euz42079","name":"get_service_status","type":"function_call","id":"fc_call_euz42079","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"],"additionalProperties":false},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return one service status","output_schema":null}],"top_p":null,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":321,"input_tokens_details":null,"output_tokens":38,"output_tokens_details":null,"total_tokens":359,"cost":null},"user":null,"store":null}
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
    status: {code: 400, message: "Bad Request"}
    timing: {first_byte_ms: 40, total_ms: 40}
    headers:
      x-litellm-version: ["1.108.22"]
      content-type: ["application/json"]
    body:
      string: |-
        {"error":{"message":"litellm.UnsupportedParamsError: ollama_chat does not support parameters: ['parallel_tool_calls'], for model=smollm2:360m. To drop these, set `litellm.drop_params=True` or for proxy:\n\n`litellm_settings:\n drop_params: true`\n. \n If you want to use these params dynamically send allowed_openai_params=['parallel_tool_calls'] in your request.\n\nLiteLLM: model group 'bridge-360m' failed with the error above. No fallback was attempted.","type":"invalid_request_error","param":null,"code":"400"}}
version: 1
