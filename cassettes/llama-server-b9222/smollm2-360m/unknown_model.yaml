wirepin:
  format: 1
  server: "llama-server-b9222"
  model: "no-such-model"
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
        "model": "no-such-model",
        "input": "What is the capital of France?"
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 399, total_ms: 399}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"completed_at":1798914306,"created_at":1798914306,"id":"resp_yCRB1C0zH1iv9Rn9a9MJIWAlTaTJTwX3","model":"smollm2:360m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The capital of France is Paris."}],"id":"msg_4LeG1DW8kMPLefAYLRQ9bbfYiFqeIEyB","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":28,"output_tokens":8,"total_tokens":36,"input_tokens_details":{"cached_tokens":27}}}
version: 1
