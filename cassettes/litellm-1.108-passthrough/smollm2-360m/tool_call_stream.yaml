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
        "stream": true
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 3866, total_ms: 4080}
    headers:
      x-litellm-version: ["1.108.22"]
      content-type: ["text/event-stream; charset=utf-8"]
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_QU-d2JSIrtAQyKEV6nnYXZ6U4A3umlJdoOTHCTqa6EHsWG2feOszEmaPHcvf72Y7fFzhUl2ZGiv9DwpQd79jkPvAjwPLlXiNQuTJJKc666sOn5RypxCwjDkYIB_U9aUJ615n8VEosUEWiU9UydZLW878t4-thjWHEsaSK8JVXRXrTHMKuid8aFQ7RpHcdeX9mawSD4d-04rfEhHAKGV0U4FG5utY8ApHN28FsKT2PKc0vO0QXUGBiPSedt7fbLRQsUSWpVOXsUKHf6PoJUewGcYsHpxgjJGqrCmprU1-S7MJ0Pqeyh5YTpnt5JPCIf3F8v1NW9Ezgka3mLtzk7wAYKjJFF_kd_vaaSATss5dwXf-mogJ4VKFB7i33wR2cMrW0SEEqgKB","created_at":1798914244,"metadata":{},"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"type":"function","description":"Return one service status"}],"top_p":1.0,"status":"in_progress","text":{"format":{"type":"text"}},"truncation":"disabled","store":false,"background":false,"frequency_penalty":0,"presence_penalty":0,"service_tier":"default","top_logprobs":0},"sequence_number":0,"model":"smollm2:360m"}

        data: {"type":"response.in_progress","response":{"id":"resp_QU-d2JSIrtAQyKEV6nnYXZ6U4A3umlJdoOTHCTqa6EHsWG2feOszEmaPHcvf72Y7fFzhUl2ZGiv9DwpQd79jkPvAjwPLlXiNQuTJJKc666sOn5RypxCwjDkYIB_U9aUJ615n8VEosUEWiU9UydZLW878t4-thjWHEsaSK8JVXRXrTHMKuid8aFQ7RpHcdeX9mawSD4d-04rfEhHAKGV0U4FG5utY8ApHN28FsKT2PKc0vO0QXUGBiPSedt7fbLRQsUSWpVOXsUKHf6PoJUewGcYsHpxgjJGqrCmprU1-S7MJ0Pqeyh5YTpnt5JPCIf3F8v1NW9Ezgka3mLtzk7wAYKjJFF_kd_vaaSATss5dwXf-mogJ4VKFB7i33wR2cMrW0SEEqgKB","created_at":1798914244,"metadata":{},"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"type":"function","description":"Return one service status"}],"top_p":1.0,"status":"in_progress","text":{"format":{"type":"text"}},"truncation":"disabled","store":false,"background":false,"frequency_penalty":0,"presence_penalty":0,"service_tier":"default","top_logprobs":0},"sequence_number":1,"model":"smollm2:360m"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"arguments":"","call_id":"call_v5dds2i1","id":"fc_859296_0","name":"get_service_status","status":"in_progress","type":"function_call"},"sequence_number":2,"model":"smollm2:360m"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_859296_0","output_index":0,"delta":"{\"name\":\"checkout\"}","sequence_number":3,"model":"smollm2:360m"}

        data: {"type":"response.function_call_arguments.done","item_id":"fc_859296_0","output_index":0,"arguments":"{\"name\":\"checkout\"}","sequence_number":4,"model":"smollm2:360m"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":5,"item":{"arguments":"{\"name\":\"checkout\"}","call_id":"call_v5dds2i1","id":"fc_859296_0","name":"get_service_status","status":"completed","type":"function_call"},"model":"smollm2:360m"}

        data: {"type":"response.completed","response":{"id":"resp_QU-d2JSIrtAQyKEV6nnYXZ6U4A3umlJdoOTHCTqa6EHsWG2feOszEmaPHcvf72Y7fFzhUl2ZGiv9DwpQd79jkPvAjwPLlXiNQuTJJKc666sOn5RypxCwjDkYIB_U9aUJ615n8VEosUEWiU9UydZLW878t4-thjWHEsaSK8JVXRXrTHMKuid8aFQ7RpHcdeX9mawSD4d-04rfEhHAKGV0U4FG5utY8ApHN28FsKT2PKc0vO0QXUGBiPSedt7fbLRQsUSWpVOXsUKHf6PoJUewGcYsHpxgjJGqrCmprU1-S7MJ0Pqeyh5YTpnt5JPCIf3F8v1NW9Ezgka3mLtzk7wAYKjJFF_kd_vaaSATss5dwXf-mogJ4VKFB7i33wR2cMrW0SEEqgKB","created_at":1798914245,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"arguments":"{\"name\":\"checkout\"}","call_id":"call_v5dds2i1","name":"get_service_status","type":"function_call","id":"fc_859296_0","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"type":"function","description":"Return one service status"}],"top_p":1.0,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":319,"input_tokens_details":{"cached_tokens":0},"output_tokens":38,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":357},"store":false,"background":false,"completed_at":1798914245,"frequency_penalty":0,"presence_penalty":0,"service_tier":"default","top_logprobs":0},"sequence_number":6,"model":"smollm2:360m"}

        data: [DONE]

version: 1
