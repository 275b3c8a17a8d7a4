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
            "content": [
              {
                "type": "input_text",
                "text": "Look at this image and name its colour in a single word."
              }
            ]
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 4157, total_ms: 4157}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_kRCv70cgsPQQIHStEUwjWaDnx9z3mgAVkc3aNd6kTJdAoTSjnYI3jZcY6fan7qygmCLGgrkP41AEF6_uVVkAwfq-aCxmkT6Bn1pDoMx0cMUqxvJO7lwZJaH02TlrsUSbYJbxuhCq1aYVKS5Nm98McsCFtdNRufmWcEMEOpU8rfT1vq_lpV9kBO4_xA35HsIdN45f3pq7d52qghtq0iYURkpTV7_Gar60YtXHWXHmURTUWaoIfSy66vqGVWYYE3wHhtzCNS7mN6p017wnqmw1ILi4kdM5V6IMCArkMFODci6bF1Ipjtvzn2J75gPQqUovDwqaLzC-hofRu0EDRvT1aW3blvq71_F2ihgtOUAQuvKb92YReTsMWWLrPELikODI2juUrj4U","created_at":1799074680,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"id":"msg_672566","content":[{"annotations":[],"text":"Red","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":34,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":2,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":36,"cost":null},"user":null,"store":false,"completed_at":1799074680,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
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
            "content": [
              {
                "type": "input_text",
                "text": "Look at this image and name its colour in a single word."
              },
              {
                "type": "input_image",
                "detail": "low",
                "image_url": "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAEAAAABAAQMAAACQp+OdAAAAA1BMVEUAoAAJfYEzAAAAD0lEQVR42mNgGAWjgHwAAAJAAAHgTR1EAAAAAElFTkSuQmCC"
              }
            ]
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 1048, total_ms: 1051}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_nX4e8EZBV1VDEYAthDtf45tWmFkVGMmxZtVEsHEK4OI7pLwsoeJ6wz83zwzMqZ3VZhl81nHHnFoyiz5kKNG8CQaCpEXC54ghVFuVjGTYUZpQuiPdW0mte8PNACSPJOODqkteNvdQVJhDPjL9ZThlG8QfgoTwNJWfjePkrE3qnWx3WtdzjZwxUuuC13DSKrQPMsCpi779k9eiQijA3Yfk98CtYBRarFc_9loZkg93qUudoqVS3bQIrFFT9d5SjBd_jf12A2Ktz9-TYzPBNb_MYpaqkVESt3sTy5eQPEuZIhEO4ej4boE5RPX1OA3M5tSU1z5LTFRQV-1UJMhdKrjckcuxJHM62k8gUMaqfCIK5WElcpsTjSA5OZ8HI6NbDAUsG4tIVFd0","created_at":1799074681,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"id":"msg_972271","content":[{"annotations":[],"text":"Red","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":39,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":2,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":41,"cost":null},"user":null,"store":false,"completed_at":1799074681,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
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
            "content": [
              {
                "type": "input_text",
                "text": "Look at this image and name its colour in a single word."
              },
              {
                "type": "input_image",
                "detail": "low",
                "image_url": "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAEAAAABAAQMAAACQp+OdAAAAA1BMVEX/AAAZ4gk3AAAAD0lEQVR42mNgGAWjgHwAAAJAAAHgTR1EAAAAAElFTkSuQmCC"
              }
            ]
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 279, total_ms: 279}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_0oPl3h4wJvxnYRDpXN_jA3Aybm0owIPLIxjULFX_nhAlB2KMxEGWRJchVC8uQbzAftsa2jukuuQtMYNrTMcP3A4CXPfkzz24lwNYksrdTC2pcUOSkh_0Z09Ibcsd99TQzP4ZTMCUcg42WI-xfgQ0ucwbbnax4KwtfjGP9L-XAjJ-te7iwbZAhHXNFHOuuepbkp9OwV3gLr7uIhAPOkaKQsnBmBbGgVuWlmxMlW1QJLV-fRxQwi-mZS25m-GgbPSQtWGgwAI8ZzS2mLBwQkZWk2G1J7zHMtmsMvbBt1OHW98c2YQ85nzv65Gn6qes-7oah0Z8tCTWgQckieqJsC1xlUqzMNiw2_zcGSGYLAHAQK4bfQ1fLuv3DJpIEQUgblT9Z_lE738_","created_at":1799074681,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"id":"msg_300061","content":[{"annotations":[],"text":"Red","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":39,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":2,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":41,"cost":null},"user":null,"store":false,"completed_at":1799074681,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
version: 1
