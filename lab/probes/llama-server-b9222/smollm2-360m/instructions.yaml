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
        "input": "What is the code word?",
        "instructions": "Be brief."
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 2998, total_ms: 3003}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"completed_at":1798915093,"created_at":1798915093,"id":"resp_UNCM3f5YjW0VHOATseznbcanJijqhbBe","model":"smollm2:360m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The code word is \"SHOOT\"."}],"id":"msg_Gf3Zsw0y2qftYKsJF0316hgCWAmtfBvU","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":23,"output_tokens":10,"total_tokens":33,"input_tokens_details":{"cached_tokens":3}}}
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
        "input": "What is the code word?",
        "instructions": "The code word is pelican. Remember it, and give it in one short sentence when you are asked for it."
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 1996, total_ms: 1997}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"completed_at":1798915095,"created_at":1798915095,"id":"resp_qKBhH8BLccEWNhzNQB0NK2Neo4hYd9TS","model":"smollm2:360m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The code word is pelican."}],"id":"msg_r91475MXkkXrjqYgsbXmjoBSoQOlxJUz","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":44,"output_tokens":8,"total_tokens":52,"input_tokens_details":{"cached_tokens":3}}}
version: 1
