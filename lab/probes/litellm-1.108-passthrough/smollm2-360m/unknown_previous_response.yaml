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
        "previous_response_id": "resp_0000000000000000"
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 940, total_ms: 940}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_DziUXWlN6zzv8n0rt3cTBEmzMg1XiCPz1fWC_uIwjFuIQXOzUpFn7ylpZ0J_hAJ5Pi4-Mpn57Iqcdn6wvz2HPc95UsA-CkXtz1Dcc2PZS2a5_FKD2TaLLT1A99An0X9djq_SvSynzK0uIrMatbfoe18GMI41zvnbQ-ngBedmGsDYe7eRa0iaAJi2JgOMN5-ElnuoLHVi0sp6OPf_Vu0EiJ---k9Pu8d6aRebOrd6-J1z0dO7nCHODSTM1W6eymXeOwIbst1YyJyZX0C3m-3hZwjOb8aPKB4n8P7wOGm6J9CVJPVLyRrGY20hCZOv40apPBulAxjtbcxBXV8sEXED2mTW3kV8ABSDw6lQVJWwjFR5-c1wFb8-BJwQ1zlRzotTG5jIAPGN","created_at":1799074800,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"id":"msg_580532","content":[{"annotations":[],"text":"The capital of France is Paris.","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":28,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":8,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":36,"cost":null},"user":null,"store":false,"completed_at":1799074800,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
version: 1
