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
        "input": "What is the capital of France?"
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 367, total_ms: 367}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_oFR-5mAaBYOiL9vg6FlAjqJSWAnMoAIJ0fIRGkgyWpolaSLeEwJjfvJEGzg2lPcdQOHqVTX8X5CvsNHvA4XR68sCs90kVZkCcPH1NIq1L1adhMjK0etwPLMzFvQMzN48YSLzXaZTbTD4_G2nWid8jBFfs1AgP9vN3TKRrCCfABlnJgzVCGpGYSG4iAh_OdRhxzlrBRBWB8J77mC9TPWPQqnmwgm38sCZHBSi8m7mk2a6IBXZJOyc-Hxfa7CNS6dCCf2CK4BeDpKNkSQ_f5yjImtTw2HDVR75twGDYS6ZwhUGdBqvGKVwHojW2pXJquZk4Y4yIyaCM4pJGsU8r17KDb_o-wkZyIHaOCeLk6bsQ4Ws9SW-vsUpfa4gU40rBIbZhQZlD1_8","created_at":1798914233,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"id":"msg_792688","content":[{"annotations":[],"text":"The capital of France is Paris.","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":1.0,"max_output_tokens":null,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":28,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":8,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":36,"cost":null},"user":null,"store":false,"completed_at":1798914233,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
version: 1
