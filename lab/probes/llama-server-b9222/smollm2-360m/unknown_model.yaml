wirepin:
  format: 1
  server: "127.0.0.1:18080 (llama.cpp)"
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
        "max_output_tokens": 80,
        "input": "What is the capital of France?"
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 1107, total_ms: 1107}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"completed_at":1798915147,"created_at":1798915147,"id":"resp_Uoo9man2YA0VuI5RtZdCoY2QGyJTGjAk","model":"smollm2:360m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The capital of France is Paris."}],"id":"msg_ic8SknUgdGpY7Ne9Vagl4pj8fhPG32P7","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":28,"output_tokens":8,"total_tokens":36,"input_tokens_details":{"cached_tokens":27}}}
version: 1
