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
        "input": "In one short sentence, what is JSON?",
        "text": {
          "format": {
            "type": "json_object"
          }
        }
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 3492, total_ms: 3492}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_ZwAAkltBBFQMcMHVBPSlxIbiotFEEruh9fKHJV2xxhuwp1Zd9ClRPmfKYQZhWmcV9Vymo35D63u0BvCRkIyD5FYPjBiZWA7JZ1IyXDK0V0jddWHPH4R1oLiX4zHmr-3lxB_8Pmij5uj5Zo7cuLI6quhBON-LQ2BeoYCNGydWNbHy8n4_lgKctj8jovWwqo6lgBm2uEljvK_80vd7y0wuOMMhkaJE5EGEbd_IjLrdB6Qa8Ecv9zY_uifKRMAhWpHZ_zmD9jWEO5JQIBPb2AlBihgFj81v7H9y7pU_SQiBXnQAfkmVmboa0LhRyvlhY8B3qLGGfS_h4b1_lydtuCZ2acw_BNxRVxGkpvQMc4CCXVuGnmq9OeZWM8YFc7gNa6j4Do9bx7dR0PRVxBM9rkTPXSHDnSkzShZZPQhR999AKXGvsyVRYIYPWSrZ-0LYg4B_30OhjQJ1vXJHFg==","created_at":1799074836,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_6d47e5d8-6f8f-4c04-9e9c-45a9ad01cc53","status":"completed","role":"assistant","content":[{"type":"output_text","text":"{ \"name\": \"John\", \"age\": 30, \"city\": \"New York\" }","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"json_object"}},"truncation":null,"usage":{"input_tokens":30,"input_tokens_details":null,"output_tokens":23,"output_tokens_details":null,"total_tokens":53,"cost":null},"user":null,"store":null}
version: 1
