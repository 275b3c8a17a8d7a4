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
            "content": "What is the code word?"
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 812, total_ms: 812}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_PDIcaQxzGW3bACvBbzIU9aHseA-L8amSZQEfByfoSgjZ4derDWk22F0d9tHVYx_Kcg7yUrLLrsZRHKfFVvVuCT1pHg_OmONi5_u0PSHx-AnPh6FcGNDng9v1eL7d-iyYYiAs15wYdUKuuxiLDkBF9SBes4OLvs0U-7EdgNUX6td8gbdxiTm-Hk57s25XJBSAn6OGoEjPqk1-kpv_m55OvWGsf2HuoMJp2bRMbyICE0AcMV9MwhI5spo3gtWvzagHrW3rCpNAFw5RYJM3DZ4zNhMQ8YADaD4lEs9MoTDe5_no7Yv46DHe9a07JXd0x9b7UY-r-qmMSpGDV1zpALiissQpb-BYEWoGyKPRvyxLWpO1qeebqQRpBqpHOEihkVFg4uwDSSJ0IDVshwJUs4Ms8BELVYaZbpByod1lhRf9wQG13moTKjQnImhKT4A45oBxjw54hBC0eHSaqA==","created_at":1799074887,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_1720c0c8-cbb0-425f-b748-112a00062412","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The code word is \"HALF\".","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":27,"input_tokens_details":null,"output_tokens":10,"output_tokens_details":null,"total_tokens":37,"cost":null},"user":null,"store":null}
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
            "type": "message",
            "role": "user",
            "content": [
              {
                "type": "input_text",
                "text": "What is the code word?"
              },
              {
                "type": "input_text",
                "text": " It is pelican. Say it."
              }
            ]
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 723, total_ms: 723}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_iiqwBkTkbpI5Qf47bP0dOSOwz2wABcuuMAoD6XTrL00gkApJF-vLsEKjjyq9hPOveKFgoddUam0MRMR4trTnSjpbqUCFwag6GdpEpgz8dKEyhKIJK1tyhGlFsAuWYTEv5uZnWmHf_oT_CztKsx6nSVeEQVQiy198zy2JFB6JIVgaAq3-FrnDQYKxaS-Z0DojT_s4_t1t8eEKhxp95y81cJ5Z1uu3NtFoSjtTHRCWHgL14PA3yq-y6ZLGlpVzhILcREnlDkiDzDtKkuRhwKATxM1SgxSGO_bl_THFsw8JHbRp4i4P51khXq5GtTYc2LlzReM4LhMC16VraZl_0YpaLXJxBDjk8PtVSnKoYcNKQgXyflA0U5cKEHC_Qo3EKLGS8zpaNQTBzN9Y504f5j96nmu-7m9cvsEMznVkyJWDoMzN-0hu67QptOpesIQcJLBqVTt59RnIHc3HJg==","created_at":1799074887,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_d40935f1-74d1-4ff8-98fb-3feaf466052a","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The code word is pelican.","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":35,"input_tokens_details":null,"output_tokens":8,"output_tokens_details":null,"total_tokens":43,"cost":null},"user":null,"store":null}
version: 1
