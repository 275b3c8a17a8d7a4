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
        "input": "What is the capital of France?"
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 2005, total_ms: 2005}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_3CexgGLt1ILA-HAIyDZY0bzaBpxWdM1dYihyXs0GhM1PciSOeL9Z4R4RsMChf9vOMj9grlLcf1dpQSrCRYulROxHmezoSFovkAZ83mcdvxYSYVYbMUX4IM_0fcye5vHbTs6mmvcDx6INqWGiqtb37bIlS4ABlBplkk3Wo0adHX4iqgg_a5wG6n1tewLjyV3FMNiReifjPy_20_RTNJRtWBbAmVR7vPFy_9kKy_xuaGBn9seUkTc5gLckkMwba2Y1S47NegmXxMnYiyCPH9RdvJ_zn3FKDyA2cB9EfEuKRdCdE8Fl9IK1u6kFsCn9YsCR5zKMvNxZZOTr7bmJJVC5cfdrWnHteeQuEa3UILsziuKBqVTkXkuI9yiqMeZ2SU-d_cnyLkvb","created_at":1799074228,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"id":"msg_246040","content":[{"annotations":[],"text":"The capital of France is Paris.","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":28,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":8,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":36,"cost":null},"user":null,"store":false,"completed_at":1799074228,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
version: 1
