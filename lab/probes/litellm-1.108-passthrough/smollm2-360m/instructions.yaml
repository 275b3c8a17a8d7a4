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
        "input": "What is the code word?",
        "instructions": "Be brief."
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 2739, total_ms: 2739}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_9R9h8bOEVz8JvV8kiX-GuXuvB81f49pSHAkDVgUAIuDlGBiwcA0N7iLX6kt4u1mxoCS-T_e6lA_uh5zePby9772CxKMuLnsBw6CRlfp9ByMKmMsdBAFA-v5FvhFsbe28RTTRzYiiSer4rZcvykosL4kam80gQMRqzCX94W4ywcfLQG9LCnB81P6Dx_1TgcJmJcijRqV4qLcbnXjNclrUaUbROeGj5y_zVA5LMGKy_GZ-w3F8-cjMEyU6zXhUXcaPu0qDGUfIuiwFH5Di8hX-wDcKZDE4BumyLrWiQ3Zo1UYiajhrJaidryUoTJuMfkvgZ-o8_MNv67v-uiAtB0W_sIO7QQmSTdXldUN5vkRhP9gec2kRaktHKdg3MBrBGUSQJkkBFkos","created_at":1799074586,"error":null,"incomplete_details":null,"instructions":"Be brief.","metadata":{},"model":"smollm2:360m","object":"response","output":[{"id":"msg_152825","content":[{"annotations":[],"text":"The code word is \"SHOOT\".","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":23,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":10,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":33,"cost":null},"user":null,"store":false,"completed_at":1799074586,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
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
        "instructions": "The code word is pelican. Remember it, and give it in one short sentence when you are asked for it."
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 4007, total_ms: 4007}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_NEErsgLjzwfLgWohJv2OgmFxdHOlMhoCKascm48jd6ynpkSEJfxmJH79PlDuYXsh0_E0K-1uiEVcFcAgMcimWh7SA9x_GdBLYz5nFFU0M8I6U_4YerxPcvtnrECNg51xYQmiSLtplPGNSzEis1g9lmvQuavBeBMDXuruvFLGy5A1OVKTm9lHd30vUnf9Ra2ci_QUPV1BVWapj-AGBaoiPYy912moHUJPTDW4Su2-qT1R9m1sTaVdof7PpIQ4EETrb9jziJh2o4XdlIwCCCU9PSp1MTa_LnV_IyvcfBbXmAVX1HbIr6SMLpcOw7aXjj8bs2rBEFzYVgY5z5-B8ArBVO0QSrHaiYJVLZjurqBRFa1NYXGJ58FHbext157aBWipP21CFa-V","created_at":1799074590,"error":null,"incomplete_details":null,"instructions":"The code word is pelican. Remember it, and give it in one short sentence when you are asked for it.","metadata":{},"model":"smollm2:360m","object":"response","output":[{"id":"msg_348573","content":[{"annotations":[],"text":"The code word is pelican.","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":44,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":8,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":52,"cost":null},"user":null,"store":false,"completed_at":1799074590,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
version: 1
