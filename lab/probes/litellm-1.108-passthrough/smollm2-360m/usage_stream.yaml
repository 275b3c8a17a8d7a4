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
        "max_output_tokens": 80,
        "input": "What is the capital of France?",
        "stream": true
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 2344, total_ms: 2666}
    headers:
      x-litellm-version: ["1.108.22"]
      content-type: ["text/event-stream; charset=utf-8"]
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_Z1b2TrnpSIMdMjw9_QdBTQJqYlIifMaElvbsL0bYFq8L-dIg39YKdy6PaoTjXX6-1dA7PINOg-wdsa9vO9t4VRT6YoF8XFPhLcRqkLr88v0W7eTBkw1fylYLXWTZ78htS_MWV2acz4tLjq2nxdNdy1u4y_eSgFPD0klcgyGD7acGRDziaiXdev1v-Kq9Oq38n37Q3wnTWWiFZq_rBYZvJEa2NBHJSDjdIr-AOW_5iM-lTih_sIH6mleZFXA3Py2tY5TAHFjyqKgl1fgoqQRP73qCm0CJAT7jGfJbLf3guHeQ2rZRU4P7Qxjyv3NPkaCWxK8fUtyN1fXuJD-76gxXLeNjd6WDeRO17q0wbSHwU2udZaqFPsKgZ3aMYxSUiyubqUkmrj8L","created_at":1799074798,"metadata":{},"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":1.0,"max_output_tokens":80,"status":"in_progress","text":{"format":{"type":"text"}},"truncation":"disabled","store":false,"background":false,"frequency_penalty":0,"presence_penalty":0,"service_tier":"default","top_logprobs":0},"sequence_number":0,"model":"smollm2:360m"}

        data: {"type":"response.in_progress","response":{"id":"resp_Z1b2TrnpSIMdMjw9_QdBTQJqYlIifMaElvbsL0bYFq8L-dIg39YKdy6PaoTjXX6-1dA7PINOg-wdsa9vO9t4VRT6YoF8XFPhLcRqkLr88v0W7eTBkw1fylYLXWTZ78htS_MWV2acz4tLjq2nxdNdy1u4y_eSgFPD0klcgyGD7acGRDziaiXdev1v-Kq9Oq38n37Q3wnTWWiFZq_rBYZvJEa2NBHJSDjdIr-AOW_5iM-lTih_sIH6mleZFXA3Py2tY5TAHFjyqKgl1fgoqQRP73qCm0CJAT7jGfJbLf3guHeQ2rZRU4P7Qxjyv3NPkaCWxK8fUtyN1fXuJD-76gxXLeNjd6WDeRO17q0wbSHwU2udZaqFPsKgZ3aMYxSUiyubqUkmrj8L","created_at":1799074798,"metadata":{},"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":1.0,"max_output_tokens":80,"status":"in_progress","text":{"format":{"type":"text"}},"truncation":"disabled","store":false,"background":false,"frequency_penalty":0,"presence_penalty":0,"service_tier":"default","top_logprobs":0},"sequence_number":1,"model":"smollm2:360m"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"content":[],"id":"msg_781093","role":"assistant","status":"in_progress","type":"message"},"sequence_number":2,"model":"smollm2:360m"}

        data: {"type":"response.content_part.added","item_id":"msg_781093","output_index":0,"content_index":0,"part":{"annotations":[],"logprobs":[],"text":"","type":"output_text"},"sequence_number":3,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_781093","output_index":0,"content_index":0,"delta":"The","logprobs":[],"sequence_number":4,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_781093","output_index":0,"content_index":0,"delta":" capital","logprobs":[],"sequence_number":5,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_781093","output_index":0,"content_index":0,"delta":" of","logprobs":[],"sequence_number":6,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_781093","output_index":0,"content_index":0,"delta":" France","logprobs":[],"sequence_number":7,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_781093","output_index":0,"content_index":0,"delta":" is","logprobs":[],"sequence_number":8,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_781093","output_index":0,"content_index":0,"delta":" Paris","logprobs":[],"sequence_number":9,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_781093","output_index":0,"content_index":0,"delta":".","logprobs":[],"sequence_number":10,"model":"smollm2:360m"}

        data: {"type":"response.output_text.done","item_id":"msg_781093","output_index":0,"content_index":0,"text":"The capital of France is Paris.","logprobs":[],"sequence_number":11,"model":"smollm2:360m"}

        data: {"type":"response.content_part.done","item_id":"msg_781093","output_index":0,"content_index":0,"part":{"type":"output_text","text":"The capital of France is Paris.","annotations":[],"logprobs":[]},"sequence_number":12,"model":"smollm2:360m"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":13,"item":{"content":[{"annotations":[],"logprobs":[],"text":"The capital of France is Paris.","type":"output_text"}],"id":"msg_781093","role":"assistant","status":"completed","type":"message"},"model":"smollm2:360m"}

        data: {"type":"response.completed","response":{"id":"resp_Z1b2TrnpSIMdMjw9_QdBTQJqYlIifMaElvbsL0bYFq8L-dIg39YKdy6PaoTjXX6-1dA7PINOg-wdsa9vO9t4VRT6YoF8XFPhLcRqkLr88v0W7eTBkw1fylYLXWTZ78htS_MWV2acz4tLjq2nxdNdy1u4y_eSgFPD0klcgyGD7acGRDziaiXdev1v-Kq9Oq38n37Q3wnTWWiFZq_rBYZvJEa2NBHJSDjdIr-AOW_5iM-lTih_sIH6mleZFXA3Py2tY5TAHFjyqKgl1fgoqQRP73qCm0CJAT7jGfJbLf3guHeQ2rZRU4P7Qxjyv3NPkaCWxK8fUtyN1fXuJD-76gxXLeNjd6WDeRO17q0wbSHwU2udZaqFPsKgZ3aMYxSUiyubqUkmrj8L","created_at":1799074798,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"id":"msg_781093","content":[{"annotations":[],"text":"The capital of France is Paris.","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":1.0,"max_output_tokens":80,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":28,"input_tokens_details":{"cached_tokens":0},"output_tokens":8,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":36},"store":false,"background":false,"completed_at":1799074798,"frequency_penalty":0,"presence_penalty":0,"service_tier":"default","top_logprobs":0},"sequence_number":14,"model":"smollm2:360m"}

        data: [DONE]

- request:
    method: POST
    uri: "http://127.0.0.1:4000/v1/responses"
    headers:
      accept: ["*/*"]
      content-type: ["application/json"]
    body: |-
      {
        "model": "smollm2:360m",
        "max_output_tokens": 80,
        "input": "I am planning a journey and need one fact for it. What is the capital of France?",
        "stream": true
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 736, total_ms: 1127}
    headers:
      x-litellm-version: ["1.108.22"]
      content-type: ["text/event-stream; charset=utf-8"]
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_WkrdYHheXA_dmeySZ9_fVs_BlsF-F7Ads4gpcItR6JWQpfFUZn_-TtSeBkH162C7dBPXOVJERu2IeHcu0sLix3HCKSEUTtp0lVBFxjeHYReWIOxz3fglkDm-T6flzRdXViV9KqMnJW9R0YrftaxPYI-4iMYSinvV7W17gCxRwjJ7z4yPRLSHMyEck_hKvoaAlvj6rRR1mNE1px_7KsiF0K_YbHceKlxSeiKarI9dV8Q45PWaHzkwfW73kwK1nrLhP5awVt3L3z_qPySeCQtFs1ScYkf2ckOGWPLzJyGpllUeGnXTyMpQu7dBSwuas0BXPI6DUb0ZdYLXdxvj4Cz9VDh_qP5UzOgMoVDd_gWHvNSafjmq8x6vCOrbbH9WbE5dkQCiRKJT","created_at":1799074799,"metadata":{},"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":1.0,"max_output_tokens":80,"status":"in_progress","text":{"format":{"type":"text"}},"truncation":"disabled","store":false,"background":false,"frequency_penalty":0,"presence_penalty":0,"service_tier":"default","top_logprobs":0},"sequence_number":0,"model":"smollm2:360m"}

        data: {"type":"response.in_progress","response":{"id":"resp_WkrdYHheXA_dmeySZ9_fVs_BlsF-F7Ads4gpcItR6JWQpfFUZn_-TtSeBkH162C7dBPXOVJERu2IeHcu0sLix3HCKSEUTtp0lVBFxjeHYReWIOxz3fglkDm-T6flzRdXViV9KqMnJW9R0YrftaxPYI-4iMYSinvV7W17gCxRwjJ7z4yPRLSHMyEck_hKvoaAlvj6rRR1mNE1px_7KsiF0K_YbHceKlxSeiKarI9dV8Q45PWaHzkwfW73kwK1nrLhP5awVt3L3z_qPySeCQtFs1ScYkf2ckOGWPLzJyGpllUeGnXTyMpQu7dBSwuas0BXPI6DUb0ZdYLXdxvj4Cz9VDh_qP5UzOgMoVDd_gWHvNSafjmq8x6vCOrbbH9WbE5dkQCiRKJT","created_at":1799074799,"metadata":{},"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":1.0,"max_output_tokens":80,"status":"in_progress","text":{"format":{"type":"text"}},"truncation":"disabled","store":false,"background":false,"frequency_penalty":0,"presence_penalty":0,"service_tier":"default","top_logprobs":0},"sequence_number":1,"model":"smollm2:360m"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"content":[],"id":"msg_619882","role":"assistant","status":"in_progress","type":"message"},"sequence_number":2,"model":"smollm2:360m"}

        data: {"type":"response.content_part.added","item_id":"msg_619882","output_index":0,"content_index":0,"part":{"annotations":[],"logprobs":[],"text":"","type":"output_text"},"sequence_number":3,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_619882","output_index":0,"content_index":0,"delta":"The","logprobs":[],"sequence_number":4,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_619882","output_index":0,"content_index":0,"delta":" capital","logprobs":[],"sequence_number":5,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_619882","output_index":0,"content_index":0,"delta":" of","logprobs":[],"sequence_number":6,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_619882","output_index":0,"content_index":0,"delta":" France","logprobs":[],"sequence_number":7,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_619882","output_index":0,"content_index":0,"delta":" is","logprobs":[],"sequence_number":8,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_619882","output_index":0,"content_index":0,"delta":" Paris","logprobs":[],"sequence_number":9,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_619882","output_index":0,"content_index":0,"delta":".","logprobs":[],"sequence_number":10,"model":"smollm2:360m"}

        data: {"type":"response.output_text.done","item_id":"msg_619882","output_index":0,"content_index":0,"text":"The capital of France is Paris.","logprobs":[],"sequence_number":11,"model":"smollm2:360m"}

        data: {"type":"response.content_part.done","item_id":"msg_619882","output_index":0,"content_index":0,"part":{"type":"output_text","text":"The capital of France is Paris.","annotations":[],"logprobs":[]},"sequence_number":12,"model":"smollm2:360m"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":13,"item":{"content":[{"annotations":[],"logprobs":[],"text":"The capital of France is Paris.","type":"output_text"}],"id":"msg_619882","role":"assistant","status":"completed","type":"message"},"model":"smollm2:360m"}

        data: {"type":"response.completed","response":{"id":"resp_WkrdYHheXA_dmeySZ9_fVs_BlsF-F7Ads4gpcItR6JWQpfFUZn_-TtSeBkH162C7dBPXOVJERu2IeHcu0sLix3HCKSEUTtp0lVBFxjeHYReWIOxz3fglkDm-T6flzRdXViV9KqMnJW9R0YrftaxPYI-4iMYSinvV7W17gCxRwjJ7z4yPRLSHMyEck_hKvoaAlvj6rRR1mNE1px_7KsiF0K_YbHceKlxSeiKarI9dV8Q45PWaHzkwfW73kwK1nrLhP5awVt3L3z_qPySeCQtFs1ScYkf2ckOGWPLzJyGpllUeGnXTyMpQu7dBSwuas0BXPI6DUb0ZdYLXdxvj4Cz9VDh_qP5UzOgMoVDd_gWHvNSafjmq8x6vCOrbbH9WbE5dkQCiRKJT","created_at":1799074799,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"id":"msg_619882","content":[{"annotations":[],"text":"The capital of France is Paris.","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":1.0,"max_output_tokens":80,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":40,"input_tokens_details":{"cached_tokens":0},"output_tokens":8,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":48},"store":false,"background":false,"completed_at":1799074799,"frequency_penalty":0,"presence_penalty":0,"service_tier":"default","top_logprobs":0},"sequence_number":14,"model":"smollm2:360m"}

        data: [DONE]

version: 1
