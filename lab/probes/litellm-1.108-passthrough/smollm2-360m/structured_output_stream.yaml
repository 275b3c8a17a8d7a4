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
    timing: {first_byte_ms: 290, total_ms: 1227}
    headers:
      x-litellm-version: ["1.108.22"]
      content-type: ["text/event-stream; charset=utf-8"]
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_F3ZjDz5NApy-GXMq_Phb7gQbH_S7-QXa8ok-AxTBTAlPRmZ2jRjH-0CKu8zhxO11ymKIvfZl0F4LyKbrIvBWLphXF6iGtT4smYbxszAtg_US1nQumPcN7nAaJqKw3poobdnUL7MlpENXOfvUvdqfPDpGje4cwS4TdSA721dGQQlImFACGbZf78wJAe6wjRhxBjBB9T0GhxFY1-uHygGIP2MT1RfNvRAFpOsHOSkLvGvEZz6E1FEyLFb3Qw8q5eBrzf3kudhAenjinj_EIHk1EWx5At-1UuVGogQAa2EwJtYunHqGjA9Adc7um3QoBvaaLBeipDFvYNQaD6VxeM7ko5cob1F4Ud_Em2FcAg5JwkiLQcUePdCqjZpDEeN7ToAD9lFkHZQC","created_at":1799074231,"metadata":{},"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":1.0,"max_output_tokens":80,"status":"in_progress","text":{"format":{"name":"city","schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"],"additionalProperties":false},"type":"json_schema","strict":true}},"truncation":"disabled","store":false,"background":false,"frequency_penalty":0,"presence_penalty":0,"service_tier":"default","top_logprobs":0},"sequence_number":0,"model":"smollm2:360m"}

        data: {"type":"response.in_progress","response":{"id":"resp_F3ZjDz5NApy-GXMq_Phb7gQbH_S7-QXa8ok-AxTBTAlPRmZ2jRjH-0CKu8zhxO11ymKIvfZl0F4LyKbrIvBWLphXF6iGtT4smYbxszAtg_US1nQumPcN7nAaJqKw3poobdnUL7MlpENXOfvUvdqfPDpGje4cwS4TdSA721dGQQlImFACGbZf78wJAe6wjRhxBjBB9T0GhxFY1-uHygGIP2MT1RfNvRAFpOsHOSkLvGvEZz6E1FEyLFb3Qw8q5eBrzf3kudhAenjinj_EIHk1EWx5At-1UuVGogQAa2EwJtYunHqGjA9Adc7um3QoBvaaLBeipDFvYNQaD6VxeM7ko5cob1F4Ud_Em2FcAg5JwkiLQcUePdCqjZpDEeN7ToAD9lFkHZQC","created_at":1799074231,"metadata":{},"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":1.0,"max_output_tokens":80,"status":"in_progress","text":{"format":{"name":"city","schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"],"additionalProperties":false},"type":"json_schema","strict":true}},"truncation":"disabled","store":false,"background":false,"frequency_penalty":0,"presence_penalty":0,"service_tier":"default","top_logprobs":0},"sequence_number":1,"model":"smollm2:360m"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"content":[],"id":"msg_194791","role":"assistant","status":"in_progress","type":"message"},"sequence_number":2,"model":"smollm2:360m"}

        data: {"type":"response.content_part.added","item_id":"msg_194791","output_index":0,"content_index":0,"part":{"annotations":[],"logprobs":[],"text":"","type":"output_text"},"sequence_number":3,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_194791","output_index":0,"content_index":0,"delta":"{","logprobs":[],"sequence_number":4,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_194791","output_index":0,"content_index":0,"delta":"\n   ","logprobs":[],"sequence_number":5,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_194791","output_index":0,"content_index":0,"delta":" \"","logprobs":[],"sequence_number":6,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_194791","output_index":0,"content_index":0,"delta":"city","logprobs":[],"sequence_number":7,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_194791","output_index":0,"content_index":0,"delta":"\":","logprobs":[],"sequence_number":8,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_194791","output_index":0,"content_index":0,"delta":" \"","logprobs":[],"sequence_number":9,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_194791","output_index":0,"content_index":0,"delta":"Paris","logprobs":[],"sequence_number":10,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_194791","output_index":0,"content_index":0,"delta":"\"","logprobs":[],"sequence_number":11,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_194791","output_index":0,"content_index":0,"delta":"\n","logprobs":[],"sequence_number":12,"model":"smollm2:360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_194791","output_index":0,"content_index":0,"delta":"}","logprobs":[],"sequence_number":13,"model":"smollm2:360m"}

        data: {"type":"response.output_text.done","item_id":"msg_194791","output_index":0,"content_index":0,"text":"{\n    \"city\": \"Paris\"\n}","logprobs":[],"sequence_number":14,"model":"smollm2:360m"}

        data: {"type":"response.content_part.done","item_id":"msg_194791","output_index":0,"content_index":0,"part":{"type":"output_text","text":"{\n    \"city\": \"Paris\"\n}","annotations":[],"logprobs":[]},"sequence_number":15,"model":"smollm2:360m"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":16,"item":{"content":[{"annotations":[],"logprobs":[],"text":"{\n    \"city\": \"Paris\"\n}","type":"output_text"}],"id":"msg_194791","role":"assistant","status":"completed","type":"message"},"model":"smollm2:360m"}

        data: {"type":"response.completed","response":{"id":"resp_F3ZjDz5NApy-GXMq_Phb7gQbH_S7-QXa8ok-AxTBTAlPRmZ2jRjH-0CKu8zhxO11ymKIvfZl0F4LyKbrIvBWLphXF6iGtT4smYbxszAtg_US1nQumPcN7nAaJqKw3poobdnUL7MlpENXOfvUvdqfPDpGje4cwS4TdSA721dGQQlImFACGbZf78wJAe6wjRhxBjBB9T0GhxFY1-uHygGIP2MT1RfNvRAFpOsHOSkLvGvEZz6E1FEyLFb3Qw8q5eBrzf3kudhAenjinj_EIHk1EWx5At-1UuVGogQAa2EwJtYunHqGjA9Adc7um3QoBvaaLBeipDFvYNQaD6VxeM7ko5cob1F4Ud_Em2FcAg5JwkiLQcUePdCqjZpDEeN7ToAD9lFkHZQC","created_at":1799074231,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"id":"msg_194791","content":[{"annotations":[],"text":"{\n    \"city\": \"Paris\"\n}","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":1.0,"max_output_tokens":80,"status":"completed","text":{"format":{"name":"city","schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"],"additionalProperties":false},"type":"json_schema","strict":true}},"truncation":"disabled","usage":{"input_tokens":28,"input_tokens_details":{"cached_tokens":0},"output_tokens":11,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":39},"store":false,"background":false,"completed_at":1799074231,"frequency_penalty":0,"presence_penalty":0,"service_tier":"default","top_logprobs":0},"sequence_number":17,"model":"smollm2:360m"}

        data: [DONE]

version: 1
