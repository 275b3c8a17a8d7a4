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
        "input": "In one short sentence, what is JSON?",
        "text": {
          "format": {
            "type": "json_object"
          }
        }
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 1903, total_ms: 1903}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"completed_at":1798915024,"created_at":1798915024,"id":"resp_eOLlit7Mr1ECpXlfBuHverFEpFYt9IuH","model":"smollm2:360m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"JSON (JavaScript Object Notation) is a lightweight data interchange format that is easy to read and write, and is widely used for exchanging data between web servers and web applications."}],"id":"msg_U0bKUprGyTNJxJOkmCJvrAMHoqgSWbWp","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":30,"output_tokens":37,"total_tokens":67,"input_tokens_details":{"cached_tokens":15}}}
version: 1
