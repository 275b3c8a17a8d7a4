wirepin:
  format: 1
  server: "127.0.0.1:4000 (litellm 1.108.22)"
  model: "smollm2:360m"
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
        "model": "smollm2:360m",
        "max_output_tokens": 16,
        "input": "Write a long story about a lighthouse.",
        "stream": true
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 6826, total_ms: 7601}
    headers:
      x-litellm-version: ["1.108.22"]
      content-type: ["text/event-stream; charset=utf-8"]
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_4nemT0Skv5uG3fUOz8h3WsClYrb5iCtuaC6RkycoZKCOPACMQe0wovcIBX90mngCpnvJhquxBKfzxo183wuawsudFBQfWIRIab5QE7rvYASzWBuOOw5pIe3JlOlqTB4XuS4FhEZh2YMPl5IRrlixMaptuhC3l3RtPIle21TUt5lEQxEE8x0D-ssb3-GGDqIh1Od-m-5dR0R0pNg4_zTx1cl0-CVLpsDAlgo6oEPAxqk_Ibh0yDlkuBxwq376ZxxlcV1-gbU8KOrEDDyYf7M6w_S6AL5T-Y2hadpQCNFzPiKL8HhTQ30bzblpjY7gHjf8zuVYf_cxsgXyHmvjQx6Pfa9WFTt0gKxYskxgPoacQhBBCwsEbhxxylRHagFfBRiWoIzA9e29","created_at":1799074705,"metadata":{},"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":1.0,"max_output_tokens":16,"status":"in_progress","text":{"format":{"type":"text"}},"truncation":"disabled","store":false,"background":false,"frequency_penalty":0,"presence_penalty":0,"service_tier":"default","top_logprobs":0},"sequence_number":0,"model":"smollm2:360m"}

        data: {"type":"response.in_progress","response":{"id":"resp_4nemT0Skv5uG3fUOz8h3WsClYrb5iCtuaC6RkycoZKCOPACMQe0wovcIBX90mngCpnvJhquxBKfzxo183wuawsudFBQfWIRIab5QE7rvYASzWBuOOw5pIe3JlOlqTB4XuS4FhEZh2YMPl5IRrlixMaptuhC3l3RtPIle21TUt5lEQxEE8x0D-ssb3-GGDqIh1Od-m-5dR0R0pNg4_zTx1cl0-CVLpsDAlgo6oEPAxqk_Ibh0yDlkuBxwq376ZxxlcV1-gbU8KOrEDDyYf7M6w_S6AL5T-Y2hadpQCNFzPiKL8HhTQ30bzblpjY7gHjf8zuVYf_cxsgXyHmvjQx6Pfa9WFTt0gKxYskxgPoacQhBBCwsEbhxxylRHagFfBRiWoIzA9e29","created_at":1799074705,"metadata":{},"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":1.0,"max_output_tokens":16,"status":"in_progress","text":{"format":{"type":"text"}},"truncation":"disabled","store":false,"background":false,"frequency_penalty":0,"presence_penalty":0,"service_tier":"default","top_logprobs":0},"sequence_number":1,"model":"smollm2:360m"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"content":[],"id":"msg_738318","role":"assistant","status":"in_progress","type":"message"},"sequence_number":2,"model":"smollm2:360m"}

        data: {"type":"response.content_part.added","item_id":"msg_738318","output_index":0,"content_index":0,"part":{"annotations":[],"logprobs":[],"text":"","type":"output_text"},"sequence_number":3,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_738318","output_index":0,"content_index":0,"delta":"Once","logprobs":[],"sequence_number":4,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_738318","output_index":0,"content_index":0,"delta":" upon","logprobs":[],"sequence_number":5,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_738318","output_index":0,"content_index":0,"delta":" a","logprobs":[],"sequence_number":6,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_738318","output_index":0,"content_index":0,"delta":" time","logprobs":[],"sequence_number":7,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_738318","output_index":0,"content_index":0,"delta":",","logprobs":[],"sequence_number":8,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_738318","output_index":0,"content_index":0,"delta":" in","logprobs":[],"sequence_number":9,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_738318","output_index":0,"content_index":0,"delta":" a","logprobs":[],"sequence_number":10,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_738318","output_index":0,"content_index":0,"delta":" small","logprobs":[],"sequence_number":11,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_738318","output_index":0,"content_index":0,"delta":" coastal","logprobs":[],"sequence_number":12,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_738318","output_index":0,"content_index":0,"delta":" town","logprobs":[],"sequence_number":13,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_738318","output_index":0,"content_index":0,"delta":",","logprobs":[],"sequence_number":14,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_738318","output_index":0,"content_index":0,"delta":" there","logprobs":[],"sequence_number":15,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_738318","output_index":0,"content_index":0,"delta":" lived","logprobs":[],"sequence_number":16,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_738318","output_index":0,"content_index":0,"delta":" a","logprobs":[],"sequence_number":17,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_738318","output_index":0,"content_index":0,"delta":" lighthouse","logprobs":[],"sequence_number":18,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_738318","output_index":0,"content_index":0,"delta":" keeper","logprobs":[],"sequence_number":19,"model":"smollm2:360m"}

        data: {"type":"response.output_text.done","item_id":"msg_738318","output_index":0,"content_index":0,"text":"Once upon a time, in a small coastal town, there lived a lighthouse keeper","logprobs":[],"sequence_number":20,"model":"smollm2:360m"}

        data: {"type":"response.content_part.done","item_id":"msg_738318","output_index":0,"content_index":0,"part":{"type":"output_text","text":"Once upon a time, in a small coastal town, there lived a lighthouse keeper","annotations":[],"logprobs":[]},"sequence_number":21,"model":"smollm2:360m"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":22,"item":{"content":[{"annotations":[],"logprobs":[],"text":"Once upon a time, in a small coastal town, there lived a lighthouse keeper","type":"output_text"}],"id":"msg_738318","role":"assistant","status":"completed","type":"message"},"model":"smollm2:360m"}

        data: {"type":"response.completed","response":{"id":"resp_4nemT0Skv5uG3fUOz8h3WsClYrb5iCtuaC6RkycoZKCOPACMQe0wovcIBX90mngCpnvJhquxBKfzxo183wuawsudFBQfWIRIab5QE7rvYASzWBuOOw5pIe3JlOlqTB4XuS4FhEZh2YMPl5IRrlixMaptuhC3l3RtPIle21TUt5lEQxEE8x0D-ssb3-GGDqIh1Od-m-5dR0R0pNg4_zTx1cl0-CVLpsDAlgo6oEPAxqk_Ibh0yDlkuBxwq376ZxxlcV1-gbU8KOrEDDyYf7M6w_S6AL5T-Y2hadpQCNFzPiKL8HhTQ30bzblpjY7gHjf8zuVYf_cxsgXyHmvjQx6Pfa9WFTt0gKxYskxgPoacQhBBCwsEbhxxylRHagFfBRiWoIzA9e29","created_at":1799074706,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"id":"msg_738318","content":[{"annotations":[],"text":"Once upon a time, in a small coastal town, there lived a lighthouse keeper","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":1.0,"max_output_tokens":16,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":29,"input_tokens_details":{"cached_tokens":0},"output_tokens":16,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":45},"store":false,"background":false,"completed_at":1799074706,"frequency_penalty":0,"presence_penalty":0,"service_tier":"default","top_logprobs":0},"sequence_number":23,"model":"smollm2:360m"}

        data: [DONE]

version: 1
