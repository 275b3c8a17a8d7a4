wirepin:
  format: 1
  server: "litellm-1.108-bridge"
  model: "bridge-360m"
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
        "model": "bridge-360m",
        "input": "What is the capital of France?"
      }
  response:
    status: {code: 200, message: "OK"}
    timing: {first_byte_ms: 301, total_ms: 301}
    headers:
      content-type: ["application/json"]
      x-litellm-version: ["1.108.22"]
    body:
      string: |-
        {"id":"resp_Fl8qwCCyc0W6F-S77bXp-glDDzh6yrUnxwDrX2VGz-HuUwS_B1D-oXRq3GZBbifSLEUD-Ek0xxoPQmbSX2fljrn0PntgWHa6IW-5mZkyYKee2ot829Nrx96CjkNk5RxkqE283Atg5--6s4qamdgp3cefR38xVhKQt0lQgWSTE5tPh2PPdJlYz3DB3FyNRfz3MaQ3vP5RMCOiIasjLlQo1xWVvng2zHwj_0AGWtF5J-bNJ1PSKV-vk93mM_RjO226p0TJieZL0WEcIjsI-mgVwQEXtglm4E5hIRAUY39U7L5aHMYQORf9lVGaNclKAMvkXwbJ4w4bKH1pCUXKlFOxtmPiaIG4M9qEjsJAp8E6t8xp1gwia7VgN0akjZlIA8H7xhEPJ-kWDWVyXkATqvhr0aNZwlLI3Beqs9x_iNkQ4n4vkAVehTa1K5NbtZC_SMoTwRr1lav5hMn20Q==","created_at":1798914248,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge-360m","object":"response","output":[{"type":"message","id":"msg_764ae330-f9e3-4a86-bef2-589e76ca6bfb","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The capital of France is Paris.","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":null,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":28,"input_tokens_details":null,"output_tokens":8,"output_tokens_details":null,"total_tokens":36,"cost":null},"user":null,"store":null}
version: 1
