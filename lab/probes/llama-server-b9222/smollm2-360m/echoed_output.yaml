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
            "content": "What is the capital of France?"
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 2523, total_ms: 2523}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"completed_at":1798915104,"created_at":1798915104,"id":"resp_9RexWfIuSqBbLanpw15Vrlyu1gRDPjuR","model":"smollm2:360m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The capital of France is Paris."}],"id":"msg_PU1M5dHW9IkCSX4IwfadAklVEiJn5SGN","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":28,"output_tokens":8,"total_tokens":36,"input_tokens_details":{"cached_tokens":18}}}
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
            "content": "What is the capital of France?"
          },
          {
            "content": [
              {
                "type": "output_text",
                "annotations": [],
                "logprobs": [],
                "text": "The capital of France is Paris."
              }
            ],
            "id": "msg_PU1M5dHW9IkCSX4IwfadAklVEiJn5SGN",
            "role": "assistant",
            "status": "completed",
            "type": "message"
          },
          {
            "role": "user",
            "content": "And of Italy?"
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 2689, total_ms: 2689}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"completed_at":1798915106,"created_at":1798915106,"id":"resp_MJUrRLgCIvBoS7mbnmHd0CmYqPyx4BLc","model":"smollm2:360m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The capital of Italy is Rome."}],"id":"msg_9mVXEFN7m8TE73lqgCIMy6AaFE0M7MZG","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":50,"output_tokens":8,"total_tokens":58,"input_tokens_details":{"cached_tokens":35}}}
version: 1
