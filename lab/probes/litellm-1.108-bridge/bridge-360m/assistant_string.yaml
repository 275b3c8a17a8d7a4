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
            "content": "Hello."
          },
          {
            "role": "assistant",
            "content": "Hello."
          },
          {
            "role": "user",
            "content": "What is the code word?"
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 1166, total_ms: 1166}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_Yo9x726R8dzAzLw4iBnmCPjL9aNx_aWq03JpZwCyivJqMspGLrDhpNJ_pcDLGrzXbMN7N_FrqFe4fe_pkULrEGagAdjRKCHGpmQLtDSvAp_wd-xmL2I9AMsXuncuOq6wpwNuJK7MFQ27Ms6cUnbWpwgrrlKEpWa11wVOekeu3CKG4luc-ttUGYcB6K5mCOcbeVzIzWp7HKevExhS4vHqnMevl60X95I3WbRUjYw-4O9aryqs_t14b9s0RG_dAIZEcxTl5KVleY5tKV1_maA3GNq_etCZJUQVvxUvqP0RDmOI1VTtIXathAL_MEGtzobMbYZo7Xr49nFGIENYT43Ute4V2VUplujtuTTIb0zG95U5cZVG2QL18dv89dn3mdoqYcinvS1Jp-WjsZ_T_sB36VaCoK1hIkrqR2VdFJS_25hgaVwwVyrjo43LhtS0EDUMkz1vwTXTNHu_WA==","created_at":1799074888,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_2677337b-fc3f-4f5c-9b4c-bfcc779cefd5","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The code word is \"HELLO\".","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":42,"input_tokens_details":null,"output_tokens":10,"output_tokens_details":null,"total_tokens":52,"cost":null},"user":null,"store":null}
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
            "content": "Hello."
          },
          {
            "role": "assistant",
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
    timing: {first_byte_ms: 1124, total_ms: 1124}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_1ESGhRXgTurGWA7Mn9dVZHTykJSUbr-YUGXlJjZNf8OSHTJcxiEPYhMY5nfT5CHbA7vDLyoSSfNXwX0uPs4QjWAFV1fgH4HbFYXKIelSS1Eo36IKVIMWXsLw9Dy3GoXDtsEhE-OIDynbyyvFqyo_APCQo8kbDvHZD0xaEdyU_pywEwGqNCK0u1AIAJWmZNgH9dpMl4thaH8OcOGc9Q0V7SEdnkxwKsJcx8QkhW_rxcyxXigw5hxxd-0dB7rlSSdLb2_QB5mE_d3qGUsbRTgmLMGSj8ce3v9_BK977OWqX8PC3tBdfzYK6UsGklu10XoctW9SXheu3M8Ld2e1TtNx7W052PnTNXcb2Su1Q6JNzaU9C0v0yvOxe8x8L1iMI69alaXHFi6VgnzkSHuOfypLPn_qic6D8V0TbysgbyHFSVpwREBURlr5vod_WedCxnSM026suBAMakD2PA==","created_at":1799074890,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_1179b68b-011a-45af-9eca-8313e4a702bc","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The code word is pelican.","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":64,"input_tokens_details":null,"output_tokens":8,"output_tokens_details":null,"total_tokens":72,"cost":null},"user":null,"store":null}
version: 1
