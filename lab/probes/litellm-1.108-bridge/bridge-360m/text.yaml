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
        "input": "What is the capital of France?"
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 10476, total_ms: 10477}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_TrFbhtEXz8_fXRsp0kkr0TYrAY11Ot8nzkfKgnQ-7-9ji_wLD4tg76NRGt_hp7E0b7XYdS7y_ALCCMGskNvAM7qEWKQBSXYB9VRZBBmcBL3AI_0qayp-dBdp3MI7_bcWX05jMem4ZS4Cz98fAqLXS5TjeDDu80qT01tRKliB4q48qMGh6ieFINvvtSma8MYJ81cxHrV5JMzP-Z2uJtlm3tXtE3E2rnr_mKlt_QjTzi7fRXs6J2DGVNgjPVRZuNnVhRQa_C-R5WL82xC4etAz22KAXSFhZuFSaRpEWr5IzuFd8amNTRZNDQjEAo9OtZATzn73oHUXGMqBQSV25VjZrcH-CaelOXcZmtHncOKXgoUxstiQp5gc5rGwf4Vy9X4bXadGRiQjk8yq1eysMh0Vxy2ednG5Xgc5fqPBdeG_Vl-j9NdOU7Mc50jBEhhym27msmeFUDi8TawSKw==","created_at":1799074814,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_2d3ab26a-678c-4211-a37e-6840d8785be6","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The capital of France is Paris.","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":28,"input_tokens_details":null,"output_tokens":8,"output_tokens_details":null,"total_tokens":36,"cost":null},"user":null,"store":null}
version: 1
