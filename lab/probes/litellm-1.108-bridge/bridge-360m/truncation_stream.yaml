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
        "max_output_tokens": 16,
        "input": "Write a long story about a lighthouse.",
        "stream": true
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 195, total_ms: 717}
    headers:
      x-litellm-version: ["1.108.22"]
      content-type: ["text/event-stream; charset=utf-8"]
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_MNcRf65-7wfohY6ZWTPgA3tATqpAHGGzbXl5i-f0Kq38A8X0fkG5_Lc5rbqV27pUlrpi3Etp0LWjxY7SQX9QOXhDVUwswpYQWeOiUxKvXRHEqxJq_4DcJExTcZvCuIUCOVGCcXkuJ1wX37XqeQL5BE4IDuDGdsP88zfHIZZjZwRFv0Nn6q-wSSYL_7MrCDoV_hTzn1DmicBWyo9_HFJVnUKL2_ZJTABadEW04ggsSEWyKFMHiyJAk4xMU9sOBCfuelZjxuxIB-thEacMywe9vXbt25EPZYbC0F-13JK3fpWJMDaK2SQcBHa8CRDhAC4vsb_6tcASyJnPYzrXDMw6TpjaOAxUMF5VvxXB9jaVy3Z8nGh85SagNJBFrRPwR97E1nrVew2zAIVuBwppZHO8jhbseZgfvMyD5Z0BtNEmCE40l194H-AU5_mVFlLVwg==","created_at":1799074900,"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge-360m"}

        data: {"type":"response.in_progress","response":{"id":"resp_MNcRf65-7wfohY6ZWTPgA3tATqpAHGGzbXl5i-f0Kq38A8X0fkG5_Lc5rbqV27pUlrpi3Etp0LWjxY7SQX9QOXhDVUwswpYQWeOiUxKvXRHEqxJq_4DcJExTcZvCuIUCOVGCcXkuJ1wX37XqeQL5BE4IDuDGdsP88zfHIZZjZwRFv0Nn6q-wSSYL_7MrCDoV_hTzn1DmicBWyo9_HFJVnUKL2_ZJTABadEW04ggsSEWyKFMHiyJAk4xMU9sOBCfuelZjxuxIB-thEacMywe9vXbt25EPZYbC0F-13JK3fpWJMDaK2SQcBHa8CRDhAC4vsb_6tcASyJnPYzrXDMw6TpjaOAxUMF5VvxXB9jaVy3Z8nGh85SagNJBFrRPwR97E1nrVew2zAIVuBwppZHO8jhbseZgfvMyD5Z0BtNEmCE40l194H-AU5_mVFlLVwg==","created_at":1799074900,"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge-360m"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"msg_ca7f035d-d511-405e-bb8b-f189d1259d66","type":"message","role":"assistant","status":"in_progress","content":[]},"sequence_number":2,"model":"bridge-360m"}

        data: {"type":"response.content_part.added","item_id":"msg_ca7f035d-d511-405e-bb8b-f189d1259d66","output_index":0,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":3,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_ca7f035d-d511-405e-bb8b-f189d1259d66","output_index":0,"content_index":0,"delta":"Once","sequence_number":4,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_ca7f035d-d511-405e-bb8b-f189d1259d66","output_index":0,"content_index":0,"delta":" upon","sequence_number":5,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_ca7f035d-d511-405e-bb8b-f189d1259d66","output_index":0,"content_index":0,"delta":" a","sequence_number":6,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_ca7f035d-d511-405e-bb8b-f189d1259d66","output_index":0,"content_index":0,"delta":" time","sequence_number":7,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_ca7f035d-d511-405e-bb8b-f189d1259d66","output_index":0,"content_index":0,"delta":",","sequence_number":8,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_ca7f035d-d511-405e-bb8b-f189d1259d66","output_index":0,"content_index":0,"delta":" in","sequence_number":9,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_ca7f035d-d511-405e-bb8b-f189d1259d66","output_index":0,"content_index":0,"delta":" a","sequence_number":10,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_ca7f035d-d511-405e-bb8b-f189d1259d66","output_index":0,"content_index":0,"delta":" small","sequence_number":11,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_ca7f035d-d511-405e-bb8b-f189d1259d66","output_index":0,"content_index":0,"delta":" coastal","sequence_number":12,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_ca7f035d-d511-405e-bb8b-f189d1259d66","output_index":0,"content_index":0,"delta":" town","sequence_number":13,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_ca7f035d-d511-405e-bb8b-f189d1259d66","output_index":0,"content_index":0,"delta":",","sequence_number":14,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_ca7f035d-d511-405e-bb8b-f189d1259d66","output_index":0,"content_index":0,"delta":" there","sequence_number":15,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_ca7f035d-d511-405e-bb8b-f189d1259d66","output_index":0,"content_index":0,"delta":" lived","sequence_number":16,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_ca7f035d-d511-405e-bb8b-f189d1259d66","output_index":0,"content_index":0,"delta":" a","sequence_number":17,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_ca7f035d-d511-405e-bb8b-f189d1259d66","output_index":0,"content_index":0,"delta":" lighthouse","sequence_number":18,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_ca7f035d-d511-405e-bb8b-f189d1259d66","output_index":0,"content_index":0,"delta":" keeper","sequence_number":19,"model":"bridge-360m"}

        data: {"type":"response.output_text.done","item_id":"msg_ca7f035d-d511-405e-bb8b-f189d1259d66","output_index":0,"content_index":0,"text":"Once upon a time, in a small coastal town, there lived a lighthouse keeper","sequence_number":20,"model":"bridge-360m"}

        data: {"type":"response.content_part.done","item_id":"msg_ca7f035d-d511-405e-bb8b-f189d1259d66","output_index":0,"content_index":0,"part":{"type":"output_text","text":"Once upon a time, in a small coastal town, there lived a lighthouse keeper","annotations":[]},"sequence_number":21,"model":"bridge-360m"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":22,"item":{"id":"msg_ca7f035d-d511-405e-bb8b-f189d1259d66","status":"completed","type":"message","role":"assistant","content":[{"type":"output_text","text":"Once upon a time, in a small coastal town, there lived a lighthouse keeper","annotations":[]}]},"model":"bridge-360m"}

        data: {"type":"response.incomplete","response":{"id":"resp_MNcRf65-7wfohY6ZWTPgA3tATqpAHGGzbXl5i-f0Kq38A8X0fkG5_Lc5rbqV27pUlrpi3Etp0LWjxY7SQX9QOXhDVUwswpYQWeOiUxKvXRHEqxJq_4DcJExTcZvCuIUCOVGCcXkuJ1wX37XqeQL5BE4IDuDGdsP88zfHIZZjZwRFv0Nn6q-wSSYL_7MrCDoV_hTzn1DmicBWyo9_HFJVnUKL2_ZJTABadEW04ggsSEWyKFMHiyJAk4xMU9sOBCfuelZjxuxIB-thEacMywe9vXbt25EPZYbC0F-13JK3fpWJMDaK2SQcBHa8CRDhAC4vsb_6tcASyJnPYzrXDMw6TpjaOAxUMF5VvxXB9jaVy3Z8nGh85SagNJBFrRPwR97E1nrVew2zAIVuBwppZHO8jhbseZgfvMyD5Z0BtNEmCE40l194H-AU5_mVFlLVwg==","created_at":1799074900,"incomplete_details":{"reason":"max_output_tokens"},"metadata":{},"model":"smollm2:360m","object":"response","output":[{"type":"message","id":"msg_ca7f035d-d511-405e-bb8b-f189d1259d66","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"Once upon a time, in a small coastal town, there lived a lighthouse keeper","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"max_output_tokens":16,"status":"incomplete","text":{},"usage":{"input_tokens":29,"output_tokens":16,"output_tokens_details":{"reasoning_tokens":0,"text_tokens":16},"total_tokens":45}},"sequence_number":23,"model":"bridge-360m"}

        data: [DONE]

version: 1
