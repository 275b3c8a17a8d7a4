---
http_interactions:
- request:
    method: post
    uri: http://127.0.0.1:38845/v1/responses
    body:
      encoding: UTF-8
      string: "{\"model\":\"m\",\"input\":\"Où est checkout? \U0001F600\",\"metadata\":{\"day\":\"2025-01-01\",\"at\":\"12:30\",\"op\":\"=\",\"flag\":\"no\"}}"
    headers:
      Content-Type:
      - application/json
      Accept-Encoding:
      - gzip
      Accept:
      - "*/*"
      User-Agent:
      - Ruby
      Host:
      - 127.0.0.1:38845
  response:
    status:
      code: 200
      message: OK
    headers:
      Server:
      - test
      Date:
      - Sat, 02 Jan 2027 18:26:54 GMT
      Content-Type:
      - application/json
      Content-Length:
      - '145'
      Content-Encoding:
      - gzip
    body:
      encoding: ASCII-8BIT
      string: !binary |-
        H4sIAG5BOWsC/6tWykxRslIqSi0uiDdU0lHKT8pKTS6BiuTnFacCxYpLEktKi4Fiyfm5BTmpJakpIIWlJQWlQIXR1UollQWpQNnc1OLixHSQhqL8HJBAYnFxJlBvXglQKDk/ryQ1D0U9xIT4ktQKkAIwZaXkcnhlelFiyuGVCh/mz2hQqo0FQgBbsLCFpAAAAA==
    http_version:
  recorded_at: Sat, 02 Jan 2027 18:26:54 GMT
- request:
    method: post
    uri: http://127.0.0.1:38845/v1/responses
    body:
      encoding: UTF-8
      string: "{\"model\":\"m\",\"input\":\"Où est checkout? \U0001F600\",\"metadata\":{\"day\":\"2025-01-01\",\"at\":\"12:30\",\"op\":\"=\",\"flag\":\"no\"},\"stream\":true}"
    headers:
      Content-Type:
      - application/json
      Accept-Encoding:
      - gzip
      Accept:
      - "*/*"
      User-Agent:
      - Ruby
      Host:
      - 127.0.0.1:38845
  response:
    status:
      code: 200
      message: OK
    headers:
      Server:
      - test
      Date:
      - Sat, 02 Jan 2027 18:26:54 GMT
      Content-Type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '337'
    body:
      encoding: ASCII-8BIT
      string: !binary |-
        ZXZlbnQ6IHJlc3BvbnNlLmNyZWF0ZWQKZGF0YTogeyJ0eXBlIjoicmVzcG9uc2UuY3JlYXRlZCIsInJlc3BvbnNlIjp7ImlkIjoicmVzcF8xIiwib3V0cHV0IjpbXX19CgpldmVudDogcmVzcG9uc2UuY29tcGxldGVkCmRhdGE6IHsidHlwZSI6InJlc3BvbnNlLmNvbXBsZXRlZCIsInJlc3BvbnNlIjp7ImlkIjoicmVzcF8xIiwib2JqZWN0IjoicmVzcG9uc2UiLCJzdGF0dXMiOiJjb21wbGV0ZWQiLCJvdXRwdXQiOlt7InR5cGUiOiJtZXNzYWdlIiwicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJvdXRwdXRfdGV4dCIsInRleHQiOiJEw6lncmFkw6kg8J+YgCJ9XX1dfX0KCg==
    http_version:
  recorded_at: Sat, 02 Jan 2027 18:26:54 GMT
- request:
    method: get
    uri: http://127.0.0.1:38845/logo.png
    body:
      encoding: US-ASCII
      string: ''
    headers:
      Accept-Encoding:
      - gzip;q=1.0,deflate;q=0.6,identity;q=0.3
      Accept:
      - "*/*"
      User-Agent:
      - Ruby
      Host:
      - 127.0.0.1:38845
  response:
    status:
      code: 200
      message: OK
    headers:
      Server:
      - test
      Date:
      - Sat, 02 Jan 2027 18:26:54 GMT
      Content-Type:
      - image/png
      Content-Length:
      - '6'
    body:
      encoding: ASCII-8BIT
      string: !binary |-
        iVBOR/8A
    http_version:
  recorded_at: Sat, 02 Jan 2027 18:26:54 GMT
recorded_with: VCR 5.0.0
