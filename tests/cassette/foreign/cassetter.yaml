version: 1
interactions:
- request:
    method: GET
    uri: http://127.0.0.1:38845/logo.png
    headers:
      accept:
      - "*/*"
      accept-encoding:
      - gzip, deflate
      connection:
      - keep-alive
      host:
      - 127.0.0.1:38845
      user-agent:
      - python-httpx/0.29.0
    body:
      type: none
  response:
    status: 200
    headers:
      content-length:
      - "6"
      content-type:
      - image/png
      date:
      - Sat, 02 Jan 2027 18:26:54 GMT
      server:
      - test
    body:
      type: binary
      content: 89504e47ff00
  recorded_at: 2027-01-02T18:26:54.104649+00:00
- request:
    method: POST
    uri: http://127.0.0.1:38845/v1/responses
    headers:
      accept:
      - "*/*"
      accept-encoding:
      - gzip, deflate
      connection:
      - keep-alive
      content-length:
      - "112"
      content-type:
      - application/json
      host:
      - 127.0.0.1:38845
      user-agent:
      - python-httpx/0.29.0
    body:
      type: json
      content:
        model: m
        input: Où est checkout? 😀
        metadata:
          day: 2025-01-01
          at: 12:30
          op: =
          flag: "no"
  response:
    status: 200
    headers:
      content-length:
      - "195"
      content-type:
      - application/json
      date:
      - Sat, 02 Jan 2027 18:26:54 GMT
      server:
      - test
    body:
      type: json
      content:
        id: resp_1
        object: response
        status: completed
        output:
        - type: message
          role: assistant
          content:
          - type: output_text
            text: Dégradé 😀
  recorded_at: 2027-01-02T18:26:54.017798+00:00
- request:
    method: POST
    uri: http://127.0.0.1:38845/v1/responses
    headers:
      accept:
      - "*/*"
      accept-encoding:
      - gzip, deflate
      connection:
      - keep-alive
      content-length:
      - "126"
      content-type:
      - application/json
      host:
      - 127.0.0.1:38845
      user-agent:
      - python-httpx/0.29.0
    body:
      type: json
      content:
        model: m
        input: Où est checkout? 😀
        metadata:
          day: 2025-01-01
          at: 12:30
          op: =
          flag: "no"
        stream: true
  response:
    status: 200
    headers:
      content-length:
      - "337"
      content-type:
      - text/event-stream; charset=utf-8
      date:
      - Sat, 02 Jan 2027 18:26:54 GMT
      server:
      - test
    body:
      type: text
      content: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_1","output":[]}}
        
        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_1","object":"response","status":"completed","output":[{"type":"message","role":"assistant","content":[{"type":"output_text","text":"Dégradé 😀"}]}]}}
        
  recorded_at: 2027-01-02T18:26:54.060746+00:00
