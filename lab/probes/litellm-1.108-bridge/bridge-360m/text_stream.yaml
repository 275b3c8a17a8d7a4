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
    timing: {first_byte_ms: 2430, total_ms: 2689}
    headers:
      x-litellm-version: ["1.108.22"]
      content-type: ["text/event-stream; charset=utf-8"]
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_7jrqp1qRHzvhWDdiCTsj1tnMx0IsXD-bo2gOZeXkNg_p_5r04rrjt2ObHkc7kX5pteszG3kfXDNYMMHt64EcRrz1LJGpW_wm3-LxY6fDEQs2SH4w_TXSK6a8o_bTgzlQiTIDqswep3xExXbZbUXxomgEVIBFn-PgPi7bbTzY4pe5nF6vGNs9sV2XL1H9vVZsVQZ4bStlc9bzfIBdRawggJqYD3yh7elVW2bQyh0CxU1iFy04wQ54-ASm_c2xD1-7KJ97wZl4S8SB2qH1cnUfK2dGohBkvcoFEiXoOj7xZck9OPrylmD-cEQ8SfNy169vFYWzfW2xxaYgopqbWp2-ER-bxh8nSOABC_aMdLCyx7JTEHBb1DWyuSXoMmTuvkJHDMdSy9ibTHG0CgKbdF_R5tfLPBNREH66GlbC_mBIbAxdrlaqx63xJaeq1PzzLA==","created_at":1799074817,"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge-360m"}

        data: {"type":"response.in_progress","response":{"id":"resp_7jrqp1qRHzvhWDdiCTsj1tnMx0IsXD-bo2gOZeXkNg_p_5r04rrjt2ObHkc7kX5pteszG3kfXDNYMMHt64EcRrz1LJGpW_wm3-LxY6fDEQs2SH4w_TXSK6a8o_bTgzlQiTIDqswep3xExXbZbUXxomgEVIBFn-PgPi7bbTzY4pe5nF6vGNs9sV2XL1H9vVZsVQZ4bStlc9bzfIBdRawggJqYD3yh7elVW2bQyh0CxU1iFy04wQ54-ASm_c2xD1-7KJ97wZl4S8SB2qH1cnUfK2dGohBkvcoFEiXoOj7xZck9OPrylmD-cEQ8SfNy169vFYWzfW2xxaYgopqbWp2-ER-bxh8nSOABC_aMdLCyx7JTEHBb1DWyuSXoMmTuvkJHDMdSy9ibTHG0CgKbdF_R5tfLPBNREH66GlbC_mBIbAxdrlaqx63xJaeq1PzzLA==","created_at":1799074817,"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge-360m"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"msg_1361c407-ad9e-42e4-8903-695a7949d682","type":"message","role":"assistant","status":"in_progress","content":[]},"sequence_number":2,"model":"bridge-360m"}

        data: {"type":"response.content_part.added","item_id":"msg_1361c407-ad9e-42e4-8903-695a7949d682","output_index":0,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":3,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_1361c407-ad9e-42e4-8903-695a7949d682","output_index":0,"content_index":0,"delta":"The","sequence_number":4,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_1361c407-ad9e-42e4-8903-695a7949d682","output_index":0,"content_index":0,"delta":" capital","sequence_number":5,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_1361c407-ad9e-42e4-8903-695a7949d682","output_index":0,"content_index":0,"delta":" of","sequence_number":6,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_1361c407-ad9e-42e4-8903-695a7949d682","output_index":0,"content_index":0,"delta":" France","sequence_number":7,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_1361c407-ad9e-42e4-8903-695a7949d682","output_index":0,"content_index":0,"delta":" is","sequence_number":8,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_1361c407-ad9e-42e4-8903-695a7949d682","output_index":0,"content_index":0,"delta":" Paris","sequence_number":9,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_1361c407-ad9e-42e4-8903-695a7949d682","output_index":0,"content_index":0,"delta":".","sequence_number":10,"model":"bridge-360m"}

        data: {"type":"response.output_text.done","item_id":"msg_1361c407-ad9e-42e4-8903-695a7949d682","output_index":0,"content_index":0,"text":"The capital of France is Paris.","sequence_number":11,"model":"bridge-360m"}

        data: {"type":"response.content_part.done","item_id":"msg_1361c407-ad9e-42e4-8903-695a7949d682","output_index":0,"content_index":0,"part":{"type":"output_text","text":"The capital of France is Paris.","annotations":[]},"sequence_number":12,"model":"bridge-360m"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":13,"item":{"id":"msg_1361c407-ad9e-42e4-8903-695a7949d682","status":"completed","type":"message","role":"assistant","content":[{"type":"output_text","text":"The capital of France is Paris.","annotations":[]}]},"model":"bridge-360m"}

        data: {"type":"response.completed","response":{"id":"resp_7jrqp1qRHzvhWDdiCTsj1tnMx0IsXD-bo2gOZeXkNg_p_5r04rrjt2ObHkc7kX5pteszG3kfXDNYMMHt64EcRrz1LJGpW_wm3-LxY6fDEQs2SH4w_TXSK6a8o_bTgzlQiTIDqswep3xExXbZbUXxomgEVIBFn-PgPi7bbTzY4pe5nF6vGNs9sV2XL1H9vVZsVQZ4bStlc9bzfIBdRawggJqYD3yh7elVW2bQyh0CxU1iFy04wQ54-ASm_c2xD1-7KJ97wZl4S8SB2qH1cnUfK2dGohBkvcoFEiXoOj7xZck9OPrylmD-cEQ8SfNy169vFYWzfW2xxaYgopqbWp2-ER-bxh8nSOABC_aMdLCyx7JTEHBb1DWyuSXoMmTuvkJHDMdSy9ibTHG0CgKbdF_R5tfLPBNREH66GlbC_mBIbAxdrlaqx63xJaeq1PzzLA==","created_at":1799074817,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"type":"message","id":"msg_1361c407-ad9e-42e4-8903-695a7949d682","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The capital of France is Paris.","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"max_output_tokens":80,"status":"completed","text":{},"usage":{"input_tokens":28,"output_tokens":8,"output_tokens_details":{"reasoning_tokens":0,"text_tokens":8},"total_tokens":36}},"sequence_number":14,"model":"bridge-360m"}

        data: [DONE]

version: 1
