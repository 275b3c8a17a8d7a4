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
        "input": "What is the status of the checkout service at this very moment?",
        "tools": [
          {
            "type": "custom",
            "name": "get_service_status",
            "description": "Status"
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 12444, total_ms: 12444}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"completed_at":1798915270,"created_at":1798915270,"id":"resp_BOzdiOkmQLl7tVtM7JBg4qFXUuIl7ugQ","model":"smollm2:360m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I'm currently unable to provide real-time information about the status of the checkout service. However, I can tell you that I'm designed to provide information about the current state of various services, including checkout services, at any given time. If you have a specific question or need assistance with a particular service, feel free to ask."}],"id":"msg_hB9OpRjayKflr5J6EybRb08S1MNeGsbW","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":34,"output_tokens":68,"total_tokens":102,"input_tokens_details":{"cached_tokens":18}}}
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
        "input": "What is the status of the checkout service at this very moment?",
        "tools": [
          {
            "type": "custom",
            "name": "get_service_status",
            "description": "Return the current status of one service, as the monitoring system last saw it"
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 11063, total_ms: 11063}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"completed_at":1798915281,"created_at":1798915281,"id":"resp_t83pfNcnt1mxgSABPOhIxQ8Cze5yC0jx","model":"smollm2:360m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I'm currently unable to provide real-time information about the status of the checkout service. However, I can tell you that I'm designed to provide information about the current state of various services, including checkout services, at any given time. If you have a specific question or need assistance with a particular service, feel free to ask."}],"id":"msg_9t5g6dsVtqPodcXbiYue0JJiDLIsNZjj","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":34,"output_tokens":68,"total_tokens":102,"input_tokens_details":{"cached_tokens":33}}}
version: 1
