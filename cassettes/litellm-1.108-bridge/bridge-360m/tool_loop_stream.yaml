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
    timing: {first_byte_ms: 1325, total_ms: 1608}
    headers:
      x-litellm-version: ["1.108.22"]
      content-type: ["text/event-stream; charset=utf-8"]
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_oXBR4g76KkcfbHXbg9ixJoG1MVebsMjxHaILl2aJ6APepOzr5TjihJpsUtjq-y5tB2UB7L1WM1DzoqOluMhINvJyQh972ephvC-Tv6na2RzNs-zmtxtwf59Z6ab0GWzcoCWPBAGz622CXvqApUJ2rBkF_PYrL-hKAOW--oXVuLQVBE2deCz4CPuSySQ8dii8hMMqHmXvqR3sJQrMO3lu-qRdFc94eY_TMeisQl-HIQeF4fq2vSwDHavfm07NOx1ITPSmOsbPhUtFGLQ-o-jem6SfqNwm9x5Fw5mG5GAqfn34EkhfRr7XElUinm7QnGxRQFhK2Yhr-2NKEdTvRErycvNYNLGavHCf9owateKKHr5ePkdYQVYMGFIKNjqKn1kqaaYxaiOqiBhwumXtJf4fviAVDFNlfY2GyCbYCMs7j2mmEkV4ltbg20IrTIcshw==","created_at":1798914259,"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"],"additionalProperties":false},"type":"function","description":"Return one service status"}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge-360m"}

        data: {"type":"response.in_progress","response":{"id":"resp_oXBR4g76KkcfbHXbg9ixJoG1MVebsMjxHaILl2aJ6APepOzr5TjihJpsUtjq-y5tB2UB7L1WM1DzoqOluMhINvJyQh972ephvC-Tv6na2RzNs-zmtxtwf59Z6ab0GWzcoCWPBAGz622CXvqApUJ2rBkF_PYrL-hKAOW--oXVuLQVBE2deCz4CPuSySQ8dii8hMMqHmXvqR3sJQrMO3lu-qRdFc94eY_TMeisQl-HIQeF4fq2vSwDHavfm07NOx1ITPSmOsbPhUtFGLQ-o-jem6SfqNwm9x5Fw5mG5GAqfn34EkhfRr7XElUinm7QnGxRQFhK2Yhr-2NKEdTvRErycvNYNLGavHCf9owateKKHr5ePkdYQVYMGFIKNjqKn1kqaaYxaiOqiBhwumXtJf4fviAVDFNlfY2GyCbYCMs7j2mmEkV4ltbg20IrTIcshw==","created_at":1798914259,"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"],"additionalProperties":false},"type":"function","description":"Return one service status"}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge-360m"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"function_call","id":"fc_fec0f3aa-6f2e-4852-87b7-0b342b145813","call_id":"fec0f3aa-6f2e-4852-87b7-0b342b145813","name":"get_service_status","status":"in_progress","arguments":""},"sequence_number":2,"model":"bridge-360m"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_fec0f3aa-6f2e-4852-87b7-0b342b145813","output_index":0,"delta":"{\"name\": \"","sequence_number":3,"model":"bridge-360m"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_fec0f3aa-6f2e-4852-87b7-0b342b145813","output_index":0,"delta":"checkout\"}","sequence_number":4,"model":"bridge-360m"}

        data: {"type":"response.function_call_arguments.done","item_id":"fc_fec0f3aa-6f2e-4852-87b7-0b342b145813","output_index":0,"arguments":"{\"name\": \"checkout\"}","sequence_number":5,"model":"bridge-360m"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":6,"item":{"type":"function_call","id":"fc_fec0f3aa-6f2e-4852-87b7-0b342b145813","call_id":"fec0f3aa-6f2e-4852-87b7-0b342b145813","name":"get_service_status","status":"completed","arguments":"{\"name\": \"checkout\"}"},"model":"bridge-360m"}

        data: {"type":"response.completed","response":{"id":"resp_oXBR4g76KkcfbHXbg9ixJoG1MVebsMjxHaILl2aJ6APepOzr5TjihJpsUtjq-y5tB2UB7L1WM1DzoqOluMhINvJyQh972ephvC-Tv6na2RzNs-zmtxtwf59Z6ab0GWzcoCWPBAGz622CXvqApUJ2rBkF_PYrL-hKAOW--oXVuLQVBE2deCz4CPuSySQ8dii8hMMqHmXvqR3sJQrMO3lu-qRdFc94eY_TMeisQl-HIQeF4fq2vSwDHavfm07NOx1ITPSmOsbPhUtFGLQ-o-jem6SfqNwm9x5Fw5mG5GAqfn34EkhfRr7XElUinm7QnGxRQFhK2Yhr-2NKEdTvRErycvNYNLGavHCf9owateKKHr5ePkdYQVYMGFIKNjqKn1kqaaYxaiOqiBhwumXtJf4fviAVDFNlfY2GyCbYCMs7j2mmEkV4ltbg20IrTIcshw==","created_at":1798914259,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"arguments":"{\"name\": \"checkout\"}","call_id":"fec0f3aa-6f2e-4852-87b7-0b342b145813","name":"get_service_status","type":"function_call","id":"fc_fec0f3aa-6f2e-4852-87b7-0b342b145813","status":"completed"}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"],"additionalProperties":false},"type":"function","description":"Return one service status"}],"status":"completed","text":{},"usage":{"input_tokens":319,"output_tokens":38,"total_tokens":357}},"sequence_number":7,"model":"bridge-360m"}

        data: [DONE]

- request:
    method: POST
    uri: "http://127.0.0.1:4000/v1/responses"
    headers:
      accept: ["*/*"]
      content-type: ["application/json"]
    body: |-
      {
        "model": "bridge-360m",
        "input": [
          {
            "role": "user",
            "content": "What is the status of checkout?"
          },
          {
            "arguments": "{\"name\": \"checkout\"}",
            "call_id": "fec0f3aa-6f2e-4852-87b7-0b342b145813",
            "name": "get_service_status",
            "type": "function_call",
            "id": "fc_fec0f3aa-6f2e-4852-87b7-0b342b145813",
            "status": "completed"
          },
          {
            "type": "function_call_output",
            "call_id": "fec0f3aa-6f2e-4852-87b7-0b342b145813",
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
    timing: {first_byte_ms: 1116, total_ms: 1293}
    headers:
      x-litellm-version: ["1.108.22"]
      content-type: ["text/event-stream; charset=utf-8"]
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_PU2OW9rfW-3WfNLp8Ku3BIU0kwwC75Fv1q6-FXPxUHgCW7ckF-SkQ45jTHk2JnAXqWozq-dMq1xo21lcmgnMoA0OBGKhV24fpdG5EHKQttdiRSTn5Gc0HjU8hXBRQhrCSqDXpW3wAJh6rxoY7tURVnhvpIY3d9uIeqMkW7FKwGMShQg9w5XHNj6l21iMd_dYyiTNJ56PWTkysM_3KsfWxMToS4j34wZRxJoMkGH0uQXnUNHOphIaGJBNNgPGtizIZYn1A2v2KmTqKTK5Cvbi-rO6iojTXva9Cgbw6DIsMndZBzRcM1AeFNio6k1B7Ftt2i5j0DnOFrpvlWMpSlGQWSlDB290NbdWnTqO0ca-4dlNK_6b5OR7oRssbqHRIWiW9AlTRtGwHOnbQuRfNi1CAh3wF9hTup0kejQeGbC_vsRSjcATG51WYG-MBta-JA==","created_at":1798914261,"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"],"additionalProperties":false},"type":"function","description":"Return one service status"}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge-360m"}

        data: {"type":"response.in_progress","response":{"id":"resp_PU2OW9rfW-3WfNLp8Ku3BIU0kwwC75Fv1q6-FXPxUHgCW7ckF-SkQ45jTHk2JnAXqWozq-dMq1xo21lcmgnMoA0OBGKhV24fpdG5EHKQttdiRSTn5Gc0HjU8hXBRQhrCSqDXpW3wAJh6rxoY7tURVnhvpIY3d9uIeqMkW7FKwGMShQg9w5XHNj6l21iMd_dYyiTNJ56PWTkysM_3KsfWxMToS4j34wZRxJoMkGH0uQXnUNHOphIaGJBNNgPGtizIZYn1A2v2KmTqKTK5Cvbi-rO6iojTXva9Cgbw6DIsMndZBzRcM1AeFNio6k1B7Ftt2i5j0DnOFrpvlWMpSlGQWSlDB290NbdWnTqO0ca-4dlNK_6b5OR7oRssbqHRIWiW9AlTRtGwHOnbQuRfNi1CAh3wF9hTup0kejQeGbC_vsRSjcATG51WYG-MBta-JA==","created_at":1798914261,"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"],"additionalProperties":false},"type":"function","description":"Return one service status"}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge-360m"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"msg_f2d769fb-7b8a-4828-8814-1e7d8f0b7af2","type":"message","role":"assistant","status":"in_progress","content":[]},"sequence_number":2,"model":"bridge-360m"}

        data: {"type":"response.content_part.added","item_id":"msg_f2d769fb-7b8a-4828-8814-1e7d8f0b7af2","output_index":0,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":3,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_f2d769fb-7b8a-4828-8814-1e7d8f0b7af2","output_index":0,"content_index":0,"delta":"The","sequence_number":4,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_f2d769fb-7b8a-4828-8814-1e7d8f0b7af2","output_index":0,"content_index":0,"delta":" checkout","sequence_number":5,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_f2d769fb-7b8a-4828-8814-1e7d8f0b7af2","output_index":0,"content_index":0,"delta":" service","sequence_number":6,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_f2d769fb-7b8a-4828-8814-1e7d8f0b7af2","output_index":0,"content_index":0,"delta":" is","sequence_number":7,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_f2d769fb-7b8a-4828-8814-1e7d8f0b7af2","output_index":0,"content_index":0,"delta":" currently","sequence_number":8,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_f2d769fb-7b8a-4828-8814-1e7d8f0b7af2","output_index":0,"content_index":0,"delta":" in","sequence_number":9,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_f2d769fb-7b8a-4828-8814-1e7d8f0b7af2","output_index":0,"content_index":0,"delta":" a","sequence_number":10,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_f2d769fb-7b8a-4828-8814-1e7d8f0b7af2","output_index":0,"content_index":0,"delta":" degraded","sequence_number":11,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_f2d769fb-7b8a-4828-8814-1e7d8f0b7af2","output_index":0,"content_index":0,"delta":" state","sequence_number":12,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_f2d769fb-7b8a-4828-8814-1e7d8f0b7af2","output_index":0,"content_index":0,"delta":".","sequence_number":13,"model":"bridge-360m"}

        data: {"type":"response.output_text.done","item_id":"msg_f2d769fb-7b8a-4828-8814-1e7d8f0b7af2","output_index":0,"content_index":0,"text":"The checkout service is currently in a degraded state.","sequence_number":14,"model":"bridge-360m"}

        data: {"type":"response.content_part.done","item_id":"msg_f2d769fb-7b8a-4828-8814-1e7d8f0b7af2","output_index":0,"content_index":0,"part":{"type":"output_text","text":"The checkout service is currently in a degraded state.","annotations":[]},"sequence_number":15,"model":"bridge-360m"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":16,"item":{"id":"msg_f2d769fb-7b8a-4828-8814-1e7d8f0b7af2","status":"completed","type":"message","role":"assistant","content":[{"type":"output_text","text":"The checkout service is currently in a degraded state.","annotations":[]}]},"model":"bridge-360m"}

        data: {"type":"response.completed","response":{"id":"resp_PU2OW9rfW-3WfNLp8Ku3BIU0kwwC75Fv1q6-FXPxUHgCW7ckF-SkQ45jTHk2JnAXqWozq-dMq1xo21lcmgnMoA0OBGKhV24fpdG5EHKQttdiRSTn5Gc0HjU8hXBRQhrCSqDXpW3wAJh6rxoY7tURVnhvpIY3d9uIeqMkW7FKwGMShQg9w5XHNj6l21iMd_dYyiTNJ56PWTkysM_3KsfWxMToS4j34wZRxJoMkGH0uQXnUNHOphIaGJBNNgPGtizIZYn1A2v2KmTqKTK5Cvbi-rO6iojTXva9Cgbw6DIsMndZBzRcM1AeFNio6k1B7Ftt2i5j0DnOFrpvlWMpSlGQWSlDB290NbdWnTqO0ca-4dlNK_6b5OR7oRssbqHRIWiW9AlTRtGwHOnbQuRfNi1CAh3wF9hTup0kejQeGbC_vsRSjcATG51WYG-MBta-JA==","created_at":1798914261,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"type":"message","id":"msg_f2d769fb-7b8a-4828-8814-1e7d8f0b7af2","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The checkout service is currently in a degraded state.","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"],"additionalProperties":false},"type":"function","description":"Return one service status"}],"status":"completed","text":{},"usage":{"input_tokens":103,"output_tokens":11,"output_tokens_details":{"reasoning_tokens":0,"text_tokens":11},"total_tokens":114}},"sequence_number":17,"model":"bridge-360m"}

        data: [DONE]

version: 1
