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
            "type": "custom",
            "name": "get_service_status",
            "description": "Status"
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 1312, total_ms: 1312}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_X42oxuDWiF4bXgrrertApmmn_pgq7Sf9Lmvvdgiymc3qAc_X6Xd6gcRvw8gvtABtBB3WT9iUu3MGM0gfcypJFhyqCqoM9Mp1XOWx8EufVFxprPDFKgJk7Z6TU06DCfI5b5FvqwbulQ0sBX9cB4uZTIlWVR8gWLIdbZMDy5o7ocCFmJ5sRsRaYjLcJ1pTYu5CyV2jizCJGNMjAXfGZMLAMb7vc-Xvp6kXfaBSaKQKAs8bMyZnY-6xAOHLIzOnwWGOcE5Jhl7hEZ8pKwVDFkrkUu13xxWWGPMOLnEVDkhLxotv0ycLN1K5Upa4s6UjdSP7TOqjEfTgJPEE7bMpYshRcDCRm_BBrphCWonoy-NQNjAHIna9DBi8sT-R5n4ZwKMQFcGR6C3rjzsQuLfgdxtXpUqZsQfqkZI2hTDNMKh-ebOl8ID36UUKSfuZJAUkTFCijSAcN6UVKVRNdQ==","created_at":1799074863,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_5fb74193-1254-4bff-9d09-ab6dff8d6105","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null},{"type":"custom_tool_call","call_id":"call_bq270yop","id":"ctc_call_bq270yop","name":"get_service_status","input":"checkout","status":"completed"}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[{"name":"get_service_status","type":"custom","allowed_callers":null,"async":null,"defer_loading":null,"description":"Status","format":null}],"top_p":null,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":322,"input_tokens_details":null,"output_tokens":38,"output_tokens_details":null,"total_tokens":360,"cost":null},"user":null,"store":null}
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
            "type": "custom",
            "name": "get_service_status",
            "description": "Return the current status of one service, as the monitoring system last saw it"
          }
        ]
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 1505, total_ms: 1505}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_b5WPiByhfYZErgZYwGfgJ9H96jYhGrlUDFe-8S_H7Orm0M-VIgiHE3YnxCAEbUq2HfT_IFS-7cEY0ma8UxnAPhprTQlNHNUW4ZCwlqR8CzLZ7OyEHdQSb5QEfPiI9pQeRxDNCs68xiAh9PA1A4QESUVDbo0R77ltNS_aQn4U0o1Xarrx8meKvS9sUHyG6P3P2bSCCNDEmomZTNz6aohx0hHh4DN4j-9WaGDOWl_41Qsb3eOK2PU1vdLclUZbLldg1jCg68voG76bEA2pnWWCrnZcl6_NZXffJrb7PM7yN_f7nRwukRveo8rpxMUJrDluAZqBYcLwP1HdAITWNAHI4GDBNKN_Be6-rLeujHa7gNZrbdbleiZgyXfLZQfzCiAUMkrHUXuABIclCSJuXBs-1aB_s2G_maEJOccMWjcCJOfLofq_0wN1gBWa7sy96Y_sUs13Z6m9yvQLQw==","created_at":1799074864,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_4b7defe7-ada3-4528-8bf4-e30da093d96f","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null},{"type":"custom_tool_call","call_id":"call_6gkzifqm","id":"ctc_call_6gkzifqm","name":"get_service_status","input":"checkout","status":"completed"}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[{"name":"get_service_status","type":"custom","allowed_callers":null,"async":null,"defer_loading":null,"description":"Return the current status of one service, as the monitoring system last saw it","format":null}],"top_p":null,"max_output_tokens":80,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":336,"input_tokens_details":null,"output_tokens":38,"output_tokens_details":null,"total_tokens":374,"cost":null},"user":null,"store":null}
version: 1
