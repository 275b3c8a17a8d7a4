wirepin:
  format: 1
  server: "127.0.0.1:11434"
  model: "smollm2:135m"
  date: "2027-01-04"
interactions:
- request:
    method: POST
    uri: "http://127.0.0.1:11434/v1/responses"
    headers:
      accept: ["*/*"]
      content-type: ["application/json"]
    body: |-
      {
        "model": "smollm2:135m",
        "max_output_tokens": 80,
        "input": "What is the capital of France?",
        "stream": true
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 333, total_ms: 2224}
    headers:
      content-type: ["text/event-stream"]
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1799074627,"error":null,"frequency_penalty":0,"id":"resp_387113","incomplete_details":null,"instructions":null,"max_output_tokens":80,"max_tool_calls":null,"metadata":{},"model":"smollm2:135m","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1799074627,"error":null,"frequency_penalty":0,"id":"resp_387113","incomplete_details":null,"instructions":null,"max_output_tokens":80,"max_tool_calls":null,"metadata":{},"model":"smollm2:135m","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"content":[],"id":"msg_348003","role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_348003","output_index":0,"part":{"annotations":[],"logprobs":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"The","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" capital","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" of","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" France","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" is","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" Paris","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" Paris","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":11,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" is","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":12,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" a","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":13,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" city","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":14,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" that","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":15,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" is","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":16,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" known","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":17,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" for","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":18,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" its","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":19,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" historical","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":20,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" landmarks","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":21,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":",","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":22,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" cultural","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":23,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" institutions","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":24,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":",","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":25,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" and","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":26,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" cultural","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":27,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" attractions","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":28,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":29,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" It","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":30,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" is","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":31,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" the","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":32,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" largest","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":33,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" city","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":34,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" in","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":35,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" France","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":36,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" and","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":37,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" is","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":38,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" also","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":39,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" the","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":40,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" political","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":41,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" and","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":42,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" economic","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":43,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" center","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":44,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" of","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":45,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" the","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":46,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" country","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":47,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":48,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" Paris","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":49,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" is","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":50,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" famous","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":51,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" for","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":52,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" its","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":53,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" iconic","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":54,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" landmarks","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":55,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" such","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":56,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" as","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":57,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" the","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":58,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" E","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":59,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"iffel","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":60,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" Tower","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":61,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":",","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":62,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" the","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":63,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" Lou","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":64,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"vre","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":65,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" Museum","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":66,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":",","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":67,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" Notre","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":68,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"-","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":69,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"D","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":70,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"ame","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":71,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" Cathedral","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":72,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":",","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":73,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" and","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":74,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" the","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":75,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" Arc","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":76,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" de","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":77,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" Tri","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":78,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"om","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":79,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"phe","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":80,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":81,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_348003","logprobs":[],"output_index":0,"sequence_number":82,"text":"The capital of France is Paris. Paris is a city that is known for its historical landmarks, cultural institutions, and cultural attractions. It is the largest city in France and is also the political and economic center of the country. Paris is famous for its iconic landmarks such as the Eiffel Tower, the Louvre Museum, Notre-Dame Cathedral, and the Arc de Triomphe.","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_348003","output_index":0,"part":{"annotations":[],"logprobs":[],"text":"The capital of France is Paris. Paris is a city that is known for its historical landmarks, cultural institutions, and cultural attractions. It is the largest city in France and is also the political and economic center of the country. Paris is famous for its iconic landmarks such as the Eiffel Tower, the Louvre Museum, Notre-Dame Cathedral, and the Arc de Triomphe.","type":"output_text"},"sequence_number":83,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"content":[{"annotations":[],"logprobs":[],"text":"The capital of France is Paris. Paris is a city that is known for its historical landmarks, cultural institutions, and cultural attractions. It is the largest city in France and is also the political and economic center of the country. Paris is famous for its iconic landmarks such as the Eiffel Tower, the Louvre Museum, Notre-Dame Cathedral, and the Arc de Triomphe.","type":"output_text"}],"id":"msg_348003","role":"assistant","status":"completed","type":"message"},"output_index":0,"sequence_number":84,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1799074629,"created_at":1799074629,"error":null,"frequency_penalty":0,"id":"resp_387113","incomplete_details":null,"instructions":null,"max_output_tokens":80,"max_tool_calls":null,"metadata":{},"model":"smollm2:135m","object":"response","output":[{"content":[{"annotations":[],"logprobs":[],"text":"The capital of France is Paris. Paris is a city that is known for its historical landmarks, cultural institutions, and cultural attractions. It is the largest city in France and is also the political and economic center of the country. Paris is famous for its iconic landmarks such as the Eiffel Tower, the Louvre Museum, Notre-Dame Cathedral, and the Arc de Triomphe.","type":"output_text"}],"id":"msg_348003","role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":28,"input_tokens_details":{"cached_tokens":0},"output_tokens":79,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":107}},"sequence_number":85,"type":"response.completed"}

- request:
    method: POST
    uri: "http://127.0.0.1:11434/v1/responses"
    headers:
      accept: ["*/*"]
      content-type: ["application/json"]
    body: |-
      {
        "model": "smollm2:135m",
        "max_output_tokens": 80,
        "input": "I am planning a journey and need one fact for it. What is the capital of France?",
        "stream": true
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 291, total_ms: 479}
    headers:
      content-type: ["text/event-stream"]
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1799074629,"error":null,"frequency_penalty":0,"id":"resp_170378","incomplete_details":null,"instructions":null,"max_output_tokens":80,"max_tool_calls":null,"metadata":{},"model":"smollm2:135m","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1799074629,"error":null,"frequency_penalty":0,"id":"resp_170378","incomplete_details":null,"instructions":null,"max_output_tokens":80,"max_tool_calls":null,"metadata":{},"model":"smollm2:135m","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"content":[],"id":"msg_42563","role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_42563","output_index":0,"part":{"annotations":[],"logprobs":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"The","item_id":"msg_42563","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" capital","item_id":"msg_42563","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" of","item_id":"msg_42563","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" France","item_id":"msg_42563","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" is","item_id":"msg_42563","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" Paris","item_id":"msg_42563","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_42563","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_42563","logprobs":[],"output_index":0,"sequence_number":11,"text":"The capital of France is Paris.","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_42563","output_index":0,"part":{"annotations":[],"logprobs":[],"text":"The capital of France is Paris.","type":"output_text"},"sequence_number":12,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"content":[{"annotations":[],"logprobs":[],"text":"The capital of France is Paris.","type":"output_text"}],"id":"msg_42563","role":"assistant","status":"completed","type":"message"},"output_index":0,"sequence_number":13,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1799074629,"created_at":1799074629,"error":null,"frequency_penalty":0,"id":"resp_170378","incomplete_details":null,"instructions":null,"max_output_tokens":80,"max_tool_calls":null,"metadata":{},"model":"smollm2:135m","object":"response","output":[{"content":[{"annotations":[],"logprobs":[],"text":"The capital of France is Paris.","type":"output_text"}],"id":"msg_42563","role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":40,"input_tokens_details":{"cached_tokens":0},"output_tokens":8,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":48}},"sequence_number":14,"type":"response.completed"}

version: 1
