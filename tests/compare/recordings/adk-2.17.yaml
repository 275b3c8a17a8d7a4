wirepin:
  format: 1
  server: "127.0.0.1:11434"
  model: "smollm2:360m"
  date: "2027-01-02"
interactions:
- request:
    method: POST
    uri: "http://127.0.0.1:11434/v1/responses"
    headers:
      accept: ["application/json"]
      content-type: ["application/json"]
    body: |-
      {
        "model": "smollm2:360m",
        "stream": false,
        "input": [
          {
            "type": "message",
            "role": "developer",
            "content": "Use the tool to answer.\n\nYou are an agent. Your internal name is \"ops\"."
          },
          {
            "type": "message",
            "role": "user",
            "content": [
              {
                "type": "input_text",
                "text": "What is the status of checkout?"
              }
            ]
          }
        ],
        "max_output_tokens": 64,
        "temperature": 0.0,
        "tools": [
          {
            "type": "function",
            "name": "get_service_status",
            "description": "Return one service status",
            "parameters": {
              "properties": {
                "name": {
                  "title": "Name",
                  "type": "string"
                }
              },
              "required": [
                "name"
              ],
              "title": "get_service_statusParams",
              "type": "object"
            },
            "strict": false
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 3350, total_ms: 3350}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_60045","object":"response","created_at":1798914810,"completed_at":1798914810,"status":"completed","incomplete_details":null,"model":"smollm2:360m","previous_response_id":null,"instructions":null,"output":[{"id":"fc_resp_60045_0","type":"function_call","status":"completed","call_id":"call_6b01cta1","name":"get_service_status","arguments":"{\"name\":\"checkout\"}"}],"error":null,"tools":[{"type":"function","name":"get_service_status","description":"Return one service status","strict":false,"parameters":{"properties":{"name":{"title":"Name","type":"string"}},"required":["name"],"title":"get_service_statusParams","type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":0,"reasoning":null,"usage":{"input_tokens":319,"output_tokens":38,"total_tokens":357,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":64,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
- request:
    method: POST
    uri: "http://127.0.0.1:11434/v1/responses"
    headers:
      accept: ["application/json"]
      content-type: ["application/json"]
    body: |-
      {
        "model": "smollm2:360m",
        "stream": false,
        "input": [
          {
            "type": "message",
            "role": "developer",
            "content": "Use the tool to answer.\n\nYou are an agent. Your internal name is \"ops\"."
          },
          {
            "type": "message",
            "role": "user",
            "content": [
              {
                "type": "input_text",
                "text": "What is the status of checkout?"
              }
            ]
          },
          {
            "type": "function_call",
            "call_id": "call_6b01cta1",
            "name": "get_service_status",
            "arguments": "{\"name\": \"checkout\"}"
          },
          {
            "type": "function_call_output",
            "call_id": "call_6b01cta1",
            "output": "{\"name\": \"checkout\", \"status\": \"degraded\"}"
          }
        ],
        "max_output_tokens": 64,
        "temperature": 0.0,
        "tools": [
          {
            "type": "function",
            "name": "get_service_status",
            "description": "Return one service status",
            "parameters": {
              "properties": {
                "name": {
                  "title": "Name",
                  "type": "string"
                }
              },
              "required": [
                "name"
              ],
              "title": "get_service_statusParams",
              "type": "object"
            },
            "strict": false
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 5125, total_ms: 5125}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_183564","object":"response","created_at":1798914815,"completed_at":1798914815,"status":"completed","incomplete_details":null,"model":"smollm2:360m","previous_response_id":null,"instructions":null,"output":[{"id":"msg_955423","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The checkout status is \"degraded\".","annotations":[],"logprobs":[]}]}],"error":null,"tools":[{"type":"function","name":"get_service_status","description":"Return one service status","strict":false,"parameters":{"properties":{"name":{"title":"Name","type":"string"}},"required":["name"],"title":"get_service_statusParams","type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":0,"reasoning":null,"usage":{"input_tokens":109,"output_tokens":10,"total_tokens":119,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":64,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
version: 1
