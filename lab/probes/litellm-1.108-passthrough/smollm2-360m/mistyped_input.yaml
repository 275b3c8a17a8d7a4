wirepin:
  format: 1
  server: "127.0.0.1:4000 (litellm 1.108.22)"
  model: "smollm2:360m"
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
        "model": "smollm2:360m",
        "max_output_tokens": 80,
        "input": 42
      }
  response:
    status: {code: 500, message: "Internal Server Error"}
    timing: {first_byte_ms: 74, total_ms: 75}
    headers:
      x-litellm-version: ["1.108.22"]
      content-type: ["application/json"]
    body:
      string: |-
        {"error":{"message":"litellm.APIConnectionError: APIConnectionError: OpenAIException - 'int' object is not iterable\n\nLiteLLM: model group 'smollm2:360m' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"500"}}
version: 1
