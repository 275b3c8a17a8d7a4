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
        "input": [
          {
            "role": "user",
            "content": "What is the capital of France?"
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 715, total_ms: 715}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_u-HTyrAJA-n4COHpdPZX7UWClw1YlQ-qU9CFrjphF5bb5c5lZFT8Sr-11djPbU8YAox91MLj_5cJwmBiq5abYZqm39Ss_vXsSGtVP6gzI2XTqBhpksNqH6EP1eL3gyVpxEJpg_mA56j9wb_3dXw_XE0tyzoxiO7_sDYSNMvc2RgGMb9STXLR263a1gvacZtBrpk8Drvc_8uSl5nRF7tqr_PBSKXH4xMhKEdhWHn-uJ3KlVZyicXMPMmYYZUJC27l6UbmvMWvsLSUoPj-_47vtqkocly0gBGvU8782tgNe36xG8MMoFpGqgbQhsyCam2QbtDEljGg7-mmuZaUfSwxJNNPeOXZU__BjGsGvan3p4zcd4EM7xf6JaG10ab0xmvsYWOj0oAWMIlm3JSPDXEU6jOyxMizK5gthNxIyu-6L4z1boViHZ5Cj_P_aVCL0OaWjTJd36CADZJqBQ==","created_at":1799074890,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_939dc257-4350-4d3a-9bde-ab8290a92bfe","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The capital of France is Paris.","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":28,"input_tokens_details":null,"output_tokens":8,"output_tokens_details":null,"total_tokens":36,"cost":null},"user":null,"store":null}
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
        "input": [
          {
            "role": "user",
            "content": "What is the capital of France?"
          },
          {
            "type": "message",
            "id": "msg_939dc257-4350-4d3a-9bde-ab8290a92bfe",
            "status": "completed",
            "role": "assistant",
            "content": [
              {
                "type": "output_text",
                "text": "The capital of France is Paris.",
                "annotations": []
              }
            ],
            "phase": null
          },
          {
            "role": "user",
            "content": "And of Italy?"
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 792, total_ms: 792}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_1iNM1kGyXOHaq-pYujOUHwipGu9LpDdzhA3N6oOsizR-es9PnBPccYiE0a4J-U9-npvlnuWJdh_VHO8pSZphok94s1YDb75nxM0_3PIG8aoZjWGoBMbsIqvEKMSkQlUYrlxa-YNrD4u-77qTKt9URsxgCzupW_sCkRjKWVCGiwZQu9n02YjTMnxXOPEqneOGnWcDYWR0ySK62Z1yfiPxzdmAhCVnn8vuZMRkzOycF7yASo1DOWmSL0J2VbAc0-4Z_9E0dvxKC7LKp1cXXKaNhOk_wl0-1EVSqIaGTwco-JAfQDJySvEijRbVhR2-BsHTKNnpXQwj-wWr2jU4BFyPaO77BtyLIrL-HyF-bNXqo9gqkzgA1Icvlnv4ApC0l8xcZkEqyVve5vq79dQHqJEYXCqQWiAZHfzM32xQJITi5MJp2_BYHf0OlegR-tWsfLCcz-4eX2lYHh6VSQ==","created_at":1799074891,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_d5236dc2-b856-41fb-9b4a-ea2cebd049dd","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The capital of Italy is Rome.","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":50,"input_tokens_details":null,"output_tokens":8,"output_tokens_details":null,"total_tokens":58,"cost":null},"user":null,"store":null}
version: 1
