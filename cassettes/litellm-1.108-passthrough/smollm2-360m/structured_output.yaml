wirepin:
  format: 1
  server: "litellm-1.108-passthrough"
  model: "smollm2:360m"
  date: "2027-01-02"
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
    timing: {first_byte_ms: 527, total_ms: 527}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_CjwYA3806cMw99KYjVr3RlKo-ZjRE610JnnhY2ih-eGyL8odijVjqmQgGGxwuXdLAvzkn3fJ-5rhazGdrXCswfDBJfbtCeKyvYBsXIT1meOssSUX-rJA2-QoeCkqMx0_ga5wPet4IJkNijH5ujMXr4kYLZp4DYYSWbL7lBU6EnK7IlZfA1FnaKrIK4Sp37cjCsMJjWmOQD-C6JgSSG0RaRehKPFFdWDKuo5Or3uyruhMPNMIZ7sHfTQprssmCnaG0yiYBqrh1XU0ehsy0MmuGHnoc72no8OqGaZxj2SnL3gwKWELYIP0Y9J243NPLSQmU7s-gYW-4oo76w2_XhNqmurjSzBd6IK4iSWBNhgUzoqSj8R_-xpKX6y1tMh6A4ky8KycOep4","created_at":1798914240,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"id":"msg_781390","content":[{"annotations":[],"text":"{\n    \"city\": \"Paris\"\n}","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":1.0,"max_output_tokens":null,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"name":"city","schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"],"additionalProperties":false},"type":"json_schema","strict":true}},"truncation":"disabled","usage":{"input_tokens":28,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":11,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":39,"cost":null},"user":null,"store":false,"completed_at":1798914240,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
version: 1
