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
        "input": "What is the capital of France?"
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 1731, total_ms: 1731}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_Y7kSLFPczakFDmvwERS2peQFnw4Slj71dtfz7VDnyYbyJ8UAgo8RG9TF-O42Bp7jPva1OrJjBtHTwM9WEwZkHh3DWrmAL7prtLqx-vaHL0HJ8b1KqdCm_oeO6luuLqiGO-oB65epsnnAsGSkEGg7sFU3HSYUBi6d-MSn7qBA82_0m_HAyYCspmaD2PXA0CJOqs6aSyOR4rzVmezRVmDcZjVBfY8TW7-Hd6PpnLP1KYNcZmfFzdgyjtfBL2_ZVOUGX8tsuWqlShz7n1rzMbeeX-qgDxzo7Zob9OLc7I0nGbLr4YRMP9S59WLAq0p-B3SHc47-6Zs5_UME77gTRyFmCzAZrzSlAc1yiXUOjzQxkvqVgBJq_i7tpJl8jUlXtIxgUPhU5S3O","created_at":1799074789,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"id":"msg_331521","content":[{"annotations":[],"text":"The capital of France is Paris.","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":28,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":8,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":36,"cost":null},"user":null,"store":false,"completed_at":1799074789,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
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
        "input": "I am planning a journey and need one fact for it. What is the capital of France?"
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 6758, total_ms: 6758}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_tkhWlVkFS3RS_VTaIWdoGmKww2OwPAJE6cQITQz-vAnuZdEjGbE2I7UF-QmLlSZzg7151QOK06MEpPg3hb2lrh9EMwDbKkyOcdnAmwR1DF_Ahk4ivqcIxM3M6VmGUwWM1pTyLmtulEuCyOBXgDxOL7QCb8pNocyL68gyMMQmoN0fh-frimdxqVEKXeGHnGMIOsuynHDHuoxhVqPld3g6PFzAjFEzcAJnhTYOteYCpsuQz423hDzwjWmZ6WNzFc-U-GmgP9cGXWxqPt9W4obASHYbWvzBTWh876yTc2fZl4Pc_XwBefsi6QwfEOaEbmXQEN2G6vBtnVaqp9KFzOlu-XsUTlfz02swyE5iL_aN5U1DCYGdNy1kDRxqFQNSiTYvgINgmPWq","created_at":1799074795,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"id":"msg_738818","content":[{"annotations":[],"text":"The capital of France is Paris.","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":40,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":8,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":48,"cost":null},"user":null,"store":false,"completed_at":1799074795,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
version: 1
