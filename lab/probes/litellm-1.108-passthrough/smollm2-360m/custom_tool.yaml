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
        "input": "What is the status of the checkout service at this very moment?",
        "tools": [
          {
            "type": "custom",
            "name": "get_service_status",
            "description": "Status"
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 20410, total_ms: 20410}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_QVNCsHSA9H9vEjvMyX9pCJ0RS-27vxyh0lJUbtSeDDMLmkijkSq9zd7SHIUeJF99GDdkBLVMQF2TcL-KPWYWbj_4W9p_fVd-6ifHdg1S7MAqy6o5-QR6JWCPTaJraR9ZQ-_SCLbhWlofcSwmBtLCx8jgjvIOOy_0-vvw1DS4tlC5UbHmT1010qv99Ui6ugW4oJ249gNNXq-O3CpzE_x5qyB5DpAg9_vDmx9VKVV-VwPJtqCeiKKZWdujmlIi4bijOChINa8TzIhp7o6K37i-qcw1IjiB810UECz4e_Fk5wjYAbOgxTMNzPFCmsCOW1OCZpEU49pLYTQwPcr5eISEEYRkx2olh8ddp4LowjWapHVoqcO5eVS62JLuoEZDYwsldaSR5d2A","created_at":1799074458,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"arguments":"{\"service\":\"checkout\"}","call_id":"call_577dyxny","name":"get_service_status","type":"function_call","id":"fc_resp_595694_0","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_service_status","type":"custom","allowed_callers":null,"async":null,"defer_loading":null,"description":"Status","format":null,"strict":null,"parameters":null}],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":320,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":38,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":358,"cost":null},"user":null,"store":false,"completed_at":1799074458,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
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
        "input": "What is the status of the checkout service at this very moment?",
        "tools": [
          {
            "type": "custom",
            "name": "get_service_status",
            "description": "Return the current status of one service, as the monitoring system last saw it"
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 19473, total_ms: 19473}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_P2VAsD7JhY2r4bICrF_Z-MkYVXamHowjqGKFWTy5rqtuXBX9oy4IyWHHiu4eVwfOK04q48nw1pGnmV-PMm1jnNaN9wQb2kruy5v07oXEDM7-oVeOsce9kQZTgswxWZzJuLJti9ncOkLGPYd2LdZyzQKbLS-PuZBo51UVX36kUUhXzQvNSKB46l9kkhhINffDW4IXn2n17tADSQz3auR5UreHis5jwzBMufxfPIdVXIdlRS3H9k0pt6e0qbJ1Zgu-0SBUTNJVn012kXMcWEcF7SfmixDjCOWho7BAKyFXLEY1hRX33NWVQHVflCQoAhplOk0TZzV0X7C_VY9Dt1ApG2dw4PLvRaGEkSShMZE0d3pCLx7MeENeTiy-YeDAmm86t50NxRq3","created_at":1799074478,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"arguments":"{\"service\":\"checkout\"}","call_id":"call_xbxz1sm8","name":"get_service_status","type":"function_call","id":"fc_resp_122765_0","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_service_status","type":"custom","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return the current status of one service, as the monitoring system last saw it","format":null,"strict":null,"parameters":null}],"top_p":1.0,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{"format":{"type":"text"}},"truncation":"disabled","usage":{"input_tokens":334,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":38,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":0,"text_tokens":null},"total_tokens":372,"cost":null},"user":null,"store":false,"completed_at":1799074478,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"max_tool_calls":null,"background":false,"service_tier":"default","safety_identifier":null,"prompt_cache_key":null}
version: 1
