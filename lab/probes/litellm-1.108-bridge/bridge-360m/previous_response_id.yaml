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
        "input": "The code word is pelican. Remember it, and give it in one short sentence when you are asked for it.",
        "store": true
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 678, total_ms: 678}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_RqpodiOZ9tWXjdjL8MRQCkJuiuB1Wzu_w1zovfWysANTY947QgETYFNbkkEGoV0HM1i6yZiXUYjNwJFDb0R4sOYngl0qg7ISa93NBvJS11yHjtRaflzrVznQC6_EdQP_oUd81zU7SJm1XBOTB32ZWhmZINWXmOb0yquQkxrLHU3IMNLfm-4B-ikmuaUXduP8c6rOA4WILqltnJH5-gmTvQt9x5gatXZWi0ADAEYEaDZrdLP8Aor3XbgGmmx91Ps9oyjfg8yichG3s2FfRlKOfMxsgmvA_FkmE07pqxe7Np4EiVKCqIVDPh025o4EzgO3ojXLOA8pb9MMH9Zxda2ntW_rsci4alqcoF6qWD_8eSivFoKoa2W9mOLVbLv2iGeSzCK1UtXEqRAQ7CIs_3wvhhpke2F_pwZ1_xenqvD8ijGHKIhfyHFI-wGjzbtI6DdW-WyBX_-bGiV33g==","created_at":1799074898,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_6f6c37f4-879e-4cd2-b0ea-dd105d68ab23","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Pelican.","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":45,"input_tokens_details":null,"output_tokens":5,"output_tokens_details":null,"total_tokens":50,"cost":null},"user":null,"store":true}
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
        "input": "What is the code word?",
        "previous_response_id": "resp_RqpodiOZ9tWXjdjL8MRQCkJuiuB1Wzu_w1zovfWysANTY947QgETYFNbkkEGoV0HM1i6yZiXUYjNwJFDb0R4sOYngl0qg7ISa93NBvJS11yHjtRaflzrVznQC6_EdQP_oUd81zU7SJm1XBOTB32ZWhmZINWXmOb0yquQkxrLHU3IMNLfm-4B-ikmuaUXduP8c6rOA4WILqltnJH5-gmTvQt9x5gatXZWi0ADAEYEaDZrdLP8Aor3XbgGmmx91Ps9oyjfg8yichG3s2FfRlKOfMxsgmvA_FkmE07pqxe7Np4EiVKCqIVDPh025o4EzgO3ojXLOA8pb9MMH9Zxda2ntW_rsci4alqcoF6qWD_8eSivFoKoa2W9mOLVbLv2iGeSzCK1UtXEqRAQ7CIs_3wvhhpke2F_pwZ1_xenqvD8ijGHKIhfyHFI-wGjzbtI6DdW-WyBX_-bGiV33g=="
      }
  response:
    status: {code: 400, message: "Bad Request"}
    timing: {first_byte_ms: 66, total_ms: 67}
    headers:
      x-litellm-version: ["1.108.22"]
      content-type: ["application/json"]
    body:
      string: |-
        {"error":{"message":"litellm.BadRequestError: Previous response with id 'resp_RqpodiOZ9tWXjdjL8MRQCkJuiuB1Wzu_w1zovfWysANTY947QgETYFNbkkEGoV0HM1i6yZiXUYjNwJFDb0R4sOYngl0qg7ISa93NBvJS11yHjtRaflzrVznQC6_EdQP_oUd81zU7SJm1XBOTB32ZWhmZINWXmOb0yquQkxrLHU3IMNLfm-4B-ikmuaUXduP8c6rOA4WILqltnJH5-gmTvQt9x5gatXZWi0ADAEYEaDZrdLP8Aor3XbgGmmx91Ps9oyjfg8yichG3s2FfRlKOfMxsgmvA_FkmE07pqxe7Np4EiVKCqIVDPh025o4EzgO3ojXLOA8pb9MMH9Zxda2ntW_rsci4alqcoF6qWD_8eSivFoKoa2W9mOLVbLv2iGeSzCK1UtXEqRAQ7CIs_3wvhhpke2F_pwZ1_xenqvD8ijGHKIhfyHFI-wGjzbtI6DdW-WyBX_-bGiV33g==' not found. LiteLLM rebuilds this model's conversation from the LiteLLM proxy's spend logs, so the id must be a response this proxy served and already logged, with a database, `disable_spend_logs` left off, and `store_prompts_in_spend_logs: true`.","type":"invalid_request_error","param":"previous_response_id","code":"400","provider_specific_fields":{"code":"previous_response_not_found"}}}
version: 1
