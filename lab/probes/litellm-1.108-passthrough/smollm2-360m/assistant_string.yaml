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
        "input": [
          {
            "role": "user",
            "content": "Hello."
          },
          {
            "role": "assistant",
            "content": "Hello."
          },
          {
            "role": "user",
            "content": "What is the code word?"
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 13779, total_ms: 13779}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_rgcsJKBdt-6UH0Xs2zUWC1j7fMD8wM28w6tV6H0k6POlxufVEjY0JiYxofTk8VzoZ9uDXa73WtlTdQFFFBreYcDhsVEqcQCMsSH8f4dAwD-8GTEFQa5SZa2kT07SYPTTYbsCZtkn9hN4LIwNyhBxMo3-xQ1rmcvBIP7DE0paOqj3-R_ILnrP1e8d13ckH2Emkn7jchHIT0a0kuYKkbbRTIRYG0clrHqU6xcx3DxOT3JspUUDRpmH1AtM6EGCJv6L5-giwfH3e8g8XLTKBoNAfgwEy2ah1u_AGnBlbfmDI32Pyk2aGZ5BiSnBXhxgVVGEne_sl9pXtGQaIHdcC80f9zZnjaA5PIDHNybf40YQRFL_iM6GyHWON0VqlUoZ1v6axxBDWg3O","created_at":1799074619,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"id":"msg_365875","content":[{"annotations":[],"text":"The code word is \"HELLO\".","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":42,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":10,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":52,"cost":null},"user":null,"store":false,"completed_at":1799074619,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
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
        "input": [
          {
            "role": "user",
            "content": "Hello."
          },
          {
            "role": "assistant",
            "content": "The code word is pelican. Remember it, and give it in one short sentence when you are asked for it."
          },
          {
            "role": "user",
            "content": "What is the code word?"
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 13306, total_ms: 13306}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_43_rj0ZP4hqd02utWI-NAtvSYbm-YKUH4mLTYjCmfnHO9iTanW2O4XO4YTPphZ5L8vbWLp6HWvmc1arNMnmnP-49XS8_RBsV6HZ3g7i7-EyK4ALUiGtuvBt2j1k-kJwTKQojDVKGRAYsbQAMS3NjlB2_hp0HDvmc8fpJtQq9nGWh-rj5XWnN84w0RcYqfXIEqESAUiRwPirmzELsJ16vAbWN6ehH7vJvLJN9oCiYvAcuu06KPC6L6sxfPXxL9swW6kBDg8LJdqemxWrr5bow1E1na4gKpQsL_ww0peVJD4qGnH1oFScK-25--lqmU1NmkBRMAkPAOb3ZrBBD6xxNOr2BAVswQXjZJwfV4kCPsTyBmNLLIRWhsFkU9EPTQzvgrjngoZg-","created_at":1799074632,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"id":"msg_687289","content":[{"annotations":[],"text":"The code word is pelican.","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":64,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":8,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":72,"cost":null},"user":null,"store":false,"completed_at":1799074632,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
version: 1
