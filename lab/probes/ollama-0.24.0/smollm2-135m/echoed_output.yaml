wirepin:
  format: 1
  server: "127.0.0.1:11434"
  model: "smollm2:135m"
  date: "2027-01-04"
interactions:
- request:
    method: POST
    uri: "http://127.0.0.1:11434/v1/responses"
    headers:
      accept: ["*/*"]
      content-type: ["application/json"]
    body: |-
      {
        "model": "smollm2:135m",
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
    timing: {first_byte_ms: 3475, total_ms: 3475}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_372200","object":"response","created_at":1799074514,"completed_at":1799074514,"status":"completed","incomplete_details":null,"model":"smollm2:135m","previous_response_id":null,"instructions":null,"output":[{"id":"msg_334386","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The capital of France is Paris. Paris is a city that is known for its historical landmarks, cultural institutions, and cultural attractions. It is the largest city in France and is also the political and economic center of the country. Paris is famous for its iconic landmarks such as the Eiffel Tower, the Louvre Museum, Notre-Dame Cathedral, and the Arc de Triomphe.","annotations":[],"logprobs":[]}]}],"error":null,"tools":[],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":28,"output_tokens":79,"total_tokens":107,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":80,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
- request:
    method: POST
    uri: "http://127.0.0.1:11434/v1/responses"
    headers:
      accept: ["*/*"]
      content-type: ["application/json"]
    body: |-
      {
        "model": "smollm2:135m",
        "max_output_tokens": 80,
        "input": [
          {
            "role": "user",
            "content": "What is the capital of France?"
          },
          {
            "id": "msg_334386",
            "type": "message",
            "status": "completed",
            "role": "assistant",
            "content": [
              {
                "type": "output_text",
                "text": "The capital of France is Paris. Paris is a city that is known for its historical landmarks, cultural institutions, and cultural attractions. It is the largest city in France and is also the political and economic center of the country. Paris is famous for its iconic landmarks such as the Eiffel Tower, the Louvre Museum, Notre-Dame Cathedral, and the Arc de Triomphe.",
                "annotations": [],
                "logprobs": []
              }
            ]
          },
          {
            "role": "user",
            "content": "And of Italy?"
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 3052, total_ms: 3053}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_758921","object":"response","created_at":1799074517,"completed_at":1799074517,"status":"completed","incomplete_details":null,"model":"smollm2:135m","previous_response_id":null,"instructions":null,"output":[{"id":"msg_19398","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Italy is a country that is known for its rich history, culture, and delicious food. Italy is a country that is famous for its delicious pasta dishes, pizza, and gelato. It is also known for its beautiful beaches, mountains, and vineyards. Italy is also famous for its delicious pizza, pasta, and gelato.","annotations":[],"logprobs":[]}]}],"error":null,"tools":[],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":121,"output_tokens":67,"total_tokens":188,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":80,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
version: 1
