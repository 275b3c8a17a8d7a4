wirepin:
  format: 1
  server: "127.0.0.1:4000 (litellm 1.108.22)"
  model: "bridge-360m"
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
        "model": "bridge-360m",
        "max_output_tokens": 80,
        "input": "What is the capital of France?",
        "previous_response_id": "resp_0000000000000000"
      }
  response:
    status: {code: 400, message: "Bad Request"}
    timing: {first_byte_ms: 64, total_ms: 64}
    headers:
      x-litellm-version: ["1.108.22"]
      content-type: ["application/json"]
    body:
      string: |-
        {"error":{"message":"litellm.BadRequestError: Previous response with id 'resp_0000000000000000' not found. LiteLLM rebuilds this model's conversation from the LiteLLM proxy's spend logs, so the id must be a response this proxy served and already logged, with a database, `disable_spend_logs` left off, and `store_prompts_in_spend_logs: true`.\n\nLiteLLM: model group 'bridge-360m' failed with the error above. No fallback was attempted.","type":"invalid_request_error","param":"previous_response_id","code":"400","provider_specific_fields":{"code":"previous_response_not_found"}}}
version: 1
