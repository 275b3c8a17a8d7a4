wirepin:
  format: 1
  server: "litellm-1.108-bridge"
  model: "bridge-360m"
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
        "model": "bridge-360m",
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
    timing: {first_byte_ms: 3456, total_ms: 3635}
    headers:
      x-litellm-version: ["1.108.22"]
      content-type: ["text/event-stream; charset=utf-8"]
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_kRyiCOUbEocLSirxQWqDRENRjcWT-yEgfAXjln5bq0cugAiKHqrW-oECcEw2Y2fvL4B99bY2bLz-8hSXOwElVfN2sFVbUdPEKomb5Dnq6IhJPYn18X_Jq9Y_knV6XPydjUdv1Ir_FtaV5x9Lf3tTCS2YeIpnwr-IUKGDQ-wXYGtb0c2HuLXN4VxIz_W2NYyVQbpT8WcrSiB0l_oCSc1xnZEFRcQ7x7iFzNMFu6vAASuU_ExyZ1RmLHjtcuH8vmVjFgTNGCou-s4Q8_pmMw1NIJsrZXgnvAgSLKk3UULcFdIPkncBwvxNqDvlAjjsiM4VOCgTmFVWNvaeGG4TiKR8zRNZglmthoQVNPg7jwsT2pYGIBJflYE9DbevWn3hi28Qp7LFXrp7ZAqULraw9LbBtaaCE0y6BEThLARzSRriiYHZS1-mK_-h7KsIlXAxVg==","created_at":1798914258,"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"],"additionalProperties":false},"type":"function","description":"Return one service status"}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge-360m"}

        data: {"type":"response.in_progress","response":{"id":"resp_kRyiCOUbEocLSirxQWqDRENRjcWT-yEgfAXjln5bq0cugAiKHqrW-oECcEw2Y2fvL4B99bY2bLz-8hSXOwElVfN2sFVbUdPEKomb5Dnq6IhJPYn18X_Jq9Y_knV6XPydjUdv1Ir_FtaV5x9Lf3tTCS2YeIpnwr-IUKGDQ-wXYGtb0c2HuLXN4VxIz_W2NYyVQbpT8WcrSiB0l_oCSc1xnZEFRcQ7x7iFzNMFu6vAASuU_ExyZ1RmLHjtcuH8vmVjFgTNGCou-s4Q8_pmMw1NIJsrZXgnvAgSLKk3UULcFdIPkncBwvxNqDvlAjjsiM4VOCgTmFVWNvaeGG4TiKR8zRNZglmthoQVNPg7jwsT2pYGIBJflYE9DbevWn3hi28Qp7LFXrp7ZAqULraw9LbBtaaCE0y6BEThLARzSRriiYHZS1-mK_-h7KsIlXAxVg==","created_at":1798914258,"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"],"additionalProperties":false},"type":"function","description":"Return one service status"}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge-360m"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"function_call","id":"fc_c87f7a47-0ef9-4b8b-aa42-98f1615529a5","call_id":"c87f7a47-0ef9-4b8b-aa42-98f1615529a5","name":"get_service_status","status":"in_progress","arguments":""},"sequence_number":2,"model":"bridge-360m"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_c87f7a47-0ef9-4b8b-aa42-98f1615529a5","output_index":0,"delta":"{\"name\": \"","sequence_number":3,"model":"bridge-360m"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_c87f7a47-0ef9-4b8b-aa42-98f1615529a5","output_index":0,"delta":"checkout\"}","sequence_number":4,"model":"bridge-360m"}

        data: {"type":"response.function_call_arguments.done","item_id":"fc_c87f7a47-0ef9-4b8b-aa42-98f1615529a5","output_index":0,"arguments":"{\"name\": \"checkout\"}","sequence_number":5,"model":"bridge-360m"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":6,"item":{"type":"function_call","id":"fc_c87f7a47-0ef9-4b8b-aa42-98f1615529a5","call_id":"c87f7a47-0ef9-4b8b-aa42-98f1615529a5","name":"get_service_status","status":"completed","arguments":"{\"name\": \"checkout\"}"},"model":"bridge-360m"}

        data: {"type":"response.completed","response":{"id":"resp_kRyiCOUbEocLSirxQWqDRENRjcWT-yEgfAXjln5bq0cugAiKHqrW-oECcEw2Y2fvL4B99bY2bLz-8hSXOwElVfN2sFVbUdPEKomb5Dnq6IhJPYn18X_Jq9Y_knV6XPydjUdv1Ir_FtaV5x9Lf3tTCS2YeIpnwr-IUKGDQ-wXYGtb0c2HuLXN4VxIz_W2NYyVQbpT8WcrSiB0l_oCSc1xnZEFRcQ7x7iFzNMFu6vAASuU_ExyZ1RmLHjtcuH8vmVjFgTNGCou-s4Q8_pmMw1NIJsrZXgnvAgSLKk3UULcFdIPkncBwvxNqDvlAjjsiM4VOCgTmFVWNvaeGG4TiKR8zRNZglmthoQVNPg7jwsT2pYGIBJflYE9DbevWn3hi28Qp7LFXrp7ZAqULraw9LbBtaaCE0y6BEThLARzSRriiYHZS1-mK_-h7KsIlXAxVg==","created_at":1798914258,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"arguments":"{\"name\": \"checkout\"}","call_id":"c87f7a47-0ef9-4b8b-aa42-98f1615529a5","name":"get_service_status","type":"function_call","id":"fc_c87f7a47-0ef9-4b8b-aa42-98f1615529a5","status":"completed"}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"],"additionalProperties":false},"type":"function","description":"Return one service status"}],"status":"completed","text":{},"usage":{"input_tokens":319,"output_tokens":38,"total_tokens":357}},"sequence_number":7,"model":"bridge-360m"}

        data: [DONE]

version: 1
