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
    timing: {first_byte_ms: 716, total_ms: 716}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_CUILDHwDay9UaYk51iJUgliH_MNbCm2Twq5XT3enXD6CsYufXvoyuuycNcBvGamLxpQg8swnmcV8Ruz6ADneYlcShgefeM_PNR257kAvibjXPJaLz96Z1Ck6ufFjr8IQMzeAH-DsW8rLUIbZ1uM5MkpELmWhgggU3QHXHpLp6FMDJ3ANdwn-3Akq0m_QbEfIZUITCuR4R3B6D1yVG6k1Wbvgpeb4MUFFG72KVUdVQHTqTG-OpeEBqxcivpGtC_0KY-SWgNYL2yBb3mx0wvBwQNXTs-KPbS0xNLIymFVfoVSjYlE_VCyX_1MqHWA9vU_Qj6yTsVA7CRKRv4DeMXwQKwETiLcSfkO3gmsjUI9zKc6rZmJMaZLPMYlbN5GX6TuqwZTmZpJ_pgb4JHbAof0po6uKr6usQb5no7z5Q5XUKx8RwQom9t4_oON9Ol6OWp2Fe1AxUNG_XpzK5A==","created_at":1799074942,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_4c34b421-b8b8-4c58-98ed-5398cdbf2655","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The capital of France is Paris.","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":28,"input_tokens_details":null,"output_tokens":8,"output_tokens_details":null,"total_tokens":36,"cost":null},"user":null,"store":null}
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
        "input": "I am planning a journey and need one fact for it. What is the capital of France?"
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 617, total_ms: 617}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_hPXC4aNLXXSBrl7Pit2p3Th64bG32KL9gkDUnG9HSaa8QA6RRZ7NQ-u1cdPkK0be5ne4hzVOEKX3aEH1l_pec-3gDxp2RJNpl4aangHeRKH4jX5oRCgW15RzkLDxZb2c20Wp5wFkcwRGmSnLaoShP45vMM3ucE9uNJKG5X23UsiAXucbQDwsmgcGN9nyN1UVtSvb5u1P_PdHzTRNLwrE0y5DizFJESEYPbdbnVwiLnUmQCGwU3eu4kMy0WjHvJeQNrOcoHjAgeeJHOh6eolXGFMZpEIA3vtKmFAm7CFdkCVrbcEZ_si2b39YYpttAjvbwCipCGmHeTFi7YTn72XGObiIR5AD62CmDENPIcfzClohDPs3SltRodPWmjqp38zCDiFie-pnJqCrzsMO5PPNd51v7z_LkoEONh4sf5QRnzX3OIr8p-Dn55vCJatteWuG9dds2rNixjAjyA==","created_at":1799074943,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_d40f2789-433a-4fbf-ad84-9b06a2d16b83","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The capital of France is Paris.","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":40,"input_tokens_details":null,"output_tokens":8,"output_tokens_details":null,"total_tokens":48,"cost":null},"user":null,"store":null}
version: 1
