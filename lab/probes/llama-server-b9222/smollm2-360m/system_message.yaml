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
            "role": "system",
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
    timing: {first_byte_ms: 888, total_ms: 888}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"completed_at":1798915095,"created_at":1798915095,"id":"resp_oveSYDmpVfYqr7TQL62pxNID1AgQergA","model":"smollm2:360m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The code word is \"SHOOT\"."}],"id":"msg_izATVtq080UelYr9zF6rTqq56WQpnaqx","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":23,"output_tokens":10,"total_tokens":33,"input_tokens_details":{"cached_tokens":22}}}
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
            "role": "system",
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
    timing: {first_byte_ms: 841, total_ms: 841}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"completed_at":1798915096,"created_at":1798915096,"id":"resp_cBn7wmKk6fCooRouZgfNEZY1Xt5h7CnJ","model":"smollm2:360m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The code word is pelican."}],"id":"msg_rQtj5FQTnHudKdw4h4h741NfTDxi3vnV","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":44,"output_tokens":8,"total_tokens":52,"input_tokens_details":{"cached_tokens":43}}}
version: 1
