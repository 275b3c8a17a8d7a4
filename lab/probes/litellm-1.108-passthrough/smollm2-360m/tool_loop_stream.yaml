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
    timing: {first_byte_ms: 21101, total_ms: 22060}
    headers:
      x-litellm-version: ["1.108.22"]
      content-type: ["text/event-stream; charset=utf-8"]
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_4Gd7HhxMy7rlNVF_jX5J_PSYnees-84TCiUacE0gsfp2Kk6yadC23oMeurwAF6qvhtZju7U9DZSTuAud1hi6cNDeR6S5FZ3ZE3MuqyHnrT4Na3RrxzWLtYAvagGQZFhQrUIhQPtNs4xD2qhirpEVyycs2hLOcUWvMRFunrpNJ3H7GEnX4aVN3ZIrevt2MltCenUrY_3hzE8eHFI46C338l6U93DpY6xRh_wsJDiKL4lqCS2ibWXzZ1lGuJYtIWoT4Tr8AKwflWxHzZW2nhoZh8yaIOM93yCPhoGE09PMq4X3LNVt2MzdVpVXirEZ84kamwmex0mCAMD4msBNlhYK4EAZO_VJt_e809KCEZP1gi8UPnlf2E3V5Oq7cpbMgHAKTGBzrEg2","created_at":1799074318,"metadata":{},"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"type":"function","description":"Return one service status"}],"top_p":1.0,"max_output_tokens":80,"status":"in_progress","text":{"format":{"type":"text"}},"truncation":"disabled","store":false,"background":false,"frequency_penalty":0,"presence_penalty":0,"service_tier":"default","top_logprobs":0},"sequence_number":0,"model":"smollm2:360m"}

        data: {"type":"response.in_progress","response":{"id":"resp_4Gd7HhxMy7rlNVF_jX5J_PSYnees-84TCiUacE0gsfp2Kk6yadC23oMeurwAF6qvhtZju7U9DZSTuAud1hi6cNDeR6S5FZ3ZE3MuqyHnrT4Na3RrxzWLtYAvagGQZFhQrUIhQPtNs4xD2qhirpEVyycs2hLOcUWvMRFunrpNJ3H7GEnX4aVN3ZIrevt2MltCenUrY_3hzE8eHFI46C338l6U93DpY6xRh_wsJDiKL4lqCS2ibWXzZ1lGuJYtIWoT4Tr8AKwflWxHzZW2nhoZh8yaIOM93yCPhoGE09PMq4X3LNVt2MzdVpVXirEZ84kamwmex0mCAMD4msBNlhYK4EAZO_VJt_e809KCEZP1gi8UPnlf2E3V5Oq7cpbMgHAKTGBzrEg2","created_at":1799074318,"metadata":{},"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"type":"function","description":"Return one service status"}],"top_p":1.0,"max_output_tokens":80,"status":"in_progress","text":{"format":{"type":"text"}},"truncation":"disabled","store":false,"background":false,"frequency_penalty":0,"presence_penalty":0,"service_tier":"default","top_logprobs":0},"sequence_number":1,"model":"smollm2:360m"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"arguments":"","call_id":"call_sromk56m","id":"fc_32775_0","name":"get_service_status","status":"in_progress","type":"function_call"},"sequence_number":2,"model":"smollm2:360m"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_32775_0","output_index":0,"delta":"{\"name\":\"checkout\"}","sequence_number":3,"model":"smollm2:360m"}

        data: {"type":"response.function_call_arguments.done","item_id":"fc_32775_0","output_index":0,"arguments":"{\"name\":\"checkout\"}","sequence_number":4,"model":"smollm2:360m"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":5,"item":{"arguments":"{\"name\":\"checkout\"}","call_id":"call_sromk56m","id":"fc_32775_0","name":"get_service_status","status":"completed","type":"function_call"},"model":"smollm2:360m"}

        data: {"type":"response.completed","response":{"id":"resp_4Gd7HhxMy7rlNVF_jX5J_PSYnees-84TCiUacE0gsfp2Kk6yadC23oMeurwAF6qvhtZju7U9DZSTuAud1hi6cNDeR6S5FZ3ZE3MuqyHnrT4Na3RrxzWLtYAvagGQZFhQrUIhQPtNs4xD2qhirpEVyycs2hLOcUWvMRFunrpNJ3H7GEnX4aVN3ZIrevt2MltCenUrY_3hzE8eHFI46C338l6U93DpY6xRh_wsJDiKL4lqCS2ibWXzZ1lGuJYtIWoT4Tr8AKwflWxHzZW2nhoZh8yaIOM93yCPhoGE09PMq4X3LNVt2MzdVpVXirEZ84kamwmex0mCAMD4msBNlhYK4EAZO_VJt_e809KCEZP1gi8UPnlf2E3V5Oq7cpbMgHAKTGBzrEg2","created_at":1799074319,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"arguments":"{\"name\":\"checkout\"}","call_id":"call_sromk56m","name":"get_service_status","type":"function_call","id":"fc_32775_0","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"type":"function","description":"Return one service status"}],"top_p":1.0,"max_output_tokens":80,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":319,"input_tokens_details":{"cached_tokens":0},"output_tokens":38,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":357},"store":false,"background":false,"completed_at":1799074319,"frequency_penalty":0,"presence_penalty":0,"service_tier":"default","top_logprobs":0},"sequence_number":6,"model":"smollm2:360m"}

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
        "max_output_tokens": 80,
        "input": [
          {
            "role": "user",
            "content": "What is the status of checkout?"
          },
          {
            "arguments": "{\"name\":\"checkout\"}",
            "call_id": "call_sromk56m",
            "name": "get_service_status",
            "type": "function_call",
            "id": "fc_32775_0",
            "status": "completed"
          },
          {
            "type": "function_call_output",
            "call_id": "call_sromk56m",
            "output": "{\"status\":\"degraded\"}"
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
    timing: {first_byte_ms: 9583, total_ms: 10913}
    headers:
      x-litellm-version: ["1.108.22"]
      content-type: ["text/event-stream; charset=utf-8"]
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_Fg5l6E9Atq6jl3QRj53JdWhTTnJPdqlYOiA78kaDlg-7K-WNSQgvAfQBQBrG3zMOEIzZq5rbfPVi73iuulrtxidF33SErqfTh4G_q-A-kXgfXAXd5cwfMlrkoL6xV4wx8Qd9_oHPSREuSwld1-97sHNwoBvDiP30Vt6qBN6rXjb4Xd6zbr_gIU2nLF5CZFRwFTn_l2gZsNbLjGRS-7ndvpp7K3E_Gsa3EuKXZ9E3LHcCxRtrbNR2kS3ZwkvLtqVxNmyqC6DJTuFaHq78fpNRSb_-LpHERlRw9UR8bRzklMRREM0B4SHGLZ4tfVfsmLc08WtSgDVo3mYSdWw2eg1FKseZGxk2gphfP3edUQdxH-BoYp65i7tz82832cKr9A6wBhEFxCYi","created_at":1799074329,"metadata":{},"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"type":"function","description":"Return one service status"}],"top_p":1.0,"max_output_tokens":80,"status":"in_progress","text":{"format":{"type":"text"}},"truncation":"disabled","store":false,"background":false,"frequency_penalty":0,"presence_penalty":0,"service_tier":"default","top_logprobs":0},"sequence_number":0,"model":"smollm2:360m"}

        data: {"type":"response.in_progress","response":{"id":"resp_Fg5l6E9Atq6jl3QRj53JdWhTTnJPdqlYOiA78kaDlg-7K-WNSQgvAfQBQBrG3zMOEIzZq5rbfPVi73iuulrtxidF33SErqfTh4G_q-A-kXgfXAXd5cwfMlrkoL6xV4wx8Qd9_oHPSREuSwld1-97sHNwoBvDiP30Vt6qBN6rXjb4Xd6zbr_gIU2nLF5CZFRwFTn_l2gZsNbLjGRS-7ndvpp7K3E_Gsa3EuKXZ9E3LHcCxRtrbNR2kS3ZwkvLtqVxNmyqC6DJTuFaHq78fpNRSb_-LpHERlRw9UR8bRzklMRREM0B4SHGLZ4tfVfsmLc08WtSgDVo3mYSdWw2eg1FKseZGxk2gphfP3edUQdxH-BoYp65i7tz82832cKr9A6wBhEFxCYi","created_at":1799074329,"metadata":{},"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"type":"function","description":"Return one service status"}],"top_p":1.0,"max_output_tokens":80,"status":"in_progress","text":{"format":{"type":"text"}},"truncation":"disabled","store":false,"background":false,"frequency_penalty":0,"presence_penalty":0,"service_tier":"default","top_logprobs":0},"sequence_number":1,"model":"smollm2:360m"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"content":[],"id":"msg_809315","role":"assistant","status":"in_progress","type":"message"},"sequence_number":2,"model":"smollm2:360m"}

        data: {"type":"response.content_part.added","item_id":"msg_809315","output_index":0,"content_index":0,"part":{"annotations":[],"logprobs":[],"text":"","type":"output_text"},"sequence_number":3,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_809315","output_index":0,"content_index":0,"delta":"The","logprobs":[],"sequence_number":4,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_809315","output_index":0,"content_index":0,"delta":" checkout","logprobs":[],"sequence_number":5,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_809315","output_index":0,"content_index":0,"delta":" service","logprobs":[],"sequence_number":6,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_809315","output_index":0,"content_index":0,"delta":" is","logprobs":[],"sequence_number":7,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_809315","output_index":0,"content_index":0,"delta":" currently","logprobs":[],"sequence_number":8,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_809315","output_index":0,"content_index":0,"delta":" experiencing","logprobs":[],"sequence_number":9,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_809315","output_index":0,"content_index":0,"delta":" a","logprobs":[],"sequence_number":10,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_809315","output_index":0,"content_index":0,"delta":" degraded","logprobs":[],"sequence_number":11,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_809315","output_index":0,"content_index":0,"delta":" status","logprobs":[],"sequence_number":12,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_809315","output_index":0,"content_index":0,"delta":".","logprobs":[],"sequence_number":13,"model":"smollm2:360m"}

        data: {"type":"response.output_text.done","item_id":"msg_809315","output_index":0,"content_index":0,"text":"The checkout service is currently experiencing a degraded status.","logprobs":[],"sequence_number":14,"model":"smollm2:360m"}

        data: {"type":"response.content_part.done","item_id":"msg_809315","output_index":0,"content_index":0,"part":{"type":"output_text","text":"The checkout service is currently experiencing a degraded status.","annotations":[],"logprobs":[]},"sequence_number":15,"model":"smollm2:360m"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":16,"item":{"content":[{"annotations":[],"logprobs":[],"text":"The checkout service is currently experiencing a degraded status.","type":"output_text"}],"id":"msg_809315","role":"assistant","status":"completed","type":"message"},"model":"smollm2:360m"}

        data: {"type":"response.completed","response":{"id":"resp_Fg5l6E9Atq6jl3QRj53JdWhTTnJPdqlYOiA78kaDlg-7K-WNSQgvAfQBQBrG3zMOEIzZq5rbfPVi73iuulrtxidF33SErqfTh4G_q-A-kXgfXAXd5cwfMlrkoL6xV4wx8Qd9_oHPSREuSwld1-97sHNwoBvDiP30Vt6qBN6rXjb4Xd6zbr_gIU2nLF5CZFRwFTn_l2gZsNbLjGRS-7ndvpp7K3E_Gsa3EuKXZ9E3LHcCxRtrbNR2kS3ZwkvLtqVxNmyqC6DJTuFaHq78fpNRSb_-LpHERlRw9UR8bRzklMRREM0B4SHGLZ4tfVfsmLc08WtSgDVo3mYSdWw2eg1FKseZGxk2gphfP3edUQdxH-BoYp65i7tz82832cKr9A6wBhEFxCYi","created_at":1799074330,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"id":"msg_809315","content":[{"annotations":[],"text":"The checkout service is currently experiencing a degraded status.","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"additionalProperties":false,"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"type":"function","description":"Return one service status"}],"top_p":1.0,"max_output_tokens":80,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":98,"input_tokens_details":{"cached_tokens":0},"output_tokens":11,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":109},"store":false,"background":false,"completed_at":1799074330,"frequency_penalty":0,"presence_penalty":0,"service_tier":"default","top_logprobs":0},"sequence_number":17,"model":"smollm2:360m"}

        data: [DONE]

version: 1
