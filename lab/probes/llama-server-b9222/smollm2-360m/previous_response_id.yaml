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
        "input": "The code word is pelican. Remember it, and give it in one short sentence when you are asked for it.",
        "store": true
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 2864, total_ms: 2864}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"completed_at":1798915125,"created_at":1798915125,"id":"resp_TnpnHmycaEKfGLupO2gHL1eAx7h2rSKY","model":"smollm2:360m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Pelican."}],"id":"msg_DhlplnJj7LoYxgBkylfYWnUhmZKNLyXh","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":45,"output_tokens":5,"total_tokens":50,"input_tokens_details":{"cached_tokens":15}}}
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
        "previous_response_id": "resp_TnpnHmycaEKfGLupO2gHL1eAx7h2rSKY"
      }
  response:
    status: {code: 400, message: "Bad Request"}
    timing: {first_byte_ms: 4, total_ms: 4}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"error":{"code":400,"message":"llama.cpp does not support 'previous_response_id'.","type":"invalid_request_error"}}
version: 1
