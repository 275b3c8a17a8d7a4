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
        "max_output_tokens": 16,
        "input": "Write a long story about a lighthouse.",
        "stream": true
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 127, total_ms: 1863}
    headers:
      content-type: ["text/event-stream"]
      server: ["llama.cpp"]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_BNdm5LLhHGXdFbebhjbIV6uXBHbIbuAu","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_BNdm5LLhHGXdFbebhjbIV6uXBHbIbuAu","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_u7cq9l5cAXK2CHtDwmjSeSmMEY3TrThP","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_u7cq9l5cAXK2CHtDwmjSeSmMEY3TrThP","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_u7cq9l5cAXK2CHtDwmjSeSmMEY3TrThP","delta":"Once"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_u7cq9l5cAXK2CHtDwmjSeSmMEY3TrThP","delta":" upon"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_u7cq9l5cAXK2CHtDwmjSeSmMEY3TrThP","delta":" a"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_u7cq9l5cAXK2CHtDwmjSeSmMEY3TrThP","delta":" time"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_u7cq9l5cAXK2CHtDwmjSeSmMEY3TrThP","delta":","}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_u7cq9l5cAXK2CHtDwmjSeSmMEY3TrThP","delta":" in"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_u7cq9l5cAXK2CHtDwmjSeSmMEY3TrThP","delta":" a"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_u7cq9l5cAXK2CHtDwmjSeSmMEY3TrThP","delta":" small"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_u7cq9l5cAXK2CHtDwmjSeSmMEY3TrThP","delta":" coastal"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_u7cq9l5cAXK2CHtDwmjSeSmMEY3TrThP","delta":" town"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_u7cq9l5cAXK2CHtDwmjSeSmMEY3TrThP","delta":","}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_u7cq9l5cAXK2CHtDwmjSeSmMEY3TrThP","delta":" there"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_u7cq9l5cAXK2CHtDwmjSeSmMEY3TrThP","delta":" lived"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_u7cq9l5cAXK2CHtDwmjSeSmMEY3TrThP","delta":" a"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_u7cq9l5cAXK2CHtDwmjSeSmMEY3TrThP","delta":" lighthouse"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_u7cq9l5cAXK2CHtDwmjSeSmMEY3TrThP","delta":" keeper"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_u7cq9l5cAXK2CHtDwmjSeSmMEY3TrThP","text":"Once upon a time, in a small coastal town, there lived a lighthouse keeper"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_u7cq9l5cAXK2CHtDwmjSeSmMEY3TrThP","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"Once upon a time, in a small coastal town, there lived a lighthouse keeper"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_u7cq9l5cAXK2CHtDwmjSeSmMEY3TrThP","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Once upon a time, in a small coastal town, there lived a lighthouse keeper"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_BNdm5LLhHGXdFbebhjbIV6uXBHbIbuAu","object":"response","created_at":1798915130,"status":"completed","model":"smollm2:360m","output":[{"type":"message","status":"completed","id":"msg_u7cq9l5cAXK2CHtDwmjSeSmMEY3TrThP","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Once upon a time, in a small coastal town, there lived a lighthouse keeper"}],"role":"assistant"}],"usage":{"input_tokens":29,"output_tokens":16,"total_tokens":45,"input_tokens_details":{"cached_tokens":28}}}}

version: 1
