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
        ],
        "stream": true
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 3690, total_ms: 3929}
    headers:
      x-litellm-version: ["1.108.22"]
      content-type: ["text/event-stream; charset=utf-8"]
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_ii2Dja0YSZ6D1SU38vf7rfCBpVATR2qHv5voS-tdcG3zKbr7214aNP3S5hWp52jwcn9POowMYtv66egAvst_fRbj4b5r_gojEzYmsn5WDI-yf_1J8yx0lLhnIWocwe3WYoFeJPUk2jpeeaq-sDkmIRwVjEAJIH-JVgs88mibtBt60XdPzR4jgoq81weVSTGcjOP0mXGvn4ExYhbmwSUTurD0JIPsBgnJtqyo6q7s151n_BJXa8CRhNxmtFyPeduncAVvJG6Dn4UOY6ecvpIQqRIq3vMmIcs0fNq8eag5GEne_mjG2M1njwaCixxUa-s1UAV_Ed7m4srs8H1nGyvzZR_X8HEoexPU9iO3O0DBfESS3L6MaPCzwBQtaBz_S50LlovWKHMOAPucG6CSkFUe_B0bpUWb2h_OxbajtEioa-HPPG5Y_H14yFwRBfxj0g==","created_at":1799074856,"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"],"additionalProperties":false},"type":"function","description":"Return one service status"}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge-360m"}

        data: {"type":"response.in_progress","response":{"id":"resp_ii2Dja0YSZ6D1SU38vf7rfCBpVATR2qHv5voS-tdcG3zKbr7214aNP3S5hWp52jwcn9POowMYtv66egAvst_fRbj4b5r_gojEzYmsn5WDI-yf_1J8yx0lLhnIWocwe3WYoFeJPUk2jpeeaq-sDkmIRwVjEAJIH-JVgs88mibtBt60XdPzR4jgoq81weVSTGcjOP0mXGvn4ExYhbmwSUTurD0JIPsBgnJtqyo6q7s151n_BJXa8CRhNxmtFyPeduncAVvJG6Dn4UOY6ecvpIQqRIq3vMmIcs0fNq8eag5GEne_mjG2M1njwaCixxUa-s1UAV_Ed7m4srs8H1nGyvzZR_X8HEoexPU9iO3O0DBfESS3L6MaPCzwBQtaBz_S50LlovWKHMOAPucG6CSkFUe_B0bpUWb2h_OxbajtEioa-HPPG5Y_H14yFwRBfxj0g==","created_at":1799074856,"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"],"additionalProperties":false},"type":"function","description":"Return one service status"}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge-360m"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"function_call","id":"fc_53549782-8961-4464-8cc7-2d3813983ced","call_id":"53549782-8961-4464-8cc7-2d3813983ced","name":"get_service_status","status":"in_progress","arguments":""},"sequence_number":2,"model":"bridge-360m"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_53549782-8961-4464-8cc7-2d3813983ced","output_index":0,"delta":"{\"name\": \"","sequence_number":3,"model":"bridge-360m"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_53549782-8961-4464-8cc7-2d3813983ced","output_index":0,"delta":"checkout\"}","sequence_number":4,"model":"bridge-360m"}

        data: {"type":"response.function_call_arguments.done","item_id":"fc_53549782-8961-4464-8cc7-2d3813983ced","output_index":0,"arguments":"{\"name\": \"checkout\"}","sequence_number":5,"model":"bridge-360m"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":6,"item":{"type":"function_call","id":"fc_53549782-8961-4464-8cc7-2d3813983ced","call_id":"53549782-8961-4464-8cc7-2d3813983ced","name":"get_service_status","status":"completed","arguments":"{\"name\": \"checkout\"}"},"model":"bridge-360m"}

        data: {"type":"response.completed","response":{"id":"resp_ii2Dja0YSZ6D1SU38vf7rfCBpVATR2qHv5voS-tdcG3zKbr7214aNP3S5hWp52jwcn9POowMYtv66egAvst_fRbj4b5r_gojEzYmsn5WDI-yf_1J8yx0lLhnIWocwe3WYoFeJPUk2jpeeaq-sDkmIRwVjEAJIH-JVgs88mibtBt60XdPzR4jgoq81weVSTGcjOP0mXGvn4ExYhbmwSUTurD0JIPsBgnJtqyo6q7s151n_BJXa8CRhNxmtFyPeduncAVvJG6Dn4UOY6ecvpIQqRIq3vMmIcs0fNq8eag5GEne_mjG2M1njwaCixxUa-s1UAV_Ed7m4srs8H1nGyvzZR_X8HEoexPU9iO3O0DBfESS3L6MaPCzwBQtaBz_S50LlovWKHMOAPucG6CSkFUe_B0bpUWb2h_OxbajtEioa-HPPG5Y_H14yFwRBfxj0g==","created_at":1799074856,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"arguments":"{\"name\": \"checkout\"}","call_id":"53549782-8961-4464-8cc7-2d3813983ced","name":"get_service_status","type":"function_call","id":"fc_53549782-8961-4464-8cc7-2d3813983ced","status":"completed"}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"],"additionalProperties":false},"type":"function","description":"Return one service status"}],"max_output_tokens":80,"status":"completed","text":{},"usage":{"input_tokens":319,"output_tokens":38,"total_tokens":357}},"sequence_number":7,"model":"bridge-360m"}

        data: [DONE]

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
            "arguments": "{\"name\": \"checkout\"}",
            "call_id": "53549782-8961-4464-8cc7-2d3813983ced",
            "name": "get_service_status",
            "type": "function_call",
            "id": "fc_53549782-8961-4464-8cc7-2d3813983ced",
            "status": "completed"
          },
          {
            "type": "function_call_output",
            "call_id": "53549782-8961-4464-8cc7-2d3813983ced",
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
        ],
        "stream": true
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 779, total_ms: 1042}
    headers:
      x-litellm-version: ["1.108.22"]
      content-type: ["text/event-stream; charset=utf-8"]
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_eoyPBv-VpwH9a_vqXLNeZvHLjxIAlnHg8WJ8MSWLYscmAbp3_hD2wzBxSXDIRXm7AkgEK7yTqKbfe8eF26Ma0qSxZ8ohaTe9lF4jJMi5xddeH0yETtgXfsQh1G5yPDxmM3Cux4PZwR-W28M8PiMFxdEkpERp7m36_g_gHK_GzB-Bl9aebHH3luQN5u5gNEqwAsBJWHmBVZGbl7cmRSCRf_PvNyQnlGt96wGVxbIx2G63QsA13ka71kfPHHCPFANIDNSxetBLGfr1iFO2IJVbdKuZiHSXcVGqfLwqBrfIYAOGgGeghV6Mo2-9AJX8ERzIlWUVj5-Zm62PoZl-xpPAHa9_7m6l7dPHRZe68iHrJ6QzYwMwKGdqrY1HMqWQ80akdMiR3PKRS7HSO5PVKgh4ny26Rhvf8F9hs0goXwS6Qfd20pU-mpGUIgqK2Tu0Eg==","created_at":1799074857,"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"],"additionalProperties":false},"type":"function","description":"Return one service status"}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge-360m"}

        data: {"type":"response.in_progress","response":{"id":"resp_eoyPBv-VpwH9a_vqXLNeZvHLjxIAlnHg8WJ8MSWLYscmAbp3_hD2wzBxSXDIRXm7AkgEK7yTqKbfe8eF26Ma0qSxZ8ohaTe9lF4jJMi5xddeH0yETtgXfsQh1G5yPDxmM3Cux4PZwR-W28M8PiMFxdEkpERp7m36_g_gHK_GzB-Bl9aebHH3luQN5u5gNEqwAsBJWHmBVZGbl7cmRSCRf_PvNyQnlGt96wGVxbIx2G63QsA13ka71kfPHHCPFANIDNSxetBLGfr1iFO2IJVbdKuZiHSXcVGqfLwqBrfIYAOGgGeghV6Mo2-9AJX8ERzIlWUVj5-Zm62PoZl-xpPAHa9_7m6l7dPHRZe68iHrJ6QzYwMwKGdqrY1HMqWQ80akdMiR3PKRS7HSO5PVKgh4ny26Rhvf8F9hs0goXwS6Qfd20pU-mpGUIgqK2Tu0Eg==","created_at":1799074857,"model":"smollm2:360m","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"],"additionalProperties":false},"type":"function","description":"Return one service status"}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge-360m"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"msg_f229b775-73cd-492d-b7d2-cb5114925ea0","type":"message","role":"assistant","status":"in_progress","content":[]},"sequence_number":2,"model":"bridge-360m"}

        data: {"type":"response.content_part.added","item_id":"msg_f229b775-73cd-492d-b7d2-cb5114925ea0","output_index":0,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":3,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_f229b775-73cd-492d-b7d2-cb5114925ea0","output_index":0,"content_index":0,"delta":"The","sequence_number":4,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_f229b775-73cd-492d-b7d2-cb5114925ea0","output_index":0,"content_index":0,"delta":" checkout","sequence_number":5,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_f229b775-73cd-492d-b7d2-cb5114925ea0","output_index":0,"content_index":0,"delta":" service","sequence_number":6,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_f229b775-73cd-492d-b7d2-cb5114925ea0","output_index":0,"content_index":0,"delta":" is","sequence_number":7,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_f229b775-73cd-492d-b7d2-cb5114925ea0","output_index":0,"content_index":0,"delta":" currently","sequence_number":8,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_f229b775-73cd-492d-b7d2-cb5114925ea0","output_index":0,"content_index":0,"delta":" experiencing","sequence_number":9,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_f229b775-73cd-492d-b7d2-cb5114925ea0","output_index":0,"content_index":0,"delta":" a","sequence_number":10,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_f229b775-73cd-492d-b7d2-cb5114925ea0","output_index":0,"content_index":0,"delta":" degraded","sequence_number":11,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_f229b775-73cd-492d-b7d2-cb5114925ea0","output_index":0,"content_index":0,"delta":" status","sequence_number":12,"model":"bridge-360m"}

        data: {"type":"response.output_text.delta","item_id":"msg_f229b775-73cd-492d-b7d2-cb5114925ea0","output_index":0,"content_index":0,"delta":".","sequence_number":13,"model":"bridge-360m"}

        data: {"type":"response.output_text.done","item_id":"msg_f229b775-73cd-492d-b7d2-cb5114925ea0","output_index":0,"content_index":0,"text":"The checkout service is currently experiencing a degraded status.","sequence_number":14,"model":"bridge-360m"}

        data: {"type":"response.content_part.done","item_id":"msg_f229b775-73cd-492d-b7d2-cb5114925ea0","output_index":0,"content_index":0,"part":{"type":"output_text","text":"The checkout service is currently experiencing a degraded status.","annotations":[]},"sequence_number":15,"model":"bridge-360m"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":16,"item":{"id":"msg_f229b775-73cd-492d-b7d2-cb5114925ea0","status":"completed","type":"message","role":"assistant","content":[{"type":"output_text","text":"The checkout service is currently experiencing a degraded status.","annotations":[]}]},"model":"bridge-360m"}

        data: {"type":"response.completed","response":{"id":"resp_eoyPBv-VpwH9a_vqXLNeZvHLjxIAlnHg8WJ8MSWLYscmAbp3_hD2wzBxSXDIRXm7AkgEK7yTqKbfe8eF26Ma0qSxZ8ohaTe9lF4jJMi5xddeH0yETtgXfsQh1G5yPDxmM3Cux4PZwR-W28M8PiMFxdEkpERp7m36_g_gHK_GzB-Bl9aebHH3luQN5u5gNEqwAsBJWHmBVZGbl7cmRSCRf_PvNyQnlGt96wGVxbIx2G63QsA13ka71kfPHHCPFANIDNSxetBLGfr1iFO2IJVbdKuZiHSXcVGqfLwqBrfIYAOGgGeghV6Mo2-9AJX8ERzIlWUVj5-Zm62PoZl-xpPAHa9_7m6l7dPHRZe68iHrJ6QzYwMwKGdqrY1HMqWQ80akdMiR3PKRS7HSO5PVKgh4ny26Rhvf8F9hs0goXwS6Qfd20pU-mpGUIgqK2Tu0Eg==","created_at":1799074857,"metadata":{},"model":"smollm2:360m","object":"response","output":[{"type":"message","id":"msg_f229b775-73cd-492d-b7d2-cb5114925ea0","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The checkout service is currently experiencing a degraded status.","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"name":"get_service_status","parameters":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"],"additionalProperties":false},"type":"function","description":"Return one service status"}],"max_output_tokens":80,"status":"completed","text":{},"usage":{"input_tokens":98,"output_tokens":11,"output_tokens_details":{"reasoning_tokens":0,"text_tokens":11},"total_tokens":109}},"sequence_number":17,"model":"bridge-360m"}

        data: [DONE]

version: 1
