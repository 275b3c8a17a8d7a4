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
        "input": "What is the capital of France?",
        "text": {
          "format": {
            "type": "json_schema",
            "name": "city",
            "strict": true,
            "schema": {
              "type": "object",
              "properties": {
                "city": {
                  "type": "string"
                }
              },
              "required": [
                "city"
              ],
              "additionalProperties": false
            }
          }
        },
        "stream": true
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 185, total_ms: 398}
    headers:
      x-litellm-version: ["1.108.22"]
      content-type: ["text/event-stream; charset=utf-8"]
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_nJ5T54qhZubElEq7-PWdKADagTpiND2cVCbVh7DqcJhodtxN7Mz_AExZ0u7W5u8zM1w8c-mMx7cOhfo8_vkQsBYwj6NWr1q9C2sVvyH22oSyqnRZcx7Ioh3v3CbwjWWop9XNXPExOKye3siLWFOOZivxoHJYxKBFPhABwhOQTb8ox3DB-ZxTv88YRkkK5B_MeGKvqlYO2GNnRxjwo4k-1yWX-XssdFCZSgn-Yid4IWLv_FtyEtOgmFC8KkhZg6Qf9JlJPePiNe2xpsnC5hTxnkliq10hxUVwR6xnriaRb9LDWiG64qPPSmh3NkHYzp6NyQUkZq1nfrToQSUde9X7ETWp2Vxi02MUkefRB_zkRNO4U3dWzBHDzav_ZXPh94koHKNo0Nawa5JJuARyCr_h5yVE4FvHVWKZG5ynebvmuszOlJnTKeMK6XRdYnox-g==","created_at":1798914261,"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","text":{"format":{"name":"city","schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"],"additionalProperties":false},"type":"json_schema","strict":true}},"store":true},"sequence_number":0,"model":"bridge-360m"}

        data: {"type":"response.in_progress","response":{"id":"resp_nJ5T54qhZubElEq7-PWdKADagTpiND2cVCbVh7DqcJhodtxN7Mz_AExZ0u7W5u8zM1w8c-mMx7cOhfo8_vkQsBYwj6NWr1q9C2sVvyH22oSyqnRZcx7Ioh3v3CbwjWWop9XNXPExOKye3siLWFOOZivxoHJYxKBFPhABwhOQTb8ox3DB-ZxTv88YRkkK5B_MeGKvqlYO2GNnRxjwo4k-1yWX-XssdFCZSgn-Yid4IWLv_FtyEtOgmFC8KkhZg6Qf9JlJPePiNe2xpsnC5hTxnkliq10hxUVwR6xnriaRb9LDWiG64qPPSmh3NkHYzp6NyQUkZq1nfrToQSUde9X7ETWp2Vxi02MUkefRB_zkRNO4U3dWzBHDzav_ZXPh94koHKNo0Nawa5JJuARyCr_h5yVE4FvHVWKZG5ynebvmuszOlJnTKeMK6XRdYnox-g==","created_at":1798914261,"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","text":{"format":{"name":"city","schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"],"additionalProperties":false},"type":"json_schema","strict":true}},"store":true},"sequence_number":1,"model":"bridge-360m"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"msg_31e66f54-9614-4f34-a34c-40ea9eab96f8","type":"message","role":"assistant","status":"in_progress","content":[]},"sequence_number":2,"model":"bridge-360m"}

        data: {"type":"response.content_part.added","item_id":"msg_31e66f54-9614-4f34-a34c-40ea9eab96f8","output_index":0,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":3,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_31e66f54-9614-4f34-a34c-40ea9eab96f8","output_index":0,"content_index":0,"delta":"{","sequence_number":4,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_31e66f54-9614-4f34-a34c-40ea9eab96f8","output_index":0,"content_index":0,"delta":"\n   ","sequence_number":5,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_31e66f54-9614-4f34-a34c-40ea9eab96f8","output_index":0,"content_index":0,"delta":" \"","sequence_number":6,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_31e66f54-9614-4f34-a34c-40ea9eab96f8","output_index":0,"content_index":0,"delta":"city","sequence_number":7,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_31e66f54-9614-4f34-a34c-40ea9eab96f8","output_index":0,"content_index":0,"delta":"\":","sequence_number":8,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_31e66f54-9614-4f34-a34c-40ea9eab96f8","output_index":0,"content_index":0,"delta":" \"","sequence_number":9,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_31e66f54-9614-4f34-a34c-40ea9eab96f8","output_index":0,"content_index":0,"delta":"Paris","sequence_number":10,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_31e66f54-9614-4f34-a34c-40ea9eab96f8","output_index":0,"content_index":0,"delta":"\"","sequence_number":11,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_31e66f54-9614-4f34-a34c-40ea9eab96f8","output_index":0,"content_index":0,"delta":"\n","sequence_number":12,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_31e66f54-9614-4f34-a34c-40ea9eab96f8","output_index":0,"content_index":0,"delta":"}","sequence_number":13,"model":"bridge-360m"}

        data: {"type":"response.output_text.done","item_id":"msg_31e66f54-9614-4f34-a34c-40ea9eab96f8","output_index":0,"content_index":0,"text":"{\n    \"city\": \"Paris\"\n}","sequence_number":14,"model":"bridge-360m"}

        data: {"type":"response.content_part.done","item_id":"msg_31e66f54-9614-4f34-a34c-40ea9eab96f8","output_index":0,"content_index":0,"part":{"type":"output_text","text":"{\n    \"city\": \"Paris\"\n}","annotations":[]},"sequence_number":15,"model":"bridge-360m"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":16,"item":{"id":"msg_31e66f54-9614-4f34-a34c-40ea9eab96f8","status":"completed","type":"message","role":"assistant","content":[{"type":"output_text","text":"{\n    \"city\": \"Paris\"\n}","annotations":[]}]},"model":"bridge-360m"}

        data: {"type":"response.completed","response":{"id":"resp_nJ5T54qhZubElEq7-PWdKADagTpiND2cVCbVh7DqcJhodtxN7Mz_AExZ0u7W5u8zM1w8c-mMx7cOhfo8_vkQsBYwj6NWr1q9C2sVvyH22oSyqnRZcx7Ioh3v3CbwjWWop9XNXPExOKye3siLWFOOZivxoHJYxKBFPhABwhOQTb8ox3DB-ZxTv88YRkkK5B_MeGKvqlYO2GNnRxjwo4k-1yWX-XssdFCZSgn-Yid4IWLv_FtyEtOgmFC8KkhZg6Qf9JlJPePiNe2xpsnC5hTxnkliq10hxUVwR6xnriaRb9LDWiG64qPPSmh3NkHYzp6NyQUkZq1nfrToQSUde9X7ETWp2Vxi02MUkefRB_zkRNO4U3dWzBHDzav_ZXPh94koHKNo0Nawa5JJuARyCr_h5yVE4FvHVWKZG5ynebvmuszOlJnTKeMK6XRdYnox-g==","created_at":1798914261,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"type":"message","id":"msg_31e66f54-9614-4f34-a34c-40ea9eab96f8","status":"completed","role":"assistant","content":[{"type":"output_text","text":"{\n    \"city\": \"Paris\"\n}","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","text":{"format":{"name":"city","schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"],"additionalProperties":false},"type":"json_schema","strict":true}},"usage":{"input_tokens":28,"output_tokens":11,"output_tokens_details":{"reasoning_tokens":0,"text_tokens":11},"total_tokens":39}},"sequence_number":17,"model":"bridge-360m"}

        data: [DONE]

version: 1
