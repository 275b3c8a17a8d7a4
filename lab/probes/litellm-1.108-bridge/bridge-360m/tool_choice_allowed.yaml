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
          },
          {
            "type": "function",
            "name": "get_incident",
            "description": "Return one incident by its id",
            "parameters": {
              "type": "object",
              "properties": {
                "id": {
                  "type": "string"
                }
              },
              "required": [
                "id"
              ],
              "additionalProperties": false
            }
          }
        ],
        "tool_choice": {
          "type": "allowed_tools",
          "mode": "required",
          "tools": [
            {
              "type": "function",
              "name": "get_incident"
            }
          ]
        }
      }
  response:
    status: {code: 400, message: "Bad Request"}
    timing: {first_byte_ms: 96, total_ms: 97}
    headers:
      x-litellm-version: ["1.108.22"]
      content-type: ["application/json"]
    body:
      string: |-
        {"error":{"message":"litellm.BadRequestError: tool_choice type 'allowed_tools' is only supported for azure, litellm_proxy, openai, got custom_llm_provider=ollama_chat. Send only the allowed tools in `tools` with tool_choice='auto' or 'required', or set drop_params=True to drop the tool_choice, which lets the model call any tool in `tools`.\n\nLiteLLM: model group 'bridge-360m' failed with the error above. No fallback was attempted.","type":"invalid_request_error","param":null,"code":"400"}}
version: 1
