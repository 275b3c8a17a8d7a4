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
        ],
        "tool_choice": "auto"
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 2903, total_ms: 2903}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_6oVrQ-y-0bA9T2v9fyWT69kOzYRAqhjsXaNeq7cMjKn-X-3-pvk7IIGuPZavaV-mNHtYz6hWk58fF68zrSFl1rdrSNY-3v7Z7vUcWAr1v0HhzOe1YiIbMhILrl89Fm98uT6NIPcssLFjknL4aoqc4Z82ZHXcjD9TGdCNI8pFgu74YYOPAMkhNje5-lSTyC8G7blxf7H29s7hnm8e-Wr1PZU-roBmEWaZ6zMIqdzDLrofShwhr-A1Se_0VWmrEVeYEexA2BrEP6atBOLstqjqAzxW9VkrAdYtnew7jVAdJxxrnUVqGyDBonOuuy9ZtznFsLzdmcRY8l0LqIkT0utHALd4EUbidBQ2wBYskTKutpfeNIF9JNSRBJ-3AWSp0NuC1SmBk1iHz8AWoKDmS-ALmisWVWQR7YVtsYQ4YF3ibGeKnJQJ3viYgNPoGy6v-vonXN1daupq_b9rew==","created_at":1799074871,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_39ecddbf-3409-4ba9-917d-df9fd758f057","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null},{"arguments":"{\"name\": \"checkout\"}","call_id":"call_a7ca3zff","name":"get_service_status","type":"function_call","id":"fc_call_a7ca3zff","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"],"additionalProperties":false},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return one service status","output_schema":null}],"top_p":null,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":319,"input_tokens_details":null,"output_tokens":38,"output_tokens_details":null,"total_tokens":357,"cost":null},"user":null,"store":null}
version: 1
