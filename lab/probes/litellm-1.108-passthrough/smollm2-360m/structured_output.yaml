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
        }
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 1222, total_ms: 1222}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_ANN-ZomtjIkAWao7bRY3OGyB3kn3nIp--rzn6TB6CP9F6IkxYJ4Vm5vZqlBN83Prdewx9TFolb3nmO48ESQ1CSJrpR76cD6kOdAEtEkv2Cj-FPOmosRDjCISw4_7u3ebnmiM9zIgfU9xKZ-QBLN0V-4YNpFazkHegCDJm3p7V6a4RtZYpb0O26gJc9ElkIbjRE7CK6CerkbsNJi7dqqj6D2mBTnEScyxIpWxyciER_3uLqPLoVIu3odwNXDrGcO4mecGC5g4ioWaXu6AkhX5x77zXyY76Sbzu5te9j7V0BRMYZ9m8GJE-mPDpWG4DoC6trBJg2iS-Aal1Z85EW0kD2r2m6rkD2MRhrFgHNJFQZ2tv0huc-rZdV8J07QF1fsMzsaj1Fs3","created_at":1799074230,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"id":"msg_967839","content":[{"annotations":[],"text":"{\n    \"city\": \"Paris\"\n}","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"name":"city","schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"],"additionalProperties":false},"type":"json_schema","strict":true}},"truncation":"disabled","usage":{"input_tokens":28,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":11,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":39,"cost":null},"user":null,"store":false,"completed_at":1799074230,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
version: 1
