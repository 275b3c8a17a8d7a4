wirepin:
  format: 1
  server: "127.0.0.1:11435"
  model: "smollm2:360m"
  date: "2027-01-04"
interactions:
- request:
    method: POST
    uri: "http://127.0.0.1:11435/v1/responses"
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
    timing: {first_byte_ms: 3224, total_ms: 3224}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_415551","object":"response","created_at":1799074300,"status":"completed","model":"smollm2:360m","output":[{"id":"fc_resp_415551_0","type":"function_call","call_id":"call_4znk4tp3","name":"get_service_status","arguments":"{\"service\":\"checkout\"}"}],"usage":{"input_tokens":320,"output_tokens":38,"total_tokens":358}}
- request:
    method: POST
    uri: "http://127.0.0.1:11435/v1/responses"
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
    timing: {first_byte_ms: 4314, total_ms: 4314}
    headers:
      content-type: ["application/json"]
    body:
      string: |
        {"id":"resp_336883","object":"response","created_at":1799074304,"status":"completed","model":"smollm2:360m","output":[{"id":"fc_resp_336883_0","type":"function_call","call_id":"call_ed9kf6rs","name":"get_service_status","arguments":"{\"service\":\"checkout\"}"}],"usage":{"input_tokens":334,"output_tokens":38,"total_tokens":372}}
version: 1
