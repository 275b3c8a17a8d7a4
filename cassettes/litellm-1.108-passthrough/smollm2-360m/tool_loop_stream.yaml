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
        ],
        "stream": true
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 877, total_ms: 1074}
    headers:
      x-litellm-version: ["1.108.22"]
      content-type: ["text/event-stream; charset=utf-8"]
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_2GJ16fh9KBFffLKX8wsUjLskOylc61BuyICZsIvkrnWQhMIvkkkjjp6Y-vdf1Qu4X_j1mZePLwWptPljKPlmT7GXDXKkIczL-MeGAt2441eyrLoA4N3cinlD1iRlbU8YZCAJcPRaM4JF0Z9NnFzdT1GwPTQkzB-m6oiU9jZKY_KqdKAx-g3cFu99S3ZqYJuuKsTm5nISnViVmTQZfAg2Zfgm_8vKKrvPikJBsNvPPnjSWBzqlpOXOIqFVMhRMsEsQh7Kcml905AXkcVF0DenDKHzg8PwLy8mSInGpFOfBg10otFsk3m9bBxQBRM_V504JxTbY1DuKlXMhv5ePSDZb0Yjq92jk4gvqQiL35zlbm5mGWXQBqWrzYvgRiRGn4NRrQ5Ng6r_","created_at":1798914246,"metadata":{},"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"type":"function","description":"Return one service status"}],"top_p":1.0,"status":"in_progress","text":{"format":{"type":"text"}},"truncation":"disabled","store":false,"background":false,"frequency_penalty":0,"presence_penalty":0,"service_tier":"default","top_logprobs":0},"sequence_number":0,"model":"smollm2:360m"}

        data: {"type":"response.in_progress","response":{"id":"resp_2GJ16fh9KBFffLKX8wsUjLskOylc61BuyICZsIvkrnWQhMIvkkkjjp6Y-vdf1Qu4X_j1mZePLwWptPljKPlmT7GXDXKkIczL-MeGAt2441eyrLoA4N3cinlD1iRlbU8YZCAJcPRaM4JF0Z9NnFzdT1GwPTQkzB-m6oiU9jZKY_KqdKAx-g3cFu99S3ZqYJuuKsTm5nISnViVmTQZfAg2Zfgm_8vKKrvPikJBsNvPPnjSWBzqlpOXOIqFVMhRMsEsQh7Kcml905AXkcVF0DenDKHzg8PwLy8mSInGpFOfBg10otFsk3m9bBxQBRM_V504JxTbY1DuKlXMhv5ePSDZb0Yjq92jk4gvqQiL35zlbm5mGWXQBqWrzYvgRiRGn4NRrQ5Ng6r_","created_at":1798914246,"metadata":{},"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"type":"function","description":"Return one service status"}],"top_p":1.0,"status":"in_progress","text":{"format":{"type":"text"}},"truncation":"disabled","store":false,"background":false,"frequency_penalty":0,"presence_penalty":0,"service_tier":"default","top_logprobs":0},"sequence_number":1,"model":"smollm2:360m"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"arguments":"","call_id":"call_s7pgz8bc","id":"fc_924191_0","name":"get_service_status","status":"in_progress","type":"function_call"},"sequence_number":2,"model":"smollm2:360m"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_924191_0","output_index":0,"delta":"{\"name\":\"checkout\"}","sequence_number":3,"model":"smollm2:360m"}

        data: {"type":"response.function_call_arguments.done","item_id":"fc_924191_0","output_index":0,"arguments":"{\"name\":\"checkout\"}","sequence_number":4,"model":"smollm2:360m"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":5,"item":{"arguments":"{\"name\":\"checkout\"}","call_id":"call_s7pgz8bc","id":"fc_924191_0","name":"get_service_status","status":"completed","type":"function_call"},"model":"smollm2:360m"}

        data: {"type":"response.completed","response":{"id":"resp_2GJ16fh9KBFffLKX8wsUjLskOylc61BuyICZsIvkrnWQhMIvkkkjjp6Y-vdf1Qu4X_j1mZePLwWptPljKPlmT7GXDXKkIczL-MeGAt2441eyrLoA4N3cinlD1iRlbU8YZCAJcPRaM4JF0Z9NnFzdT1GwPTQkzB-m6oiU9jZKY_KqdKAx-g3cFu99S3ZqYJuuKsTm5nISnViVmTQZfAg2Zfgm_8vKKrvPikJBsNvPPnjSWBzqlpOXOIqFVMhRMsEsQh7Kcml905AXkcVF0DenDKHzg8PwLy8mSInGpFOfBg10otFsk3m9bBxQBRM_V504JxTbY1DuKlXMhv5ePSDZb0Yjq92jk4gvqQiL35zlbm5mGWXQBqWrzYvgRiRGn4NRrQ5Ng6r_","created_at":1798914246,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"arguments":"{\"name\":\"checkout\"}","call_id":"call_s7pgz8bc","name":"get_service_status","type":"function_call","id":"fc_924191_0","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"type":"function","description":"Return one service status"}],"top_p":1.0,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":319,"input_tokens_details":{"cached_tokens":0},"output_tokens":38,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":357},"store":false,"background":false,"completed_at":1798914246,"frequency_penalty":0,"presence_penalty":0,"service_tier":"default","top_logprobs":0},"sequence_number":6,"model":"smollm2:360m"}

        data: [DONE]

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
            "call_id": "call_s7pgz8bc",
            "name": "get_service_status",
            "type": "function_call",
            "id": "fc_924191_0",
            "status": "completed"
          },
          {
            "type": "function_call_output",
            "call_id": "call_s7pgz8bc",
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
        ],
        "stream": true
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 1092, total_ms: 1374}
    headers:
      x-litellm-version: ["1.108.22"]
      content-type: ["text/event-stream; charset=utf-8"]
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_SvZGcwusUMS9DHQ6lquT6fm5fm72JvsPsKBXejJak6qP984RuhhxewBD0x8CvHlDcBRXTsHfQfAfM5lJPbYn3QAawXGH6MEEPJWv8956p9ogArxyxejoQDJtCesy6G846nbsiM3TnfMriwIAKMVnr-2QcA4mKG6xwgr9XExeK420fT62hNS778bkqdVj4LpBVKReYLtzL1AR0jfuLvdmCG9VYub8F_dESkVBrILU-66juIykRhjJBq_Hw__4nZkHUzSyf62dnOBVs3agFjfJtd0lkyfYoKtkAXqY3JuZ4r62NadXLMqw9cqn3UA5SIzNW0rJ2MNu0BEWj32TpISNqnxZi79y4Acxoe6TWU7KhGzq4F3EoMXmJd9BBFfSgXmFo8jJ0aZD","created_at":1798914247,"metadata":{},"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"type":"function","description":"Return one service status"}],"top_p":1.0,"status":"in_progress","text":{"format":{"type":"text"}},"truncation":"disabled","store":false,"background":false,"frequency_penalty":0,"presence_penalty":0,"service_tier":"default","top_logprobs":0},"sequence_number":0,"model":"smollm2:360m"}

        data: {"type":"response.in_progress","response":{"id":"resp_SvZGcwusUMS9DHQ6lquT6fm5fm72JvsPsKBXejJak6qP984RuhhxewBD0x8CvHlDcBRXTsHfQfAfM5lJPbYn3QAawXGH6MEEPJWv8956p9ogArxyxejoQDJtCesy6G846nbsiM3TnfMriwIAKMVnr-2QcA4mKG6xwgr9XExeK420fT62hNS778bkqdVj4LpBVKReYLtzL1AR0jfuLvdmCG9VYub8F_dESkVBrILU-66juIykRhjJBq_Hw__4nZkHUzSyf62dnOBVs3agFjfJtd0lkyfYoKtkAXqY3JuZ4r62NadXLMqw9cqn3UA5SIzNW0rJ2MNu0BEWj32TpISNqnxZi79y4Acxoe6TWU7KhGzq4F3EoMXmJd9BBFfSgXmFo8jJ0aZD","created_at":1798914247,"metadata":{},"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"type":"function","description":"Return one service status"}],"top_p":1.0,"status":"in_progress","text":{"format":{"type":"text"}},"truncation":"disabled","store":false,"background":false,"frequency_penalty":0,"presence_penalty":0,"service_tier":"default","top_logprobs":0},"sequence_number":1,"model":"smollm2:360m"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"content":[],"id":"msg_871637","role":"assistant","status":"in_progress","type":"message"},"sequence_number":2,"model":"smollm2:360m"}

        data: {"type":"response.content_part.added","item_id":"msg_871637","output_index":0,"content_index":0,"part":{"annotations":[],"logprobs":[],"text":"","type":"output_text"},"sequence_number":3,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_871637","output_index":0,"content_index":0,"delta":"The","logprobs":[],"sequence_number":4,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_871637","output_index":0,"content_index":0,"delta":" checkout","logprobs":[],"sequence_number":5,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_871637","output_index":0,"content_index":0,"delta":" service","logprobs":[],"sequence_number":6,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_871637","output_index":0,"content_index":0,"delta":" is","logprobs":[],"sequence_number":7,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_871637","output_index":0,"content_index":0,"delta":" currently","logprobs":[],"sequence_number":8,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_871637","output_index":0,"content_index":0,"delta":" in","logprobs":[],"sequence_number":9,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_871637","output_index":0,"content_index":0,"delta":" a","logprobs":[],"sequence_number":10,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_871637","output_index":0,"content_index":0,"delta":" degraded","logprobs":[],"sequence_number":11,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_871637","output_index":0,"content_index":0,"delta":" state","logprobs":[],"sequence_number":12,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_871637","output_index":0,"content_index":0,"delta":".","logprobs":[],"sequence_number":13,"model":"smollm2:360m"}

        data: {"type":"response.output_text.done","item_id":"msg_871637","output_index":0,"content_index":0,"text":"The checkout service is currently in a degraded state.","logprobs":[],"sequence_number":14,"model":"smollm2:360m"}

        data: {"type":"response.content_part.done","item_id":"msg_871637","output_index":0,"content_index":0,"part":{"type":"output_text","text":"The checkout service is currently in a degraded state.","annotations":[],"logprobs":[]},"sequence_number":15,"model":"smollm2:360m"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":16,"item":{"content":[{"annotations":[],"logprobs":[],"text":"The checkout service is currently in a degraded state.","type":"output_text"}],"id":"msg_871637","role":"assistant","status":"completed","type":"message"},"model":"smollm2:360m"}

        data: {"type":"response.completed","response":{"id":"resp_SvZGcwusUMS9DHQ6lquT6fm5fm72JvsPsKBXejJak6qP984RuhhxewBD0x8CvHlDcBRXTsHfQfAfM5lJPbYn3QAawXGH6MEEPJWv8956p9ogArxyxejoQDJtCesy6G846nbsiM3TnfMriwIAKMVnr-2QcA4mKG6xwgr9XExeK420fT62hNS778bkqdVj4LpBVKReYLtzL1AR0jfuLvdmCG9VYub8F_dESkVBrILU-66juIykRhjJBq_Hw__4nZkHUzSyf62dnOBVs3agFjfJtd0lkyfYoKtkAXqY3JuZ4r62NadXLMqw9cqn3UA5SIzNW0rJ2MNu0BEWj32TpISNqnxZi79y4Acxoe6TWU7KhGzq4F3EoMXmJd9BBFfSgXmFo8jJ0aZD","created_at":1798914247,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"id":"msg_871637","content":[{"annotations":[],"text":"The checkout service is currently in a degraded state.","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"type":"function","description":"Return one service status"}],"top_p":1.0,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":103,"input_tokens_details":{"cached_tokens":0},"output_tokens":11,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":114},"store":false,"background":false,"completed_at":1798914247,"frequency_penalty":0,"presence_penalty":0,"service_tier":"default","top_logprobs":0},"sequence_number":17,"model":"smollm2:360m"}

        data: [DONE]

version: 1
