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
            "role": "developer",
            "content": "Be brief."
          },
          {
            "role": "user",
            "content": "What is the code word?"
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 522, total_ms: 522}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_PiXp0dt-KJ7qsZtJ5rhUULYdsuT__VhgshPY2rsTqNjPjcnlfzHS1S-C1NuC95j8VL075YsmiK0l1t3GeQTxUrthB9lu81_DT3AwjkFcunKfaVp_ikb2sjxZdY2Wsuj42zKQ3-cqwkebtGZSd-geQhvkUCz9LOcpx46PSxBMa1SNMWdLxrHBcwWKK2lLHYfaNDFtE9lNmeXpcoIbDv3tbybfPhOrRRVvbNUIlTuIJCnYz6hXoaCsmhRA6VL5sVk9W6TunJwJkJtqnLVMp2f3Pk_JckBbbteEo0cm8ERNAfm0MYo425-zX-lg-mfOBTiYQCma-IB71h28vzdyMY6vVPHNpMF8Hxcol66VU-XD1YApyBIw0mDdvdErRA2Ir9HpX4ovbnO5azpdDEDQY1blOMNCEpR3U9pUh0YN6OmsuUNEcYWAUb-KX2cHHMVKL3QtwkMCjneShU9YZg==","created_at":1799074885,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_4a65cc24-af8a-4529-ad5e-8239a97dd35c","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The code word is \"SHOOT\".","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":23,"input_tokens_details":null,"output_tokens":10,"output_tokens_details":null,"total_tokens":33,"cost":null},"user":null,"store":null}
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
            "role": "developer",
            "content": "The code word is pelican. Remember it, and give it in one short sentence when you are asked for it."
          },
          {
            "role": "user",
            "content": "What is the code word?"
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 707, total_ms: 708}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_RA5d_qPXoazAANAmnegSprtwNDbkacgrROqpAHUj7_70SGLbayU5ZdF-oeZuOCyNsI1PoPnxCtLrmtYBi04LSlwuRQBadp5vIcZPrOJOYNfHcAB0FS1-czwS_Chx3304rJRlNIRqn-nITGPT_MfRAse89zpV-YCPv-3Qp0VGK8Xgu87ZI-DCPqCsPt5W4cGXvhwJ3D-T9LevxiBKnTr_NKU0jQqM7vJctTEGgVFzEg52ikYMBAjTr7AHcGYEmmE6maXEWqKqSDyXeF9ypjaqiFojQZCeVLdQ1lTuOUNWKrLlYtxOKtkAfGFKQ5AAOabcZccHOG_rC1p7EXGihu51wNBIOy78WmLCtzealYefDrXX7Ua95PcllKrXTOExcDKz9HycUUBHCqd-cauHvsLM2ZZHFy1jpjrfBXaKnD00daoODOKBr8j_eJOUZQoDt3A0wbn3AZCulxkaqQ==","created_at":1799074886,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_8bed651b-86c7-43da-84e2-4b03522218c0","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The code word is pelican.","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":44,"input_tokens_details":null,"output_tokens":8,"output_tokens_details":null,"total_tokens":52,"cost":null},"user":null,"store":null}
version: 1
