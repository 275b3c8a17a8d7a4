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
        "input": "The code word is pelican. Remember it, and give it in one short sentence when you are asked for it.",
        "store": true
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 11164, total_ms: 11164}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_56060","object":"response","created_at":1799074547,"completed_at":1799074547,"status":"completed","incomplete_details":null,"model":"smollm2:1.7b","previous_response_id":null,"instructions":null,"output":[{"id":"msg_385834","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"I remember the code word \"pelican\".","annotations":[],"logprobs":[]}]}],"error":null,"tools":[],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":45,"output_tokens":10,"total_tokens":55,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":80,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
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
        "input": "What is the code word?",
        "previous_response_id": "resp_56060"
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 21594, total_ms: 21594}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_500309","object":"response","created_at":1799074569,"completed_at":1799074569,"status":"completed","incomplete_details":null,"model":"smollm2:1.7b","previous_response_id":null,"instructions":null,"output":[{"id":"msg_680186","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"I'm sorry, but as an AI, I don't have the ability to generate a code word. However, I can help you generate one if you need.","annotations":[],"logprobs":[]}]}],"error":null,"tools":[],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":27,"output_tokens":34,"total_tokens":61,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":80,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
version: 1
