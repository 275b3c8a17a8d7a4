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
    timing: {first_byte_ms: 1468, total_ms: 1468}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_f7q7OuWfnZS6iGrpwGKXesUnWHGc39dnpw7_l4U4xxR1spHqqtCIBvTbx0YfXUnzQD61I7Pvs8iFwoz7dT57qmTYylUeS41YU2Jf9_sOPqWC0eb0EyhkyomOIbNjjavH6AVJgJ2nUJMK5rrIxyPzyhYb6S37jjtezdYD5inCq7yRdRLHnhuz7HgTkJVhwsnk4qVSPV4dOPLwYvSbiINiGdTFUZvW47F29pjuqtZf2Bdsurkhw-LHb96Lzuo8b_cu0FU_Qn9x0E4pN8gDDvmnlkPbawJ1q2GZV0Q4rRi2N4W4PNK8lHVRb7CkltTHNQCjn7f4FtIjjS4hPBxdrhzUgpEdvwQ2gus0avyTwvJLHiNA-mKWzCDFdoNQPyhvOZai3YJb2UZKQWq2Lk3hLuBinuEEeK1bbscjiPn7VuJA2OEG6mX5W1GdPNtrCRIU7LXb1P26VTiAlE73SQ==","created_at":1799074866,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_7cc60ccc-7343-4080-9bea-fada2fa3adf7","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null},{"arguments":"{\"name\": \"checkout\"}","call_id":"call_8h60e52o","name":"get_service_status","type":"function_call","id":"fc_call_8h60e52o","async":null,"caller":null,"namespace":"ops","status":"completed"}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[{"description":"Operations","name":"ops","tools":[{"name":"get_service_status","type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return one service status","output_schema":null,"parameters":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"],"additionalProperties":false},"strict":null}],"type":"namespace"}],"top_p":null,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":330,"input_tokens_details":null,"output_tokens":40,"output_tokens_details":null,"total_tokens":370,"cost":null},"user":null,"store":null}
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
    timing: {first_byte_ms: 2580, total_ms: 2580}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_OI1HRYszOaiPbSk9YPLK0hVhz5FD9cTIikHwRqxOvzQmTUWHYgS5htHOike0oYFExVeW621glLeNCCRICUe8uCK7mHGUl2MiJDSq2zVcCkng7MubeadzhQ1ukGRGiauDMBmb6-jfcau2L-sbnKYqSUfQCFeh9ZGgDjdJFSYsenM9zcxdQKkXFVprM4FSNbyNq1fneAt4x-W2y5j774Y80GVVnumNbCDJpTx4BTD3rwFCmHwbWCy17XNVSALd7na_KYLzR1nLprSuZHGfm81JFotYbPoT0FRy3DgkZE2mIz2tN3DdjPMiJDdFelHG6qmgspid62xmqX0rLb4H-xkNpnOhFRlQvtgHwHEEppvwjBe3mWiw7Zb-6YUgBiwfVLwFVgfmfzQTWfHiFSR9_j3a69mJBojLOm5BTVc0Q5mrVrfJ2DrFaHjllAYFstWjyB2DNIv2fad1j6Fiqg==","created_at":1799074868,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_bd0d4a4a-ea1d-47c9-938d-dc4b106e89b5","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null},{"arguments":"{\"name\": \"checkout\"}","call_id":"call_nekfr9dj","name":"get_service_status","type":"function_call","id":"fc_call_nekfr9dj","async":null,"caller":null,"namespace":"ops","status":"completed"}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[{"description":"Operations","name":"ops","tools":[{"name":"get_service_status","type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return the current status of one service, as the monitoring system last saw it","output_schema":null,"parameters":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"],"additionalProperties":false},"strict":null}],"type":"namespace"}],"top_p":null,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":341,"input_tokens_details":null,"output_tokens":40,"output_tokens_details":null,"total_tokens":381,"cost":null},"user":null,"store":null}
version: 1
