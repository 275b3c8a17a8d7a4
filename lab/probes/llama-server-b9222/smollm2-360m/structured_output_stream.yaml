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
        "text": {
          "format": {
            "type": "json_schema",
            "name": "city",
            "strict": true,
            "schema": {
              "type": "object",
              "properties": {
                "city": {
                  "type": "string"
                }
              },
              "required": [
                "city"
              ],
              "additionalProperties": false
            }
          }
        },
        "stream": true
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 64, total_ms: 334}
    headers:
      content-type: ["text/event-stream"]
      server: ["llama.cpp"]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_rN3OUMV9KeOfcNaIvrnE3KCxkfiFMSls","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_rN3OUMV9KeOfcNaIvrnE3KCxkfiFMSls","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_7dF10dd9bIeaFku41LYZYUBfVfXOcS93","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_7dF10dd9bIeaFku41LYZYUBfVfXOcS93","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_7dF10dd9bIeaFku41LYZYUBfVfXOcS93","delta":"The"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_7dF10dd9bIeaFku41LYZYUBfVfXOcS93","delta":" capital"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_7dF10dd9bIeaFku41LYZYUBfVfXOcS93","delta":" of"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_7dF10dd9bIeaFku41LYZYUBfVfXOcS93","delta":" France"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_7dF10dd9bIeaFku41LYZYUBfVfXOcS93","delta":" is"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_7dF10dd9bIeaFku41LYZYUBfVfXOcS93","delta":" Paris"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_7dF10dd9bIeaFku41LYZYUBfVfXOcS93","delta":"."}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_7dF10dd9bIeaFku41LYZYUBfVfXOcS93","text":"The capital of France is Paris."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_7dF10dd9bIeaFku41LYZYUBfVfXOcS93","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"The capital of France is Paris."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_7dF10dd9bIeaFku41LYZYUBfVfXOcS93","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The capital of France is Paris."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_rN3OUMV9KeOfcNaIvrnE3KCxkfiFMSls","object":"response","created_at":1798915022,"status":"completed","model":"smollm2:360m","output":[{"type":"message","status":"completed","id":"msg_7dF10dd9bIeaFku41LYZYUBfVfXOcS93","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The capital of France is Paris."}],"role":"assistant"}],"usage":{"input_tokens":28,"output_tokens":8,"total_tokens":36,"input_tokens_details":{"cached_tokens":27}}}}

version: 1
