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
            "role": "system",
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
    timing: {first_byte_ms: 481, total_ms: 481}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_FAOmL6xxJYWsj4PCRWKrQjpfRw0ctBbXywi93Kgx-2S5qjZylioepFJ2I7IO_QyDQElMoexg0xj3vglLLwtm4VdV-7F_ShknbPZtqrooCyk-bTUvbF7Mn03wuk8QPkxhYB4DroSDJnh2j6I8nWwXGpvSoAbvZbhZFN94EOP67OcrVxjkums5cn79UpwdsJ9rA1aUjDPSyecPtAighmysy9oUqeCDVclRI392SNnfp4vr07IaTXief5Qx-breLRaCpfmezm4jtFksR-Nv3GW6ec2teaMusgoGHGbJEBRksmC-slGiImeqX9zjAMPkRcwkVPFmWsvaDlSVpfHpD6iZMXTpicQtNsJcVTE0eCSZtlWXWsw1AiWI_g1HFyAunNy1B35NECD9rVwTlGJ8L1W12IvApCFWdCuf1QluYeq34Z64V07at4DY5XITPqjQ6MqRAeIpghHtoAqgFg==","created_at":1799074884,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_528f9be1-29e9-420a-87bc-c25f4d34730c","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The code word is \"SHOOT\".","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":23,"input_tokens_details":null,"output_tokens":10,"output_tokens_details":null,"total_tokens":33,"cost":null},"user":null,"store":null}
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
            "role": "system",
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
    timing: {first_byte_ms: 605, total_ms: 605}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_bQ5LC_4G4QYrq9uSSFDhjeffnFjIrXbB2BIxoVy7N22tuhBsdUPURNTtcuW7oSIomaSEjPavinCNIXIKIccJP2JZK7ZijyhikiYv5LFV34L4eBFvk2kWR5GgAyS7gMY65HLT2Fbdlsa6WlzjRab5Zt1Rvy1jWQOSepvEzYrjGuqPyE-A3MZeBxhWkccK-cUurmPqNumtiF5V2A0ZYMiY9LNLagYbsTqLgDC-vlP7MA_8UaCuk9Eq91SroXbCf45wctteJ3gFjWvYjW_LVnNV5lFJxtH3jGJGWxf8XIElRMMCdnKvq2UTq4E6v7Q3AEu93X9Kyt9GtaIpZDmoN4z5M3jrv7QCqdC3AC6PLalJeqY58YbaA-bdXZVNfDfMO1KUiHFevWEYfUuILorkcOEBt1iYx4kunqu-xiB6VK6USxqgShu3TmQ4UBwcdkMWHwaks0uUMlL2aJnK5w==","created_at":1799074885,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_bc5353e7-0cc1-4684-a9c8-a184e8292cf7","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The code word is pelican.","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":44,"input_tokens_details":null,"output_tokens":8,"output_tokens_details":null,"total_tokens":52,"cost":null},"user":null,"store":null}
version: 1
