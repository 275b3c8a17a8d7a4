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
        "max_output_tokens": 16,
        "input": "Write a long story about a lighthouse."
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 3875, total_ms: 3875}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_R8imUoFipyHqtIt0GbjTanZ9c3qg5D5a1vArQMf45mUnppFKAD_SH8KGBhEVXYIC9zldFgRfOOUMXZ-VXmXwWYsBQYCMAe-WzozZE9x5xNXiJRJ16r-8b318mBAFeiY_G4TJlcBWK3J8rptklp8DsNz6f8pDKizHwP-J1RQI8JqsgJ9YquNcf_oMmMhjAKi2vNc7tzN_yRQm15fjJt1u8hWr2u63V_PMba6-Q7QTG0Ucs-6jjZUZ1RC9vNLDZ5CSz69K_y75BL21KlUQlOBkuUlSdIsCzVC5nqJ3C8NTTpBCfGEt6s0bDF1MYBtK0_GwdbjksA43tpUVel6S65GZEaVqbKAQXmq3nIW-Dr0ot2E_UIV82Wg1qxqPzUf3IqHSS1YDh8Kr","created_at":1799074698,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"id":"msg_312337","content":[{"annotations":[],"text":"Once upon a time, in a small coastal town, there lived a lighthouse keeper","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":1.0,"max_output_tokens":16,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":29,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":16,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":45,"cost":null},"user":null,"store":false,"completed_at":1799074698,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
version: 1
