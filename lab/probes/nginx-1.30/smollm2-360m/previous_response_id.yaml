wirepin:
  format: 1
  server: "127.0.0.1:4002 (nginx/1.30.0)"
  model: "smollm2:360m"
  date: "2027-01-04"
interactions:
- request:
    method: POST
    uri: "http://127.0.0.1:4002/llm/v1/responses"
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
    timing: {first_byte_ms: 1816, total_ms: 1816}
    headers:
      server: ["nginx/1.30.0"]
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_916436","object":"response","created_at":1799074038,"completed_at":1799074038,"status":"completed","incomplete_details":null,"model":"smollm2:360m","previous_response_id":null,"instructions":null,"output":[{"id":"msg_826529","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Pelican.","annotations":[],"logprobs":[]}]}],"error":null,"tools":[],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":45,"output_tokens":5,"total_tokens":50,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":80,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
- request:
    method: POST
    uri: "http://127.0.0.1:4002/llm/v1/responses"
    headers:
      accept: ["*/*"]
      content-type: ["application/json"]
    body: |-
      {
        "model": "smollm2:360m",
        "max_output_tokens": 80,
        "input": "What is the code word?",
        "previous_response_id": "resp_916436"
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 1444, total_ms: 1444}
    headers:
      server: ["nginx/1.30.0"]
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_758973","object":"response","created_at":1799074039,"completed_at":1799074039,"status":"completed","incomplete_details":null,"model":"smollm2:360m","previous_response_id":null,"instructions":null,"output":[{"id":"msg_723049","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The code word is \"HALF\".","annotations":[],"logprobs":[]}]}],"error":null,"tools":[],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":27,"output_tokens":10,"total_tokens":37,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":80,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
version: 1
