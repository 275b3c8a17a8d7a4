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
            "content": "What is the code word?"
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 1962, total_ms: 1963}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_XlQVXABr3KfHSeEnVTEz5h4KTWSuoRjJUPkoRqaUOTQ5Mgaeb_qFCBPrLYIezUTdv1jX1qSwZ2kCJM6wLZsGgvCWBFjMaEounMnDwygGT17gx0FBgmTXjIPLeDCcyaC0VgKM-g7gu5qGN8XN97a2R3idzdSU-Gf8yqtm7S-NXVZ0coyL-pesQ-Jbr9eO4ORxegQNUdW-p1MFfAY5I9ebs3OnWqrHe4u-K_UO4i87w6JWe1sSkbd8Vkgxeu_2iYl6kgJzaHifSeasMG9Pkc1JR5uSBZ9WYRjOAPSa87tUe7pSsU3pE2NRj-w_jvb9DYJulpz-Ub-i20gpIT6tmKj1PZ43cVH8akp6Zkg7PB-Wuz0uPAbZVGNABGDrQsS33U_C6s5g-wV8","created_at":1799074603,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"id":"msg_119435","content":[{"annotations":[],"text":"The code word is \"HALF\".","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":27,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":10,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":37,"cost":null},"user":null,"store":false,"completed_at":1799074603,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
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
            "type": "message",
            "role": "user",
            "content": [
              {
                "type": "input_text",
                "text": "What is the code word?"
              },
              {
                "type": "input_text",
                "text": " It is pelican. Say it."
              }
            ]
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 2251, total_ms: 2251}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_RPaIASq9jTmI5Hk6o7L1vScGDX-3zDUKzGEdlEedJ6QGwmVDEngLfUpk_3xcnNlpmsRvt8XHZjVg-KyivYUssxhEiXGXnIOcW4UfK1bOgeaI61GCkNEtHLi8_oyT_d42DLeXeJgJut5Eg-QSmv2M21WMCz0rG85qelBUJJt9fseiueZuLS5FR2gsRocPbo83e8ogYD9_DHkWxmj7hYd0nKeMJCD6iz5IVQuC9GVURh-KW1x_ffztHCqCzxTq5CbU6_CVXX2VWc24Surmb99meOE1RrWAeuNrrQ3BWi6ZcfEHWCj-dg9W9h8UkxT6T7swxZA_ZgmRZqMTJBFLc5AEKaBR_5ptM-w9XQ0nzno-gZfQO1vg1P7gHMhBErwQ0msuGR1tX0O4","created_at":1799074605,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"id":"msg_100231","content":[{"annotations":[],"text":"The code word is pelican.","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":35,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":8,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":43,"cost":null},"user":null,"store":false,"completed_at":1799074605,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
version: 1
