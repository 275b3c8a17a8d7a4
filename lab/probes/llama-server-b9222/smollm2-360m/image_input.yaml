wirepin:
  format: 1
  server: "127.0.0.1:18080 (llama.cpp)"
  model: "smollm2:360m"
  date: "2027-01-04"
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
            "content": [
              {
                "type": "input_text",
                "text": "Look at this image and name its colour in a single word."
              }
            ]
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 1539, total_ms: 1539}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"completed_at":1799074419,"created_at":1799074419,"id":"resp_pLLpmrV245dridTGrccDkpoXd7jSvcin","model":"smollm2:360m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Red"}],"id":"msg_8vaRqI3c3RmGuoRp5vHH3uGa6jrHn3nx","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":34,"output_tokens":2,"total_tokens":36,"input_tokens_details":{"cached_tokens":15}}}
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
            "content": [
              {
                "type": "input_text",
                "text": "Look at this image and name its colour in a single word."
              },
              {
                "type": "input_image",
                "detail": "low",
                "image_url": "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAEAAAABAAQMAAACQp+OdAAAAA1BMVEUAoAAJfYEzAAAAD0lEQVR42mNgGAWjgHwAAAJAAAHgTR1EAAAAAElFTkSuQmCC"
              }
            ]
          }
        ]
      }
  response:
    status: {code: 500, message: "Internal Server Error"}
    timing: {first_byte_ms: 10, total_ms: 10}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"error":{"code":500,"message":"image input is not supported - hint: if this is unexpected, you may need to provide the mmproj","type":"server_error"}}
version: 1
