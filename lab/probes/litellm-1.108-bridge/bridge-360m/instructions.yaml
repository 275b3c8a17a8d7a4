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
        "input": "What is the code word?",
        "instructions": "Be brief."
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 564, total_ms: 564}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_QS1QO036gtmOzHC3_AGnN_QvfJtW2oT0FueK5KJLrpI5yohahRX6gZmLJBMm7END_AcIPrFhsyO87D4SXeJYzhpobuzx4Rjz9Ja1LP0sxo0-tV31TPeRu1RNjZOhHlt5D_Sjdx1JbW79Ge5Yg2BoFG6q7w95uaq4ND5l-39agUNTtm26RsRJEAe3qTt8yx1x6UlkG46hLK9t_gDupA9X95adX6gznnOazq2QXEWqnUD0A1Aboso3U4GqhU-EdOfZbZJAMkkaHtIkBtlUZWpDm8DgrUegjwFqKVeJE6Y-C_fIRjDkiKBP3PET61-OcvUZxtcHwQ-Bls4QSqyNBvxVFmlzlY0e9BokP-BlArQtsg63ICsCuECQFY9K9RdUYbZXPGseT_4k8xBXFsrtbtM_9G2jW0d5oJ6JJ152RYMlF3wA8izOdV03sim9JOdjh3kE6PjBay7jXIafvw==","created_at":1799074883,"error":null,"incomplete_details":null,"instructions":"Be brief.","metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_434325fb-661e-4f1c-8916-690d79250462","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The code word is \"SHOOT\".","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":23,"input_tokens_details":null,"output_tokens":10,"output_tokens_details":null,"total_tokens":33,"cost":null},"user":null,"store":null}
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
        "input": "What is the code word?",
        "instructions": "The code word is pelican. Remember it, and give it in one short sentence when you are asked for it."
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 702, total_ms: 702}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_agEsJ0v2kPFnLGf6sL3F1bMxfMZSZiPUH_vVSxUVkqta5tfejOAjYQON-aQEW0e_jepqqwTU1f2sCK_GWu8cjGJs93a4-Rwi6mQEZcb4-npGimVGWEG4utVAtilBjYVHNjiXdmphKiiUsZB8pFhTAe2MJ3-FjoEfNH41uXHutumCAWUOiJHbRVa3NliYWmzK6W-g1aSfVZEDC_L_we60KhgvBzJ1O52ddZoEhGeh3LnHX9Wa0AncoepwYUEQthCSCSwBxbWEsWPmLAb9gfjgexViuMYD0F2TfMNPI3SJ9EPjLe5Rz3LJcq1wx65k4vXCzFeIZXaHc6mx_JCMvcEPYYfUE0vnlrTGnjmtn-isO1skLQ8lBflu3WqJUj9tq35mw93ut9DaJI-w4xnD_XRRmAO9bGPuNOUbztOOskBfxjDU61pFzRtryQnV5gCx-bE9Xyr4cB8IvK9rOw==","created_at":1799074883,"error":null,"incomplete_details":null,"instructions":"The code word is pelican. Remember it, and give it in one short sentence when you are asked for it.","metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_cf3d4a0d-3f9f-4a04-b676-dcde48de71ee","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The code word is pelican.","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":44,"input_tokens_details":null,"output_tokens":8,"output_tokens_details":null,"total_tokens":52,"cost":null},"user":null,"store":null}
version: 1
