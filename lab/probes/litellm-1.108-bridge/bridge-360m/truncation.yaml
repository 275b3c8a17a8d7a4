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
        "max_output_tokens": 16,
        "input": "Write a long story about a lighthouse."
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 1163, total_ms: 1163}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_t1fZU4GEBe2lwqGr8yDiM0Rswy-UncqrF0ifpJ7Z1apb2qIsqqly4_trY0kPeGJmBTKCQrNrVVOWE7cxFLMgl9_d3gvr_lrSQX9BWX_TBu-7bkeOLDoBCq_ct2l45e9RdIkKM4-IFjjFnkgt0A3OG2PtC5m3kb9-eazcnueQR1BKUI0GoQBn1HqemWJFcJguWbiM5kB8Yqn7nmRI5ARzPyPZNoix_wUb0EtKaLASn6yzPhDBSQVY7U7xqbhQ8MgHuGnl_R2gkL88SeN8093Mvvh3VxJd6WuWktwnjWxUFcJgDf2EWeS1yGwdLfxw2VBRt2HAV8KmTZju6ryd4sXCFvumx9TL8dttEqdPkaggSTrYMHN-OAjY7yzgBh44jYlncQ-khGecRB0luqDSiGkhC8y-lXjlesTj_y2M8VXiDfoR-ZdG7RcC1mFn-wjZPg12mqzAonAhbelibA==","created_at":1799074899,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_2123c032-8547-473e-ad68-a1ad25e08602","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"Once upon a time, in a small coastal town, there lived a lighthouse keeper","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":16,"previous_response_id":null,"reasoning":null,"status":"incomplete","text":{},"truncation":null,"usage":{"input_tokens":29,"input_tokens_details":null,"output_tokens":16,"output_tokens_details":null,"total_tokens":45,"cost":null},"user":null,"store":null}
version: 1
