wirepin:
  format: 1
  server: "127.0.0.1:18080 (llama.cpp)"
  model: "smollm2:360m"
  date: "2027-01-02"
interactions:
- request:
    method: POST
    uri: "http://127.0.0.1:18080/v1/responses"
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
    timing: {first_byte_ms: 2632, total_ms: 2632}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"completed_at":1798915062,"created_at":1798915062,"id":"resp_8QD9SiVJe0Ter2eLoHpcN3anaKxwE7Wj","model":"smollm2:360m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"name\": \"checkout\"}","call_id":"fc_CQNBDGOmeV4vCvk1s0TBKM0on2yT0hVT","name":"get_service_status"}],"status":"completed","usage":{"input_tokens":301,"output_tokens":34,"total_tokens":335,"input_tokens_details":{"cached_tokens":300}}}
- request:
    method: POST
    uri: "http://127.0.0.1:18080/v1/responses"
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
    timing: {first_byte_ms: 2742, total_ms: 2742}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"completed_at":1798915065,"created_at":1798915065,"id":"resp_1dNcOX24g72IVjjGS5uhwS6ZPueE445g","model":"smollm2:360m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_call>[{\"name\": \"get_service_status\", \"arguments\": {\"name\": \"checkout\"}}]</tool_call>"}],"id":"msg_lFtnq2Uu6qKe3VZyOMTebbzTVDnokkWW","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":301,"output_tokens":34,"total_tokens":335,"input_tokens_details":{"cached_tokens":300}}}
version: 1
