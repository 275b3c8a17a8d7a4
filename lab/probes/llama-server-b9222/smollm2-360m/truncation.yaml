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
        "max_output_tokens": 16,
        "input": "Write a long story about a lighthouse."
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 2617, total_ms: 2618}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"completed_at":1798915128,"created_at":1798915128,"id":"resp_mRoZGqdD5f5EMX5jgQ0nh3ilgZGT28dp","model":"smollm2:360m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Once upon a time, in a small coastal town, there lived a lighthouse keeper"}],"id":"msg_gfFaMTNvyd0I5kO7VpjUHtahN7sAwzD0","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":29,"output_tokens":16,"total_tokens":45,"input_tokens_details":{"cached_tokens":15}}}
version: 1
