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
        "max_output_tokens": 80,
        "input": "What is the status of the checkout service at this very moment?",
        "tools": [
          {
            "type": "namespace",
            "name": "ops",
            "description": "Operations",
            "tools": [
              {
                "type": "function",
                "name": "get_service_status",
                "description": "Return one service status",
                "parameters": {
                  "type": "object",
                  "properties": {
                    "name": {
                      "type": "string"
                    }
                  },
                  "required": [
                    "name"
                  ],
                  "additionalProperties": false
                }
              }
            ]
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 9041, total_ms: 9041}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"completed_at":1798915290,"created_at":1798915290,"id":"resp_KEpbPtZbJtmu45ZV7912IDl8GP8o5pl0","model":"smollm2:360m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I'm currently unable to provide real-time information about the status of the checkout service. However, I can tell you that I'm designed to provide information about the current state of various services, including checkout services, at any given time. If you have a specific question or need assistance with a particular service, feel free to ask."}],"id":"msg_RPIC89F3bA06HBDeU40e88ZnVbyNag6u","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":34,"output_tokens":68,"total_tokens":102,"input_tokens_details":{"cached_tokens":33}}}
- request:
    method: POST
    uri: "http://127.0.0.1:18080/v1/responses"
    headers:
      accept: ["*/*"]
      content-type: ["application/json"]
    body: |-
      {
        "model": "smollm2:360m",
        "max_output_tokens": 80,
        "input": "What is the status of the checkout service at this very moment?",
        "tools": [
          {
            "type": "namespace",
            "name": "ops",
            "description": "Operations",
            "tools": [
              {
                "type": "function",
                "name": "get_service_status",
                "description": "Return the current status of one service, as the monitoring system last saw it",
                "parameters": {
                  "type": "object",
                  "properties": {
                    "name": {
                      "type": "string"
                    }
                  },
                  "required": [
                    "name"
                  ],
                  "additionalProperties": false
                }
              }
            ]
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 9217, total_ms: 9218}
    headers:
      content-type: ["application/json; charset=utf-8"]
      server: ["llama.cpp"]
    body:
      string: |-
        {"completed_at":1798915299,"created_at":1798915299,"id":"resp_dt4CwatilLGQwqq7iBT39JpLyZeAhpJG","model":"smollm2:360m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I'm currently unable to provide real-time information about the status of the checkout service. However, I can tell you that I'm designed to provide information about the current state of various services, including checkout services, at any given time. If you have a specific question or need assistance with a particular service, feel free to ask."}],"id":"msg_MXGABbDW5K1kxTX1kIyBBsHDq3EfWPdl","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":34,"output_tokens":68,"total_tokens":102,"input_tokens_details":{"cached_tokens":33}}}
version: 1
