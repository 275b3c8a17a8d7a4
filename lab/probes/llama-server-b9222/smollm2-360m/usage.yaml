wirepin:
  format: 1
  server: "127.0.0.1:18080 (llama.cpp)"
  model: "smollm2:360m"
  date: "2027-01-02"
interactions:
- request:
    method: POST
    uri: "http://127.0.0.1:18080/v1/responses"
    headers:
      accept: ["*/*"]
      content-type: ["application/json"]
    body: |-
      {
        "model": "smollm2:360m",
        "max_output_tokens": 80,
        "input": "What is the capital of France?"
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 1175, total_ms: 1175}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"completed_at":1798915140,"created_at":1798915140,"id":"resp_zJV1fif36OEg8tpjljI2AdIfRocWF5t0","model":"smollm2:360m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The capital of France is Paris."}],"id":"msg_3tP594lIS4BHtmXPN7KnIoLgJT9rK9Lh","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":28,"output_tokens":8,"total_tokens":36,"input_tokens_details":{"cached_tokens":27}}}
- request:
    method: POST
    uri: "http://127.0.0.1:18080/v1/responses"
    headers:
      accept: ["*/*"]
      content-type: ["application/json"]
    body: |-
      {
        "model": "smollm2:360m",
        "max_output_tokens": 80,
        "input": "I am planning a journey and need one fact for it. What is the capital of France?"
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 3344, total_ms: 3345}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"completed_at":1798915144,"created_at":1798915144,"id":"resp_OTmQNq5iVbxr3TWp4QC7QTTKhPF3ioSy","model":"smollm2:360m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The capital of France is Paris."}],"id":"msg_mJdR6gJQiTrQSwcNFBeYAhqAFltUJoz1","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":40,"output_tokens":8,"total_tokens":48,"input_tokens_details":{"cached_tokens":15}}}
version: 1
