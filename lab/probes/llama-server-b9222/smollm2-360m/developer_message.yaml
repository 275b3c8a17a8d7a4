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
    timing: {first_byte_ms: 920, total_ms: 920}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"completed_at":1798915097,"created_at":1798915097,"id":"resp_pFFPbxqkL3ahXW9bH8V4Q84j29mc3n1e","model":"smollm2:360m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The code word is \"SHOOT\"."}],"id":"msg_qikBxOdC39JAdlM9OOvOGMpt7tDpyRJb","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":23,"output_tokens":10,"total_tokens":33,"input_tokens_details":{"cached_tokens":22}}}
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
    timing: {first_byte_ms: 662, total_ms: 662}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"completed_at":1798915098,"created_at":1798915098,"id":"resp_oR89iwVsgt3w33V2dIqnRPGHrbdTuqAv","model":"smollm2:360m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The code word is pelican."}],"id":"msg_QrWCttN03x4c9rrAqbdxy7VLEfJpDRQM","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":44,"output_tokens":8,"total_tokens":52,"input_tokens_details":{"cached_tokens":43}}}
version: 1
