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
            "content": "What is the capital of France?"
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 17739, total_ms: 17739}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_0M6pUvnEXV6HH8B9-2WD_NEuzGx6S64Q441w_3oLLwn-e4NekwatitVqLGzGGl8zRwO-DlpQz_-mkDWoC4O4Q8Tbr21juXbRAc7gBwvYXlO1xdIcPvMjSXTUhldAQnhS-11xHQ-EsxTXQl6Cu_U0SdK6oHfSFOxUZMFTzTKN4HdjcIzWRI0ewHOoIZhr6J-A_Kb32LJC3jYqE076tg0ZcKAmhqhZE6GPi1o87nmCMgcubDQIImitBvxmo15mWCEDQ-UqE302AKhtexaBCX0IB3_lKtgc9x4chllJ0K9Z6W-QikV327PUPtFjhROQWfxzlEH1Hfb0X_uiavTMnl03GRhwz7y_5C1XfsPbMvAO8sOB9bZvS3-PIaBPyqj4ixl24SRoL9eA","created_at":1799074650,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"id":"msg_302610","content":[{"annotations":[],"text":"The capital of France is Paris.","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":28,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":8,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":36,"cost":null},"user":null,"store":false,"completed_at":1799074650,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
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
            "content": "What is the capital of France?"
          },
          {
            "id": "msg_302610",
            "content": [
              {
                "annotations": [],
                "text": "The capital of France is Paris.",
                "type": "output_text",
                "logprobs": []
              }
            ],
            "role": "assistant",
            "status": "completed",
            "type": "message",
            "phase": null
          },
          {
            "role": "user",
            "content": "And of Italy?"
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 4676, total_ms: 4676}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_46KblVumNllG66WxwZ2D2hTwiU94skuq469SKSqEwL7EZr7-1YDMTLe1c_vcI17Me4dcDLyzmFzKzldxwB9cV6OdHIKQ6Yd1Tj-WXNDZp4XSYacnVX0lqyDyG4-qWlt56hLHI0n-5cFSTksNBFiSjI5fF41fn9q3fVzfqBoVIKWyXWDRBOsY5Ea7zwWQNgVt6iwp4Md3FPgBThc3gwJYDxw5iu_I_isYkXh7PR2NUVrRL9OjqXNwWgQURJdeGpMKvrm4hJpWTe4jouPtRtSfDlvNqHoPN4kpaz00UmjY2x2FfqvF3cIzuBusBvqSnanQI5LisJllpnXokEB7-EYNJG0SzSKHGvfe_pKcmfposlzmbshu_MTmTFWTCY-DLG0kTAmOxRWI","created_at":1799074655,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"id":"msg_330780","content":[{"annotations":[],"text":"The capital of Italy is Rome.","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":50,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":8,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":58,"cost":null},"user":null,"store":false,"completed_at":1799074655,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
version: 1
