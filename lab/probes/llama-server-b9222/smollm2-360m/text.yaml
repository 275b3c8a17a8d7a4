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
    timing: {first_byte_ms: 991, total_ms: 992}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"completed_at":1798915257,"created_at":1798915257,"id":"resp_BfiHwMJ30GWavW2mhBeES01dphxGVk9k","model":"smollm2:360m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The capital of France is Paris."}],"id":"msg_NnncPLy13uTrIFPEAmZe09M9shNnw7Hg","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":28,"output_tokens":8,"total_tokens":36,"input_tokens_details":{"cached_tokens":27}}}
version: 1
