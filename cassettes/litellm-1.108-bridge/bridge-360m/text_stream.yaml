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
        "stream": true
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 139, total_ms: 328}
    headers:
      x-litellm-version: ["1.108.22"]
      content-type: ["text/event-stream; charset=utf-8"]
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_35p85jnSNKTLOsIERiv-eMGI9yIAsvyu5O45QVOacWtwu7JPNNq3MKww-NU7E4TfBK_E4ufOgOCGZ47xzEfnNrnoNfA515mUnaKqRhbHci3Ozn5Hg_VzQDvvmq4_dc_xHvz1SINaZnFoQs6EaRIfogi3N9B08ISOEM2GdYYauaX086bK3dys7EATD0_VndOf5K4MIxjrltkyhN_4i8qRDX5FQUqbkqmtLT_NxmKzyP9NsZ5xCKHjDKWXJFXxy89c9_JX5b6RCJ9xobO6UgiF_-nduJm_JW4HUNJI2MkSZH7XpW_r-oAy0NnT6s7D1XmqRxQkDFYf0-RFxLEEuUB2mR7QmsCIyIG_PY6AHHIbt2K0FoifFfrIATQHC7uLQzS2Zi8AwjOG9jQ4GNtkyOVUgkAOueVdjqMkq1C5Nbuhk3RLRw3PNX6MiGzSd4nRqg==","created_at":1798914254,"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge-360m"}

        data: {"type":"response.in_progress","response":{"id":"resp_35p85jnSNKTLOsIERiv-eMGI9yIAsvyu5O45QVOacWtwu7JPNNq3MKww-NU7E4TfBK_E4ufOgOCGZ47xzEfnNrnoNfA515mUnaKqRhbHci3Ozn5Hg_VzQDvvmq4_dc_xHvz1SINaZnFoQs6EaRIfogi3N9B08ISOEM2GdYYauaX086bK3dys7EATD0_VndOf5K4MIxjrltkyhN_4i8qRDX5FQUqbkqmtLT_NxmKzyP9NsZ5xCKHjDKWXJFXxy89c9_JX5b6RCJ9xobO6UgiF_-nduJm_JW4HUNJI2MkSZH7XpW_r-oAy0NnT6s7D1XmqRxQkDFYf0-RFxLEEuUB2mR7QmsCIyIG_PY6AHHIbt2K0FoifFfrIATQHC7uLQzS2Zi8AwjOG9jQ4GNtkyOVUgkAOueVdjqMkq1C5Nbuhk3RLRw3PNX6MiGzSd4nRqg==","created_at":1798914254,"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge-360m"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"msg_6affda7b-bdd1-4786-a17b-6fd9ae59beb3","type":"message","role":"assistant","status":"in_progress","content":[]},"sequence_number":2,"model":"bridge-360m"}

        data: {"type":"response.content_part.added","item_id":"msg_6affda7b-bdd1-4786-a17b-6fd9ae59beb3","output_index":0,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":3,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_6affda7b-bdd1-4786-a17b-6fd9ae59beb3","output_index":0,"content_index":0,"delta":"The","sequence_number":4,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_6affda7b-bdd1-4786-a17b-6fd9ae59beb3","output_index":0,"content_index":0,"delta":" capital","sequence_number":5,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_6affda7b-bdd1-4786-a17b-6fd9ae59beb3","output_index":0,"content_index":0,"delta":" of","sequence_number":6,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_6affda7b-bdd1-4786-a17b-6fd9ae59beb3","output_index":0,"content_index":0,"delta":" France","sequence_number":7,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_6affda7b-bdd1-4786-a17b-6fd9ae59beb3","output_index":0,"content_index":0,"delta":" is","sequence_number":8,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_6affda7b-bdd1-4786-a17b-6fd9ae59beb3","output_index":0,"content_index":0,"delta":" Paris","sequence_number":9,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_6affda7b-bdd1-4786-a17b-6fd9ae59beb3","output_index":0,"content_index":0,"delta":".","sequence_number":10,"model":"bridge-360m"}

        data: {"type":"response.output_text.done","item_id":"msg_6affda7b-bdd1-4786-a17b-6fd9ae59beb3","output_index":0,"content_index":0,"text":"The capital of France is Paris.","sequence_number":11,"model":"bridge-360m"}

        data: {"type":"response.content_part.done","item_id":"msg_6affda7b-bdd1-4786-a17b-6fd9ae59beb3","output_index":0,"content_index":0,"part":{"type":"output_text","text":"The capital of France is Paris.","annotations":[]},"sequence_number":12,"model":"bridge-360m"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":13,"item":{"id":"msg_6affda7b-bdd1-4786-a17b-6fd9ae59beb3","status":"completed","type":"message","role":"assistant","content":[{"type":"output_text","text":"The capital of France is Paris.","annotations":[]}]},"model":"bridge-360m"}

        data: {"type":"response.completed","response":{"id":"resp_35p85jnSNKTLOsIERiv-eMGI9yIAsvyu5O45QVOacWtwu7JPNNq3MKww-NU7E4TfBK_E4ufOgOCGZ47xzEfnNrnoNfA515mUnaKqRhbHci3Ozn5Hg_VzQDvvmq4_dc_xHvz1SINaZnFoQs6EaRIfogi3N9B08ISOEM2GdYYauaX086bK3dys7EATD0_VndOf5K4MIxjrltkyhN_4i8qRDX5FQUqbkqmtLT_NxmKzyP9NsZ5xCKHjDKWXJFXxy89c9_JX5b6RCJ9xobO6UgiF_-nduJm_JW4HUNJI2MkSZH7XpW_r-oAy0NnT6s7D1XmqRxQkDFYf0-RFxLEEuUB2mR7QmsCIyIG_PY6AHHIbt2K0FoifFfrIATQHC7uLQzS2Zi8AwjOG9jQ4GNtkyOVUgkAOueVdjqMkq1C5Nbuhk3RLRw3PNX6MiGzSd4nRqg==","created_at":1798914254,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"type":"message","id":"msg_6affda7b-bdd1-4786-a17b-6fd9ae59beb3","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The capital of France is Paris.","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","text":{},"usage":{"input_tokens":28,"output_tokens":8,"output_tokens_details":{"reasoning_tokens":0,"text_tokens":8},"total_tokens":36}},"sequence_number":14,"model":"bridge-360m"}

        data: [DONE]

version: 1
