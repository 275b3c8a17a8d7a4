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
        "input": [
          {
            "role": "system",
            "content": "Be brief."
          },
          {
            "role": "user",
            "content": "What is the code word?"
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 2713, total_ms: 2713}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_ue54CBYxuW993NfwPFupP8KXB75UnkQx4dBGnQQUjg1aWypKB2v0S5X9px6fy1wEPnEpOIyEsjWo3IRzfLvXVISgvts8ZrrEY_gpS8mH6KEiUz4padlOlzy4Q7W93rxISzgYt1idUAfkrkR6gB07wLvantTLas1Vv7jQ1I7NKeR0pJ5ioLQQ6QEp2nSL2oh7uElmPJKFSbm-YMyWtKBBn-Z3XbbptTD5-FToCEOqCOSkoySm2O26rSAF6uylDzgVdhUIfecz9C-5Q8sThDozJh1rNlxjgAETHAowXmJb5DX5tUuXL81TVRuxy6mmFVVT2MIM8F-xYkVizUU0UyhuEOE8Dh4H54SvI_YCNsQUd5NIXYhJAjqrDJLbDn15PhSHQ5HEshae","created_at":1799074592,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"id":"msg_490998","content":[{"annotations":[],"text":"The code word is \"SHOOT\".","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":23,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":10,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":33,"cost":null},"user":null,"store":false,"completed_at":1799074592,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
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
        "input": [
          {
            "role": "system",
            "content": "The code word is pelican. Remember it, and give it in one short sentence when you are asked for it."
          },
          {
            "role": "user",
            "content": "What is the code word?"
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 3769, total_ms: 3769}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_nYAdRE93dUL-rEwyq6Ibnv7PjnUjj6iTc2Nmt-hG_LUyx9QfcanaGVonqdMJrryked7es5lQMaTDjVECy-7fAe2zMAUA4ssZy39oM44ETdPXZxp1a3UVAJ9SsYyht-C5IwZE8FQ1WieSy1NRNltQudNXweE5lqVCKgXIuA3PtXw_Lbju21TTQvNuKnwYr9Iu129Sa_YZLNm4qPn8aSP0lGr30sTaLmc3MYPrv3p8-4ZqSVb-4wpDZqH5bMrdQqY-Hp2NmHvjlcwEecQkpxjCEpTURTa2cCG-ER_xnI_gGRHpJmvTqkBb6Cz1OoBgsHFmlN0eucX3PfHa_-QZfEim8KTno3hYmszmNTxdDgnZBNlFNU8wcLQYZcj3urT3TPL0u-_o1aug","created_at":1799074596,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"id":"msg_175170","content":[{"annotations":[],"text":"The code word is pelican.","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":44,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":8,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":52,"cost":null},"user":null,"store":false,"completed_at":1799074596,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
version: 1
