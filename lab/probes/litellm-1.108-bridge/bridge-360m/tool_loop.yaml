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
        "input": [
          {
            "role": "user",
            "content": "What is the status of checkout?"
          }
        ],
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
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 2212, total_ms: 2212}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_NOvPtal70SUj117M24YBXV3uxBznrwQuYgKcoog1hgUAtD8GA8yd98zVD-UA4GPhxyP5owhzvIDsDopXuQ1Vx3U8IJua7vO9xyDGaQtNY0_0xOBBmIniA3YuGkub20Ku4tTZ67EZbCgdBZHxH-GssRjpttehTQKjY2-LvLcNxfk-IBDW0ztgJSmhhyWty3M3z5hmXNf5CmUnRZlkV6Q8ddLayvcwXFAHn4ZBTLoOvNWkUX-5RIOkNswKJq3-Zel7Pr6gRRzoESTkSTj2B5lpx1SHSM-QpaGw1Kv1Gd-e8S3X0QFZS34MBwXN8UxiN_2xBdXbCjrVlkmNv5WaNolDaqEdujkzxmE4KlDkNcsDTlnWsO-UbJtE4odmS1049Jf5TBd0YA9vGdBby127oWQSF_IFzVecCk_NdnmL4hhXX2MMNnkZaeTyYxZizPT9fWlp4zL7EcIjdr4g4A==","created_at":1799074851,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_6670e717-956a-4cd5-90c5-70dae8a50403","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null},{"arguments":"{\"name\": \"checkout\"}","call_id":"call_wx2agwqm","name":"get_service_status","type":"function_call","id":"fc_call_wx2agwqm","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"],"additionalProperties":false},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return one service status","output_schema":null}],"top_p":null,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":319,"input_tokens_details":null,"output_tokens":38,"output_tokens_details":null,"total_tokens":357,"cost":null},"user":null,"store":null}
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
        "input": [
          {
            "role": "user",
            "content": "What is the status of checkout?"
          },
          {
            "type": "message",
            "id": "msg_6670e717-956a-4cd5-90c5-70dae8a50403",
            "status": "completed",
            "role": "assistant",
            "content": [
              {
                "type": "output_text",
                "text": "",
                "annotations": []
              }
            ],
            "phase": null
          },
          {
            "arguments": "{\"name\": \"checkout\"}",
            "call_id": "call_wx2agwqm",
            "name": "get_service_status",
            "type": "function_call",
            "id": "fc_call_wx2agwqm",
            "async": null,
            "caller": null,
            "namespace": null,
            "status": "completed"
          },
          {
            "type": "function_call_output",
            "call_id": "call_wx2agwqm",
            "output": "{\"status\":\"degraded\"}"
          }
        ],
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
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 1439, total_ms: 1439}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_RxLQ6ZhVoPILmLXfOlJBqTI8KHa33TqNLhzqCdna21LirmVkGMKklcas5u76C4G3a4jvwHiDEzxac7lEtljrXzeyMAQya26djjnseZ-hY5H97ADxSsuyK25eeI8xrDl724wruivmgW-POxweKp8xpiugRWlrPTZbvwM0u33iIZaaz6mBVdtkfD8xrVj4UW7p0A3bFwOBCrFKeuUpnK6NpRfkvmPWrCUduUF3OOu8GtXL4YNGeyJYrwWxfhzeYfamP7KFVsn2DeuRxF9hvOBLZ443z0vH64beItDTCyOCB1twJSNaQEXwLmtFMZNFqCh21XzruOijWx_LDcN5ufCVU7g12nB1QGDsoH_RKqiPc4Toy0S3rwdDZabTL6G0x0fxAaYrhccytRagOKIPotsmQPe_4Xm2kicJxlxaaxjuXjlDQII7_O9t0zSrTJIVl4vHRa1uTqGzya6Cxg==","created_at":1799074852,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_863739aa-0c1c-4a18-a92a-3d085b27c380","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The checkout service is currently experiencing a degraded status.","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"],"additionalProperties":false},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return one service status","output_schema":null}],"top_p":null,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":98,"input_tokens_details":null,"output_tokens":11,"output_tokens_details":null,"total_tokens":109,"cost":null},"user":null,"store":null}
version: 1
