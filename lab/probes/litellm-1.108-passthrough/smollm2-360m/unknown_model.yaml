wirepin:
  format: 1
  server: "127.0.0.1:4000 (litellm 1.108.22)"
  model: "no-such-model"
  date: "2027-01-04"
interactions:
- request:
    method: POST
    uri: "http://127.0.0.1:4000/v1/responses"
    headers:
      accept: ["*/*"]
      content-type: ["application/json"]
    body: |-
      {
        "model": "no-such-model",
        "max_output_tokens": 80,
        "input": "What is the capital of France?"
      }
  response:
    status: {code: 400, message: "Bad Request"}
    timing: {first_byte_ms: 33, total_ms: 34}
    headers:
      x-litellm-version: ["1.108.22"]
      content-type: ["application/json"]
    body:
      string: |-
        {"error":{"message":"/responses: Invalid model name passed in model=no-such-model. Call `/v1/models` to view available models for your key.","type":"invalid_request_error","param":null,"code":"400","provider_specific_fields":{"error":"/responses: Invalid model name passed in model=no-such-model. Call `/v1/models` to view available models for your key."}}}
version: 1
