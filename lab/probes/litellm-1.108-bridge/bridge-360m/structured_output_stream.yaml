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
        "max_output_tokens": 80,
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
    timing: {first_byte_ms: 3330, total_ms: 4225}
    headers:
      x-litellm-version: ["1.108.22"]
      content-type: ["text/event-stream; charset=utf-8"]
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_KdeuskunW1MO_5bDGSdCPZgw9Gl92_qzBL27bEWXHDhkHdKJ_utmTE_c7YSg6qCpnazmDRTXZxr3wOUYWQLOuNnrbwFGbNGlgJKcuoeHjj2-WqFJ9YJJTIvonDFawZploD7dZAkR0Xl0QAOvGLp2PWbQgBEHQavc6Gn0vhPbp1fo7TVMFCON1PEGEndISEPcYbOwlyWWS26QAY5DGEW6l55kVbec4DBynm5mwNKLRqooXo3lDOdfsd7THEmQ5wthananHg5Y53DtqbcLcuQVXdNab98FUiVcWMxOz8V-Cs7EQWMjQAhtPLcxvqoZ1DuM5_njRBIxbXLLxz4khXPx1Epw2uvUlKmefb6PJrl9crEFLsgaC9iK5cS8IE4h1GD8BTO5DmQuIHDl2TcxkbhnL9OAy7U_EL8Hwh-BK6bOSxr1hd20NHnqX-mRQt7o4g==","created_at":1799074832,"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","text":{"format":{"name":"city","schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"],"additionalProperties":false},"type":"json_schema","strict":true}},"store":true},"sequence_number":0,"model":"bridge-360m"}

        data: {"type":"response.in_progress","response":{"id":"resp_KdeuskunW1MO_5bDGSdCPZgw9Gl92_qzBL27bEWXHDhkHdKJ_utmTE_c7YSg6qCpnazmDRTXZxr3wOUYWQLOuNnrbwFGbNGlgJKcuoeHjj2-WqFJ9YJJTIvonDFawZploD7dZAkR0Xl0QAOvGLp2PWbQgBEHQavc6Gn0vhPbp1fo7TVMFCON1PEGEndISEPcYbOwlyWWS26QAY5DGEW6l55kVbec4DBynm5mwNKLRqooXo3lDOdfsd7THEmQ5wthananHg5Y53DtqbcLcuQVXdNab98FUiVcWMxOz8V-Cs7EQWMjQAhtPLcxvqoZ1DuM5_njRBIxbXLLxz4khXPx1Epw2uvUlKmefb6PJrl9crEFLsgaC9iK5cS8IE4h1GD8BTO5DmQuIHDl2TcxkbhnL9OAy7U_EL8Hwh-BK6bOSxr1hd20NHnqX-mRQt7o4g==","created_at":1799074832,"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","text":{"format":{"name":"city","schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"],"additionalProperties":false},"type":"json_schema","strict":true}},"store":true},"sequence_number":1,"model":"bridge-360m"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"msg_bb5bc39d-6d88-4275-9296-a61f8d7375e7","type":"message","role":"assistant","status":"in_progress","content":[]},"sequence_number":2,"model":"bridge-360m"}

        data: {"type":"response.content_part.added","item_id":"msg_bb5bc39d-6d88-4275-9296-a61f8d7375e7","output_index":0,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":3,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_bb5bc39d-6d88-4275-9296-a61f8d7375e7","output_index":0,"content_index":0,"delta":"{","sequence_number":4,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_bb5bc39d-6d88-4275-9296-a61f8d7375e7","output_index":0,"content_index":0,"delta":"\n   ","sequence_number":5,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_bb5bc39d-6d88-4275-9296-a61f8d7375e7","output_index":0,"content_index":0,"delta":" \"","sequence_number":6,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_bb5bc39d-6d88-4275-9296-a61f8d7375e7","output_index":0,"content_index":0,"delta":"city","sequence_number":7,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_bb5bc39d-6d88-4275-9296-a61f8d7375e7","output_index":0,"content_index":0,"delta":"\":","sequence_number":8,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_bb5bc39d-6d88-4275-9296-a61f8d7375e7","output_index":0,"content_index":0,"delta":" \"","sequence_number":9,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_bb5bc39d-6d88-4275-9296-a61f8d7375e7","output_index":0,"content_index":0,"delta":"Paris","sequence_number":10,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_bb5bc39d-6d88-4275-9296-a61f8d7375e7","output_index":0,"content_index":0,"delta":"\"","sequence_number":11,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_bb5bc39d-6d88-4275-9296-a61f8d7375e7","output_index":0,"content_index":0,"delta":"\n","sequence_number":12,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_bb5bc39d-6d88-4275-9296-a61f8d7375e7","output_index":0,"content_index":0,"delta":"}","sequence_number":13,"model":"bridge-360m"}

        data: {"type":"response.output_text.done","item_id":"msg_bb5bc39d-6d88-4275-9296-a61f8d7375e7","output_index":0,"content_index":0,"text":"{\n    \"city\": \"Paris\"\n}","sequence_number":14,"model":"bridge-360m"}

        data: {"type":"response.content_part.done","item_id":"msg_bb5bc39d-6d88-4275-9296-a61f8d7375e7","output_index":0,"content_index":0,"part":{"type":"output_text","text":"{\n    \"city\": \"Paris\"\n}","annotations":[]},"sequence_number":15,"model":"bridge-360m"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":16,"item":{"id":"msg_bb5bc39d-6d88-4275-9296-a61f8d7375e7","status":"completed","type":"message","role":"assistant","content":[{"type":"output_text","text":"{\n    \"city\": \"Paris\"\n}","annotations":[]}]},"model":"bridge-360m"}

        data: {"type":"response.completed","response":{"id":"resp_KdeuskunW1MO_5bDGSdCPZgw9Gl92_qzBL27bEWXHDhkHdKJ_utmTE_c7YSg6qCpnazmDRTXZxr3wOUYWQLOuNnrbwFGbNGlgJKcuoeHjj2-WqFJ9YJJTIvonDFawZploD7dZAkR0Xl0QAOvGLp2PWbQgBEHQavc6Gn0vhPbp1fo7TVMFCON1PEGEndISEPcYbOwlyWWS26QAY5DGEW6l55kVbec4DBynm5mwNKLRqooXo3lDOdfsd7THEmQ5wthananHg5Y53DtqbcLcuQVXdNab98FUiVcWMxOz8V-Cs7EQWMjQAhtPLcxvqoZ1DuM5_njRBIxbXLLxz4khXPx1Epw2uvUlKmefb6PJrl9crEFLsgaC9iK5cS8IE4h1GD8BTO5DmQuIHDl2TcxkbhnL9OAy7U_EL8Hwh-BK6bOSxr1hd20NHnqX-mRQt7o4g==","created_at":1799074832,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"type":"message","id":"msg_bb5bc39d-6d88-4275-9296-a61f8d7375e7","status":"completed","role":"assistant","content":[{"type":"output_text","text":"{\n    \"city\": \"Paris\"\n}","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"max_output_tokens":80,"status":"completed","text":{"format":{"name":"city","schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"],"additionalProperties":false},"type":"json_schema","strict":true}},"usage":{"input_tokens":28,"output_tokens":11,"output_tokens_details":{"reasoning_tokens":0,"text_tokens":11},"total_tokens":39}},"sequence_number":17,"model":"bridge-360m"}

        data: [DONE]

version: 1
