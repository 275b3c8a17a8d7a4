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
            "role": "developer",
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
    timing: {first_byte_ms: 3221, total_ms: 3222}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_oiaR0YV6QYLWgyEDICX8VBoai83Dj32NKheOL0x3M9ibXJbb0AO9VuEIPFC6bozvTaDZCsTZQwoMtQcxuj3TLFGVsfqftbKjQz_Eo_NUGtHw0geY8Z0FyGh5esMRcjbGAZl6hGZ52_9CQQu13KpKdDseUlN51aXebNFvhmGly-y3Cbu_K82YJNf-mklb4AbLu35fZlQuFs99ovXeCcRkoz2WwgezssqBuHF2ik1_odLh1ht_vYDwdqxGyj69nXGiL5_edQ_MnMMcfdUXyj9l0_GDbd7nIQ78IdTX9vd58bJaqnqfEt4UVnEjcBDkEMiTMwCjKBCh0j38qV0dUMcmc6DHRLKKlnnll2rxGgwu13dCwOgvLIG2AxB3Zk7Tpxe-0tI3QPkF","created_at":1799074599,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"id":"msg_987523","content":[{"annotations":[],"text":"The code word is \"HALF\".","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":27,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":10,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":37,"cost":null},"user":null,"store":false,"completed_at":1799074599,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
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
            "role": "developer",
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
    timing: {first_byte_ms: 1586, total_ms: 1586}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_7L7iyaG5jG57yLLuz9SJwE75xKN_kguyLWvb1VZWaakVEukAmpIzyZKV86usruUSc1pA5EMGpfKG_4CUV1Xl2uk8a2BuxoomyBDRtCl8uz6L23XH-gFqNxH1iayp24D4pGfpgKC_lzxiTZgcWHt1jWolXu7UakOH-8lHvhbgjwgyP_Scmiu6of8g7zgO7hod-Z8wT_5JgZzl0XWx8QzmEaCjSnGnTVDC7BbhqyEbGazFMw95RrgdAwl1jGgWeQpi176w-WytRyIHzMCz0zZj_xwoJZ5HXw35o8Uy0StvVXxcqjZBgrd8Cc3J6Q7RflFL0omDsdmiKOST610iIl9eg8ZLc93TCEPTdoyzi8SA9TtmxzGbFnMXVvPGc6KeZJHazc9MC2k6","created_at":1799074601,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"id":"msg_92494","content":[{"annotations":[],"text":"The code word is \"HALF\".","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":27,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":10,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":37,"cost":null},"user":null,"store":false,"completed_at":1799074601,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
version: 1
