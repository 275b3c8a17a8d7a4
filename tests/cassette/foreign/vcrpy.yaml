interactions:
- request:
    body: "{\"model\":\"m\",\"input\":\"O\xF9 est checkout? \U0001F600\",\"metadata\":{\"day\":\"2025-01-01\",\"at\":\"12:30\",\"op\":\"=\",\"flag\":\"no\"}}"
    headers:
      accept:
      - '*/*'
      accept-encoding:
      - gzip, deflate, br, zstd
      connection:
      - keep-alive
      content-length:
      - '112'
      content-type:
      - application/json
      host:
      - 127.0.0.1:38845
      user-agent:
      - python-httpx/0.29.0
    method: POST
    uri: http://127.0.0.1:38845/v1/responses
  response:
    body:
      string: !!binary |
        H4sIAG1BOWsC/6tWykxRslIqSi0uiDdU0lHKT8pKTS6BiuTnFacCxYpLEktKi4Fiyfm5BTmpJakp
        IIWlJQWlQIXR1UollQWpQNnc1OLixHSQhqL8HJBAYnFxJlBvXglQKDk/ryQ1D0U9xIT4ktQKkAIw
        ZaXkcnhlelFiyuGVCh/mz2hQqo0FQgBbsLCFpAAAAA==
    headers:
      content-encoding:
      - gzip
      content-length:
      - '145'
      content-type:
      - application/json
      date:
      - Sat, 02 Jan 2027 18:26:53 GMT
      server:
      - test
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: "{\"model\":\"m\",\"input\":\"O\xF9 est checkout? \U0001F600\",\"metadata\":{\"day\":\"2025-01-01\",\"at\":\"12:30\",\"op\":\"=\",\"flag\":\"no\"},\"stream\":true}"
    headers:
      accept:
      - '*/*'
      accept-encoding:
      - gzip, deflate, br, zstd
      connection:
      - keep-alive
      content-length:
      - '126'
      content-type:
      - application/json
      host:
      - 127.0.0.1:38845
      user-agent:
      - python-httpx/0.29.0
    method: POST
    uri: http://127.0.0.1:38845/v1/responses
  response:
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_1\",\"output\":[]}}\n\nevent:
        response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_1\",\"object\":\"response\",\"status\":\"completed\",\"output\":[{\"type\":\"message\",\"role\":\"assistant\",\"content\":[{\"type\":\"output_text\",\"text\":\"D\xE9grad\xE9
        \U0001F600\"}]}]}}\n\n"
    headers:
      content-length:
      - '337'
      content-type:
      - text/event-stream; charset=utf-8
      date:
      - Sat, 02 Jan 2027 18:26:53 GMT
      server:
      - test
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      accept:
      - '*/*'
      accept-encoding:
      - gzip, deflate, br, zstd
      connection:
      - keep-alive
      host:
      - 127.0.0.1:38845
      user-agent:
      - python-httpx/0.29.0
    method: GET
    uri: http://127.0.0.1:38845/logo.png
  response:
    body:
      string: !!binary |
        iVBOR/8A
    headers:
      content-length:
      - '6'
      content-type:
      - image/png
      date:
      - Sat, 02 Jan 2027 18:26:53 GMT
      server:
      - test
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
