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
        "input": "What is the capital of France?",
        "stream": true
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 727, total_ms: 833}
    headers:
      x-litellm-version: ["1.108.22"]
      content-type: ["text/event-stream; charset=utf-8"]
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_ruo_htW7AilFJjIZBr_oVI01vcAxQtSSp_81acOGKmfUpKln127yftLN1ff8GfzLRIaRWaHZB6h2PBo6zgtSKeEeUC2WGmV4KnAyWbOKYd2m8huWFz84mUCW14Q6zZ-5KLk9fcXV9EU-4HU5OMYlym3vMOcCrpbglBDl-1_Y8U9H13b31EUbmW-zyaWrdfJG_lWYCSawute8YK4lV24bYnXvtoVWpB0ujxWaqxVIZ9Ux52XA3NDYYxynSk-bDHmoH581471TKsvbKxR5cz8By86xn-UzPgZRomcREh2E8cFFoiT1Qh0vK2p9_J5goLjo3P9bBeoD1KRz0lNiCOtiSWz_PFa0LfxlcK5WibIW9I9QdWy7M5lAGyvCH9kWpCtCCv_PErX9","created_at":1799074228,"metadata":{},"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":1.0,"max_output_tokens":80,"status":"in_progress","text":{"format":{"type":"text"}},"truncation":"disabled","store":false,"background":false,"frequency_penalty":0,"presence_penalty":0,"service_tier":"default","top_logprobs":0},"sequence_number":0,"model":"smollm2:360m"}

        data: {"type":"response.in_progress","response":{"id":"resp_ruo_htW7AilFJjIZBr_oVI01vcAxQtSSp_81acOGKmfUpKln127yftLN1ff8GfzLRIaRWaHZB6h2PBo6zgtSKeEeUC2WGmV4KnAyWbOKYd2m8huWFz84mUCW14Q6zZ-5KLk9fcXV9EU-4HU5OMYlym3vMOcCrpbglBDl-1_Y8U9H13b31EUbmW-zyaWrdfJG_lWYCSawute8YK4lV24bYnXvtoVWpB0ujxWaqxVIZ9Ux52XA3NDYYxynSk-bDHmoH581471TKsvbKxR5cz8By86xn-UzPgZRomcREh2E8cFFoiT1Qh0vK2p9_J5goLjo3P9bBeoD1KRz0lNiCOtiSWz_PFa0LfxlcK5WibIW9I9QdWy7M5lAGyvCH9kWpCtCCv_PErX9","created_at":1799074228,"metadata":{},"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":1.0,"max_output_tokens":80,"status":"in_progress","text":{"format":{"type":"text"}},"truncation":"disabled","store":false,"background":false,"frequency_penalty":0,"presence_penalty":0,"service_tier":"default","top_logprobs":0},"sequence_number":1,"model":"smollm2:360m"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"content":[],"id":"msg_45627","role":"assistant","status":"in_progress","type":"message"},"sequence_number":2,"model":"smollm2:360m"}

        data: {"type":"response.content_part.added","item_id":"msg_45627","output_index":0,"content_index":0,"part":{"annotations":[],"logprobs":[],"text":"","type":"output_text"},"sequence_number":3,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_45627","output_index":0,"content_index":0,"delta":"The","logprobs":[],"sequence_number":4,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_45627","output_index":0,"content_index":0,"delta":" capital","logprobs":[],"sequence_number":5,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_45627","output_index":0,"content_index":0,"delta":" of","logprobs":[],"sequence_number":6,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_45627","output_index":0,"content_index":0,"delta":" France","logprobs":[],"sequence_number":7,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_45627","output_index":0,"content_index":0,"delta":" is","logprobs":[],"sequence_number":8,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_45627","output_index":0,"content_index":0,"delta":" Paris","logprobs":[],"sequence_number":9,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_45627","output_index":0,"content_index":0,"delta":".","logprobs":[],"sequence_number":10,"model":"smollm2:360m"}

        data: {"type":"response.output_text.done","item_id":"msg_45627","output_index":0,"content_index":0,"text":"The capital of France is Paris.","logprobs":[],"sequence_number":11,"model":"smollm2:360m"}

        data: {"type":"response.content_part.done","item_id":"msg_45627","output_index":0,"content_index":0,"part":{"type":"output_text","text":"The capital of France is Paris.","annotations":[],"logprobs":[]},"sequence_number":12,"model":"smollm2:360m"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":13,"item":{"content":[{"annotations":[],"logprobs":[],"text":"The capital of France is Paris.","type":"output_text"}],"id":"msg_45627","role":"assistant","status":"completed","type":"message"},"model":"smollm2:360m"}

        data: {"type":"response.completed","response":{"id":"resp_ruo_htW7AilFJjIZBr_oVI01vcAxQtSSp_81acOGKmfUpKln127yftLN1ff8GfzLRIaRWaHZB6h2PBo6zgtSKeEeUC2WGmV4KnAyWbOKYd2m8huWFz84mUCW14Q6zZ-5KLk9fcXV9EU-4HU5OMYlym3vMOcCrpbglBDl-1_Y8U9H13b31EUbmW-zyaWrdfJG_lWYCSawute8YK4lV24bYnXvtoVWpB0ujxWaqxVIZ9Ux52XA3NDYYxynSk-bDHmoH581471TKsvbKxR5cz8By86xn-UzPgZRomcREh2E8cFFoiT1Qh0vK2p9_J5goLjo3P9bBeoD1KRz0lNiCOtiSWz_PFa0LfxlcK5WibIW9I9QdWy7M5lAGyvCH9kWpCtCCv_PErX9","created_at":1799074229,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"id":"msg_45627","content":[{"annotations":[],"text":"The capital of France is Paris.","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":1.0,"max_output_tokens":80,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":28,"input_tokens_details":{"cached_tokens":0},"output_tokens":8,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":36},"store":false,"background":false,"completed_at":1799074229,"frequency_penalty":0,"presence_penalty":0,"service_tier":"default","top_logprobs":0},"sequence_number":14,"model":"smollm2:360m"}

        data: [DONE]

version: 1
