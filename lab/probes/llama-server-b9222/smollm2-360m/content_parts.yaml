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
            "role": "user",
            "content": "What is the code word?"
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 1788, total_ms: 1790}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"completed_at":1798915100,"created_at":1798915100,"id":"resp_xu27RYHIiOKc0d0wHdzGcmQXcv6Cwv2R","model":"smollm2:360m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The code word is \"HALO\"."}],"id":"msg_fMNtwC8EXqX2UzN0o8AIjSgmCATRHTjX","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":27,"output_tokens":10,"total_tokens":37,"input_tokens_details":{"cached_tokens":15}}}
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
            "type": "message",
            "role": "user",
            "content": [
              {
                "type": "input_text",
                "text": "What is the code word?"
              },
              {
                "type": "input_text",
                "text": " It is pelican. Say it."
              }
            ]
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 1525, total_ms: 1525}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"completed_at":1798915101,"created_at":1798915101,"id":"resp_T2DA9apo7rH5f3whI2ZSEVKafv69PpCv","model":"smollm2:360m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Pelican."}],"id":"msg_tSutEk140YhSM31FHxcdJyAg4DB6NfR9","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":36,"output_tokens":5,"total_tokens":41,"input_tokens_details":{"cached_tokens":21}}}
version: 1
