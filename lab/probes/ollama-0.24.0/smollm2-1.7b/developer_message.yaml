wirepin:
  format: 1
  server: "127.0.0.1:11434"
  model: "smollm2:1.7b"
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
        "model": "smollm2:1.7b",
        "max_output_tokens": 80,
        "input": [
          {
            "role": "developer",
            "content": "Be brief."
          },
          {
            "role": "user",
            "content": "What is the code word?"
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 9398, total_ms: 9398}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_377523","object":"response","created_at":1799074402,"completed_at":1799074402,"status":"completed","incomplete_details":null,"model":"smollm2:1.7b","previous_response_id":null,"instructions":null,"output":[{"id":"msg_478279","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"I'm sorry, but as an AI, I don't have the ability to generate a code word. However, I can help you generate one if you need.","annotations":[],"logprobs":[]}]}],"error":null,"tools":[],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":27,"output_tokens":34,"total_tokens":61,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":80,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
- request:
    method: POST
    uri: "http://127.0.0.1:11434/v1/responses"
    headers:
      accept: ["*/*"]
      content-type: ["application/json"]
    body: |-
      {
        "model": "smollm2:1.7b",
        "max_output_tokens": 80,
        "input": [
          {
            "role": "developer",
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
    timing: {first_byte_ms: 15114, total_ms: 15114}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_239543","object":"response","created_at":1799074417,"completed_at":1799074417,"status":"completed","incomplete_details":null,"model":"smollm2:1.7b","previous_response_id":null,"instructions":null,"output":[{"id":"msg_233180","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"I'm sorry, but as an AI, I don't have the ability to generate a code word. However, I can help you generate one if you need.","annotations":[],"logprobs":[]}]}],"error":null,"tools":[],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":27,"output_tokens":34,"total_tokens":61,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":80,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
version: 1
