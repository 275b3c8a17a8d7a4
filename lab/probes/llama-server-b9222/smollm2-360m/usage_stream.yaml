wirepin:
  format: 1
  server: "127.0.0.1:18080 (llama.cpp)"
  model: "smollm2:360m"
  date: "2027-01-02"
interactions:
- request:
    method: POST
    uri: "http://127.0.0.1:18080/v1/responses"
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
    timing: {first_byte_ms: 154, total_ms: 1032}
    headers:
      content-type: ["text/event-stream"]
      server: ["llama.cpp"]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_IcwORmevmVsbtmvmCPybylumbc58UdMq","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_IcwORmevmVsbtmvmCPybylumbc58UdMq","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_lIktcbOMM34p6DSPTYTeu0gIY6Adckap","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_lIktcbOMM34p6DSPTYTeu0gIY6Adckap","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_lIktcbOMM34p6DSPTYTeu0gIY6Adckap","delta":"The"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_lIktcbOMM34p6DSPTYTeu0gIY6Adckap","delta":" capital"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_lIktcbOMM34p6DSPTYTeu0gIY6Adckap","delta":" of"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_lIktcbOMM34p6DSPTYTeu0gIY6Adckap","delta":" France"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_lIktcbOMM34p6DSPTYTeu0gIY6Adckap","delta":" is"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_lIktcbOMM34p6DSPTYTeu0gIY6Adckap","delta":" Paris"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_lIktcbOMM34p6DSPTYTeu0gIY6Adckap","delta":"."}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_lIktcbOMM34p6DSPTYTeu0gIY6Adckap","text":"The capital of France is Paris."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_lIktcbOMM34p6DSPTYTeu0gIY6Adckap","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"The capital of France is Paris."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_lIktcbOMM34p6DSPTYTeu0gIY6Adckap","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The capital of France is Paris."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_IcwORmevmVsbtmvmCPybylumbc58UdMq","object":"response","created_at":1798915145,"status":"completed","model":"smollm2:360m","output":[{"type":"message","status":"completed","id":"msg_lIktcbOMM34p6DSPTYTeu0gIY6Adckap","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The capital of France is Paris."}],"role":"assistant"}],"usage":{"input_tokens":28,"output_tokens":8,"total_tokens":36,"input_tokens_details":{"cached_tokens":27}}}}

- request:
    method: POST
    uri: "http://127.0.0.1:18080/v1/responses"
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
    timing: {first_byte_ms: 183, total_ms: 1213}
    headers:
      content-type: ["text/event-stream"]
      server: ["llama.cpp"]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_yAsaVRCbKIquOhKjx27vWs0PmP2a0cJq","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_yAsaVRCbKIquOhKjx27vWs0PmP2a0cJq","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_FjElc6UOiEbZCbR0xLILwze0PwJnU60e","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_FjElc6UOiEbZCbR0xLILwze0PwJnU60e","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_FjElc6UOiEbZCbR0xLILwze0PwJnU60e","delta":"The"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_FjElc6UOiEbZCbR0xLILwze0PwJnU60e","delta":" capital"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_FjElc6UOiEbZCbR0xLILwze0PwJnU60e","delta":" of"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_FjElc6UOiEbZCbR0xLILwze0PwJnU60e","delta":" France"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_FjElc6UOiEbZCbR0xLILwze0PwJnU60e","delta":" is"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_FjElc6UOiEbZCbR0xLILwze0PwJnU60e","delta":" Paris"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_FjElc6UOiEbZCbR0xLILwze0PwJnU60e","delta":"."}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_FjElc6UOiEbZCbR0xLILwze0PwJnU60e","text":"The capital of France is Paris."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_FjElc6UOiEbZCbR0xLILwze0PwJnU60e","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"The capital of France is Paris."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_FjElc6UOiEbZCbR0xLILwze0PwJnU60e","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The capital of France is Paris."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_yAsaVRCbKIquOhKjx27vWs0PmP2a0cJq","object":"response","created_at":1798915146,"status":"completed","model":"smollm2:360m","output":[{"type":"message","status":"completed","id":"msg_FjElc6UOiEbZCbR0xLILwze0PwJnU60e","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The capital of France is Paris."}],"role":"assistant"}],"usage":{"input_tokens":40,"output_tokens":8,"total_tokens":48,"input_tokens_details":{"cached_tokens":39}}}}

version: 1
