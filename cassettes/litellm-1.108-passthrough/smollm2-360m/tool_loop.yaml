wirepin:
  format: 1
  server: "litellm-1.108-passthrough"
  model: "smollm2:360m"
  date: "2027-01-02"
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
    timing: {first_byte_ms: 1298, total_ms: 1298}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_kmmTepLVqzVw3uBHmOijWMZMdWUfB2yPovDkmxbL7lrYKPOPybCEcbFDATWQliOAzi9PxRaRrVRr3yd7lew88vJyWLkevknA0pX1-O9ccTFG8Cv7ztnEgokdPkgwlhAdK8K5RJqgDtGat8etUl7Aq7P1sSZ59EwpcC4D1nAh-FgbCGvm_oxE_AP4PXvQ6h9lE3ScZQ-Hc0sPywG2CVkw0f1ZbKSKOOMr2LfR2SmLOHFWkwwhiFYmxI7Fp5Tw2O6pXitMgZIcbEyI3dJtWy7DbZGUO9d-C5ynAwiYVbRHwvm4uQIkwWBda0CE3lp5gILBos8EWSWHnV9ro0onlG1IiAYpj6ALvAQqz0ytDAByBloQSPNTHdO2XdSDEgp98BjlaYuTdY4p","created_at":1798914239,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"arguments":"{\"name\":\"checkout\"}","call_id":"call_jgi4mo0z","name":"get_service_status","type":"function_call","id":"fc_resp_984627_0","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return one service status","output_schema":null}],"top_p":1.0,"max_output_tokens":null,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":319,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":38,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":357,"cost":null},"user":null,"store":false,"completed_at":1798914239,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
- request:
    method: POST
    uri: "http://127.0.0.1:4000/v1/responses"
    headers:
      accept: ["*/*"]
      content-type: ["application/json"]
    body: |-
      {
        "model": "smollm2:360m",
        "input": [
          {
            "role": "user",
            "content": "What is the status of checkout?"
          },
          {
            "arguments": "{\"name\":\"checkout\"}",
            "call_id": "call_jgi4mo0z",
            "name": "get_service_status",
            "type": "function_call",
            "id": "fc_resp_984627_0",
            "async": null,
            "caller": null,
            "namespace": null,
            "status": "completed"
          },
          {
            "type": "function_call_output",
            "call_id": "call_jgi4mo0z",
            "output": "{\"name\":\"checkout\",\"status\":\"degraded\"}"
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
    timing: {first_byte_ms: 1121, total_ms: 1121}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_PjBH7kBjhzvaBdt7yZQPyqch8mq5IKBQMyl0QiqQZiY6dX0MhK0mivxkalfcnPgMm2AenQG_QyvOswifOCJoONtVnA4gAO6aTxyHBSLBohew-2i5xw7CuBj4CEoJNPMcbkIzPdmklc5_grTF5XPedYyo7WOkrtcHq81wlh8-1X2oCq30tYrAhvqy4ZpLI6cXmCZ1sYanIvHcOccT98AAnvQV3-7W2DLJBMk78H7teHgUomL3euUMM_g-LbrxuUS8QWjXkQFNBSZ23F2NjRDiylD4nZNwohkaOEWVRHKahJ1uVwlBG1bmoS2-5l_IS92mBgiQUyPkVz3AooeA7JOb0eKRRxvfAvj-p-xle8wMMADwalR4S5p0dpGtzKQel_K9dk1I4Ssn","created_at":1798914240,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"id":"msg_678406","content":[{"annotations":[],"text":"The checkout service is currently in a degraded state.","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return one service status","output_schema":null}],"top_p":1.0,"max_output_tokens":null,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":103,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":11,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":114,"cost":null},"user":null,"store":false,"completed_at":1798914240,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
version: 1
