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
        "input": "What is the capital of France?",
        "stream": true
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 413, total_ms: 595}
    headers:
      x-litellm-version: ["1.108.22"]
      content-type: ["text/event-stream; charset=utf-8"]
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_zt8GixNgFcQ29N-Nhj6VHIvLLB6b9bBuyvcPmSmy65z24xXlR_KO8WAoL4SMEpr5L3m6mB80dQheuVPnpmY_8c0_PCvFepIWoe7AcI0RbrpU3lS6yu8T9BslKMq0lIhT6CBVwgO82ch3CussM1CyVakF2OEKLOSux9hDKKJ0IRTJybbUoiawvKbdWcxrzguXkG4BG73m_IpM8yJhI4B_Drn0cFH8TcBlBGxtFC0FugAsr81o_ehCyWMSBuNhWpZtYPOToMarwW_HWLuAbzR5BZ0YQasfQwwqnScsME4QMW3km0Q7ZWTAIHLu0GuWk8DTTjHW2Y0cuk8rti80fTOuWsMDc6k4Xgsa0f7w_O8Iyz5UmOHEBpJ2LWsbsn-8pL_aZ2YzYCie27hPMu__TEHUltpLIIt1bsvMLP8JSZhok_4SeL3jDqO2svLLcSZutQ==","created_at":1799074943,"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge-360m"}

        data: {"type":"response.in_progress","response":{"id":"resp_zt8GixNgFcQ29N-Nhj6VHIvLLB6b9bBuyvcPmSmy65z24xXlR_KO8WAoL4SMEpr5L3m6mB80dQheuVPnpmY_8c0_PCvFepIWoe7AcI0RbrpU3lS6yu8T9BslKMq0lIhT6CBVwgO82ch3CussM1CyVakF2OEKLOSux9hDKKJ0IRTJybbUoiawvKbdWcxrzguXkG4BG73m_IpM8yJhI4B_Drn0cFH8TcBlBGxtFC0FugAsr81o_ehCyWMSBuNhWpZtYPOToMarwW_HWLuAbzR5BZ0YQasfQwwqnScsME4QMW3km0Q7ZWTAIHLu0GuWk8DTTjHW2Y0cuk8rti80fTOuWsMDc6k4Xgsa0f7w_O8Iyz5UmOHEBpJ2LWsbsn-8pL_aZ2YzYCie27hPMu__TEHUltpLIIt1bsvMLP8JSZhok_4SeL3jDqO2svLLcSZutQ==","created_at":1799074943,"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge-360m"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"msg_af5e83af-3da6-4849-910a-c548ea1792ff","type":"message","role":"assistant","status":"in_progress","content":[]},"sequence_number":2,"model":"bridge-360m"}

        data: {"type":"response.content_part.added","item_id":"msg_af5e83af-3da6-4849-910a-c548ea1792ff","output_index":0,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":3,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_af5e83af-3da6-4849-910a-c548ea1792ff","output_index":0,"content_index":0,"delta":"The","sequence_number":4,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_af5e83af-3da6-4849-910a-c548ea1792ff","output_index":0,"content_index":0,"delta":" capital","sequence_number":5,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_af5e83af-3da6-4849-910a-c548ea1792ff","output_index":0,"content_index":0,"delta":" of","sequence_number":6,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_af5e83af-3da6-4849-910a-c548ea1792ff","output_index":0,"content_index":0,"delta":" France","sequence_number":7,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_af5e83af-3da6-4849-910a-c548ea1792ff","output_index":0,"content_index":0,"delta":" is","sequence_number":8,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_af5e83af-3da6-4849-910a-c548ea1792ff","output_index":0,"content_index":0,"delta":" Paris","sequence_number":9,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_af5e83af-3da6-4849-910a-c548ea1792ff","output_index":0,"content_index":0,"delta":".","sequence_number":10,"model":"bridge-360m"}

        data: {"type":"response.output_text.done","item_id":"msg_af5e83af-3da6-4849-910a-c548ea1792ff","output_index":0,"content_index":0,"text":"The capital of France is Paris.","sequence_number":11,"model":"bridge-360m"}

        data: {"type":"response.content_part.done","item_id":"msg_af5e83af-3da6-4849-910a-c548ea1792ff","output_index":0,"content_index":0,"part":{"type":"output_text","text":"The capital of France is Paris.","annotations":[]},"sequence_number":12,"model":"bridge-360m"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":13,"item":{"id":"msg_af5e83af-3da6-4849-910a-c548ea1792ff","status":"completed","type":"message","role":"assistant","content":[{"type":"output_text","text":"The capital of France is Paris.","annotations":[]}]},"model":"bridge-360m"}

        data: {"type":"response.completed","response":{"id":"resp_zt8GixNgFcQ29N-Nhj6VHIvLLB6b9bBuyvcPmSmy65z24xXlR_KO8WAoL4SMEpr5L3m6mB80dQheuVPnpmY_8c0_PCvFepIWoe7AcI0RbrpU3lS6yu8T9BslKMq0lIhT6CBVwgO82ch3CussM1CyVakF2OEKLOSux9hDKKJ0IRTJybbUoiawvKbdWcxrzguXkG4BG73m_IpM8yJhI4B_Drn0cFH8TcBlBGxtFC0FugAsr81o_ehCyWMSBuNhWpZtYPOToMarwW_HWLuAbzR5BZ0YQasfQwwqnScsME4QMW3km0Q7ZWTAIHLu0GuWk8DTTjHW2Y0cuk8rti80fTOuWsMDc6k4Xgsa0f7w_O8Iyz5UmOHEBpJ2LWsbsn-8pL_aZ2YzYCie27hPMu__TEHUltpLIIt1bsvMLP8JSZhok_4SeL3jDqO2svLLcSZutQ==","created_at":1799074943,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"type":"message","id":"msg_af5e83af-3da6-4849-910a-c548ea1792ff","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The capital of France is Paris.","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"max_output_tokens":80,"status":"completed","text":{},"usage":{"input_tokens":28,"output_tokens":8,"output_tokens_details":{"reasoning_tokens":0,"text_tokens":8},"total_tokens":36}},"sequence_number":14,"model":"bridge-360m"}

        data: [DONE]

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
        "input": "I am planning a journey and need one fact for it. What is the capital of France?",
        "stream": true
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 523, total_ms: 808}
    headers:
      x-litellm-version: ["1.108.22"]
      content-type: ["text/event-stream; charset=utf-8"]
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_irNGhWEQd4Y_E95uelMV4xGfEinsfXxgZ3QrR5FooRKYwb4AhlSu5RspiPMXUdFRuMXjvOJpBjv6WpaAC28AxJQPXih8cVlM89gcC2cp4RR58CEzN904hP5zfPqMjTLfuUlKu9KakYvuweJc3MtLBCyBM5Psb1hZS1Udu2IYt1tAdsk4O4m-1E3cnrs47KsyuUD0nXayRsULAIc4v7Q3KjT8kPLoRHD_uugXX5PUm_KewvKJrABu_U9Kyy9cfk5LHLj1A3LmUDVcNp-7TkJE32ZWcBAaanYYYKfjy11GG1DaAWzGdSXg_Abj6TmIFOThjxWuSId5U4V0Dv_zxUe6h4NQEkegDDK1Hvsx8wXqZdtxXrrpKD_oCoc0Z3oFChaFs3GFeNg-nrXkfK6hZTgcS8ufBX-RimFFHOEffu57vF516S9Mg8WtV9iwdV5s6w==","created_at":1799074944,"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge-360m"}

        data: {"type":"response.in_progress","response":{"id":"resp_irNGhWEQd4Y_E95uelMV4xGfEinsfXxgZ3QrR5FooRKYwb4AhlSu5RspiPMXUdFRuMXjvOJpBjv6WpaAC28AxJQPXih8cVlM89gcC2cp4RR58CEzN904hP5zfPqMjTLfuUlKu9KakYvuweJc3MtLBCyBM5Psb1hZS1Udu2IYt1tAdsk4O4m-1E3cnrs47KsyuUD0nXayRsULAIc4v7Q3KjT8kPLoRHD_uugXX5PUm_KewvKJrABu_U9Kyy9cfk5LHLj1A3LmUDVcNp-7TkJE32ZWcBAaanYYYKfjy11GG1DaAWzGdSXg_Abj6TmIFOThjxWuSId5U4V0Dv_zxUe6h4NQEkegDDK1Hvsx8wXqZdtxXrrpKD_oCoc0Z3oFChaFs3GFeNg-nrXkfK6hZTgcS8ufBX-RimFFHOEffu57vF516S9Mg8WtV9iwdV5s6w==","created_at":1799074944,"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge-360m"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"msg_f97594d1-907e-43ad-8be8-02062981e5a8","type":"message","role":"assistant","status":"in_progress","content":[]},"sequence_number":2,"model":"bridge-360m"}

        data: {"type":"response.content_part.added","item_id":"msg_f97594d1-907e-43ad-8be8-02062981e5a8","output_index":0,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":3,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_f97594d1-907e-43ad-8be8-02062981e5a8","output_index":0,"content_index":0,"delta":"The","sequence_number":4,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_f97594d1-907e-43ad-8be8-02062981e5a8","output_index":0,"content_index":0,"delta":" capital","sequence_number":5,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_f97594d1-907e-43ad-8be8-02062981e5a8","output_index":0,"content_index":0,"delta":" of","sequence_number":6,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_f97594d1-907e-43ad-8be8-02062981e5a8","output_index":0,"content_index":0,"delta":" France","sequence_number":7,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_f97594d1-907e-43ad-8be8-02062981e5a8","output_index":0,"content_index":0,"delta":" is","sequence_number":8,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_f97594d1-907e-43ad-8be8-02062981e5a8","output_index":0,"content_index":0,"delta":" Paris","sequence_number":9,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_f97594d1-907e-43ad-8be8-02062981e5a8","output_index":0,"content_index":0,"delta":".","sequence_number":10,"model":"bridge-360m"}

        data: {"type":"response.output_text.done","item_id":"msg_f97594d1-907e-43ad-8be8-02062981e5a8","output_index":0,"content_index":0,"text":"The capital of France is Paris.","sequence_number":11,"model":"bridge-360m"}

        data: {"type":"response.content_part.done","item_id":"msg_f97594d1-907e-43ad-8be8-02062981e5a8","output_index":0,"content_index":0,"part":{"type":"output_text","text":"The capital of France is Paris.","annotations":[]},"sequence_number":12,"model":"bridge-360m"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":13,"item":{"id":"msg_f97594d1-907e-43ad-8be8-02062981e5a8","status":"completed","type":"message","role":"assistant","content":[{"type":"output_text","text":"The capital of France is Paris.","annotations":[]}]},"model":"bridge-360m"}

        data: {"type":"response.completed","response":{"id":"resp_irNGhWEQd4Y_E95uelMV4xGfEinsfXxgZ3QrR5FooRKYwb4AhlSu5RspiPMXUdFRuMXjvOJpBjv6WpaAC28AxJQPXih8cVlM89gcC2cp4RR58CEzN904hP5zfPqMjTLfuUlKu9KakYvuweJc3MtLBCyBM5Psb1hZS1Udu2IYt1tAdsk4O4m-1E3cnrs47KsyuUD0nXayRsULAIc4v7Q3KjT8kPLoRHD_uugXX5PUm_KewvKJrABu_U9Kyy9cfk5LHLj1A3LmUDVcNp-7TkJE32ZWcBAaanYYYKfjy11GG1DaAWzGdSXg_Abj6TmIFOThjxWuSId5U4V0Dv_zxUe6h4NQEkegDDK1Hvsx8wXqZdtxXrrpKD_oCoc0Z3oFChaFs3GFeNg-nrXkfK6hZTgcS8ufBX-RimFFHOEffu57vF516S9Mg8WtV9iwdV5s6w==","created_at":1799074944,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"type":"message","id":"msg_f97594d1-907e-43ad-8be8-02062981e5a8","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The capital of France is Paris.","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"max_output_tokens":80,"status":"completed","text":{},"usage":{"input_tokens":40,"output_tokens":8,"output_tokens_details":{"reasoning_tokens":0,"text_tokens":8},"total_tokens":48}},"sequence_number":14,"model":"bridge-360m"}

        data: [DONE]

version: 1
