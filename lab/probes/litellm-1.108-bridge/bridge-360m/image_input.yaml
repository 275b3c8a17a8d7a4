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
            "content": [
              {
                "type": "input_text",
                "text": "Look at this image and name its colour in a single word."
              }
            ]
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 551, total_ms: 551}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_f5ckcYBztlIFWxSy4PSl-NGKzBY--0-GpR8Wne9ngoqDD4SYhyI9BIN1kJ7_-BeLlw9iwyLOV4JSYS3xmyZbEKE2C-jJRVdRmr-FbjSVQUvUGNkq_v5rveVx3z7gU3ldYhzHmEamZl09v-ey3uNGKG9XfjzqEkb9NJug4PktqnIZhmvCpSI-Il9vKMzuht1vM-Bbt4aHOdH-_eWuKEDGqxoFVmxyS6Q1BIBgo3BQfZZEceqZBWcZmAxKdy7qgWWi4197tRLkdIgnjkkEZXS1sgPJXO_tMRlW1B0nyzVRdsKwZTXk7gfJ0dlKNJTfdnk5xxA5_uFjXOQD-l7Z_RwxVm-Jbhp6CopBj3H5eZf_nbkMhIqBtJlns6XyFLAZhiP1o_QC0ySEVwMryyKXlYLUDq-Evbae8PDNoH5ZPMplUrZrZd-daJilnGNh_Qr_DyGydTMMxQ8fhn9uhA==","created_at":1799074897,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_d1ed843a-2b2a-4800-af7f-513cc468ec82","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Red","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":34,"input_tokens_details":null,"output_tokens":2,"output_tokens_details":null,"total_tokens":36,"cost":null},"user":null,"store":null}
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
            "content": [
              {
                "type": "input_text",
                "text": "Look at this image and name its colour in a single word."
              },
              {
                "type": "input_image",
                "detail": "low",
                "image_url": "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAEAAAABAAQMAAACQp+OdAAAAA1BMVEUAoAAJfYEzAAAAD0lEQVR42mNgGAWjgHwAAAJAAAHgTR1EAAAAAElFTkSuQmCC"
              }
            ]
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 478, total_ms: 478}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_vFp-XIpDuYBiqyedI5t6YN90dqVQm6nASl8d0Tf_dR87XlSgRnlDdBBUuGkLgzCcpehiU1FPjEQJae38Vra90FG0fY42VB9cxWesU-WQKhXyI5l3pYKZjRKxb1zQwWzUe7AZ0HNG7i8IcH4BmSAG3MFej9xTJg7FruTQc1zLnzPQy-13pONPMAghXc9jqTt71ysA-fkW872fN2L2L9CaJyYnGm3-Zua0KyDgvrHPtL3tbDikw7X2Rmr9AAeDmkMj7V-VbkBt_0BfFRSNLirwZ1qKfOLUYBNSgtAZaA2DrnwHCL2G4OdM9HE-8tmrCaNsquCFTfTnyFyT0eb-FXWjW5u5VOL-DfTmsMkG4XtYUBGwmK931RORM-n1amDUR4YgmyvB4G5sN7xMGOgRxqhnNfXyL2NavIXfhLRREZFCc0lWOFYWiDGFM2YzZbBVn7WObGmK8EMfj4aA0w==","created_at":1799074897,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_f6372ae2-2d4c-4f0b-a1c5-5d36398a4e08","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Red","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":39,"input_tokens_details":null,"output_tokens":2,"output_tokens_details":null,"total_tokens":41,"cost":null},"user":null,"store":null}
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
            "content": [
              {
                "type": "input_text",
                "text": "Look at this image and name its colour in a single word."
              },
              {
                "type": "input_image",
                "detail": "low",
                "image_url": "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAEAAAABAAQMAAACQp+OdAAAAA1BMVEX/AAAZ4gk3AAAAD0lEQVR42mNgGAWjgHwAAAJAAAHgTR1EAAAAAElFTkSuQmCC"
              }
            ]
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 243, total_ms: 243}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_WOlTQatlamK82-kO-ZHXROgpnSasL3Y3TbQoEkGpu2Vo94lkoZWgTxtAhJDy3FzPdkFKTNeZuDMIe6bZF5Cr9CPOhPuWxol0HP4qM1Fuv3HPndrNPdK1D6EzaPb1VhjWZChFmajaRY0Qyd1J2Qpzu9MkEGDMGKQ4cjnC6LEQf3v_U-hxEL0yIfgUfqIBOpJY5uGgLBio4-OKoi7tXjf1k4gnU0Xq7IAAfSPJe_tmlqlaumUCTcWWUcJVGB7cTo9If95vrlzwcGEJlpyjCFFyxPaQO2VWQfqaIJK5LMtDhMGrFHAeHeObXQC7iGVUS3YbCxem_CfGT1a8GM45autJp5hXGGZwBHVQLWmkpBZwv1cuy7MznBsidn7XNm4mXrKAyAtYFDUtxIiKpImnPcU8nlBR7pdTwvDnK_F_w8Lc0H3sW006qcpMLhGdV4R2i1z920Jlm5ufUAstgA==","created_at":1799074898,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_8485bc18-cbec-452c-b781-8cef380f0c36","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Red","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":39,"input_tokens_details":null,"output_tokens":2,"output_tokens_details":null,"total_tokens":41,"cost":null},"user":null,"store":null}
version: 1
