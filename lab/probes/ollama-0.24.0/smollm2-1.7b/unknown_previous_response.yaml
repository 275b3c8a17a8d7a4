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
        "input": "What is the capital of France?",
        "previous_response_id": "resp_0000000000000000"
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 2930, total_ms: 2930}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_899261","object":"response","created_at":1799074882,"completed_at":1799074882,"status":"completed","incomplete_details":null,"model":"smollm2:1.7b","previous_response_id":null,"instructions":null,"output":[{"id":"msg_571337","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The capital of France is Paris.","annotations":[],"logprobs":[]}]}],"error":null,"tools":[],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":28,"output_tokens":8,"total_tokens":36,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":80,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
version: 1
