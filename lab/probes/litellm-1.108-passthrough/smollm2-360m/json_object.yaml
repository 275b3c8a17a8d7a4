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
        "input": "In one short sentence, what is JSON?",
        "text": {
          "format": {
            "type": "json_object"
          }
        }
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 3156, total_ms: 3156}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_F-BmsLa1S_Wdq2v5CdGAQFhxvcu96Rx6al77r3_8OuXRjB0qO5NrJIMhl7SGJRCG2CmzAUHuU8iRrU1wOjRoR-J008iZUNlSV9Lr-BfNwYQwR7kuodX1HeesGKnB-cYBoWzR3e_uGq9xxLpYKkKdO87_zFKhSER3mSNZooQVKrzhRXA24uGZdvtx-V0dVrPcMyK1NR4Kz_sz-G9s9KarwqKmtCLFrenWcjtag8KsNWsc6rOkfVp8B0KKOsdedKhUqbCSbXx_EbvWVvB0w_3R66jDWcNPLYe6s9Adt4IZxhAtjkLpOzIjpdzpxryAhd-7BwyrXGs7Z6XEcigV-x7APcHjsjsTP8TmuEk7uDRn9SA2WwHPWes8RLpj3oYGopI9NKLuu4qK","created_at":1799074235,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"id":"msg_677533","content":[{"annotations":[],"text":"JSON (JavaScript Object Notation) is a lightweight data interchange format that is easy to read and write, and is widely used for exchanging data between web servers and web applications.","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"json_object"}},"truncation":"disabled","usage":{"input_tokens":30,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":37,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":67,"cost":null},"user":null,"store":false,"completed_at":1799074235,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
version: 1
