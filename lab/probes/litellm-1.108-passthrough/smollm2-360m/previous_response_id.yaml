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
        "input": "The code word is pelican. Remember it, and give it in one short sentence when you are asked for it.",
        "store": true
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 1203, total_ms: 1203}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_yaxirMODpmym_-eVGjWB9J2h1Y6MElwtH-YOTU4E3HBLjZJksgB-rP24gnqe0YV7m5XirME5XES4Up-OLVOahrhkwncORvzBND6zGuc85uprv1z79N3Z-Ox15X9DaxElvzzDkTNFxfvV-0EXYjZLVcX3ZY1yHSZobIrltepzMsYBQnT8OsZUlBbWrddB5VILk4mqUZpVAYbI2ZjEmu8Vs2ZkEathgWQ-dAStutZWVDKRUT9B7LgX6JKx93sZtbQVVSl66xfnOw8PV8aLABGcJhNDb6EQluihkxL4m7mHqlnvsfmTkBAaSeFG8nzLXKdSS_c9u4JSk39pKfqe9dmpRk2Dt5Yu4xTt1HHYiSnRuAo0PUVq-_KwmIX3m8jFV7cbHiTiWOvg","created_at":1799074683,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"id":"msg_42916","content":[{"annotations":[],"text":"Pelican.","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":45,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":5,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":50,"cost":null},"user":null,"store":false,"completed_at":1799074683,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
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
        "input": "What is the code word?",
        "previous_response_id": "resp_yaxirMODpmym_-eVGjWB9J2h1Y6MElwtH-YOTU4E3HBLjZJksgB-rP24gnqe0YV7m5XirME5XES4Up-OLVOahrhkwncORvzBND6zGuc85uprv1z79N3Z-Ox15X9DaxElvzzDkTNFxfvV-0EXYjZLVcX3ZY1yHSZobIrltepzMsYBQnT8OsZUlBbWrddB5VILk4mqUZpVAYbI2ZjEmu8Vs2ZkEathgWQ-dAStutZWVDKRUT9B7LgX6JKx93sZtbQVVSl66xfnOw8PV8aLABGcJhNDb6EQluihkxL4m7mHqlnvsfmTkBAaSeFG8nzLXKdSS_c9u4JSk39pKfqe9dmpRk2Dt5Yu4xTt1HHYiSnRuAo0PUVq-_KwmIX3m8jFV7cbHiTiWOvg"
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 11942, total_ms: 11942}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_Lt2Qq0ivF8ygSfsj9B-HrbGEYdAZGSDtcbZlZ2qwpZ-M8tdLA29cj2kVQPeOfT3I1YLKv2QHNvQKEPgL0WO4_GwLIJd0rJaj07LCJPWcQFwcgf-gDTMJknWQOdt_N-E0QvTxmeObt1WYqh1_amimT0MN5ZG78EvLtD4YYDC0K3U8rbOFrDvbN0gXLqfFmXg3XlVKgoDuW164KegqlDF_a771kqJNkYfwYDaTz9CaMYiDblyrhqGSvIoJoxPLg6C8T17Za0ByPjuPZgTeLizM6lrAKVRbHnzS92zOUxn46R_kzx2jQT5JIIlLIFUQPAupqHdVHzv5DH18y4s8wp8CcUH7sVOE0d7Ng_2PGl3ObYioH8EPdW53eVrHWzN0w3CZO0EnuLuz","created_at":1799074694,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"id":"msg_793821","content":[{"annotations":[],"text":"The code word is \"HALF\".","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":27,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":10,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":37,"cost":null},"user":null,"store":false,"completed_at":1799074694,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
version: 1
