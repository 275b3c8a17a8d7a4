"""Credentials that are known by where they stand."""

import json
from base64 import b64encode
from urllib.parse import quote

import pytest

from tests.wire.redact.samples import API, GATEWAY_KEY, JSON, RANDOM, everything, exchange, stream
from wirepin.wire.redact import Redactor, redact


def names(headers):
    return [name for name, _ in headers]


def test_a_request_keeps_its_content_type_with_the_boundary_and_nothing_personal():
    multipart = ("content-type", "multipart/form-data; boundary=9f2c41d7be0a4c55")
    headers = (multipart, ("cookie", "a=b"), ("openai-organization", "org-acme"), ("x-stainless-os", "Linux"))
    (clean,) = redact([exchange(key="ollama", headers=headers)])
    assert clean.request.headers == (multipart,)


def test_a_model_reply_keeps_only_what_a_client_acts_on():
    kept = (*JSON, ("retry-after", "2"), ("x-should-retry", "false"), ("server", "nginx"))
    others = ["date", "x-request-id", "openai-project", "set-cookie", "x-litellm-model-api-base", "cf-ray"]
    (clean,) = redact([exchange(reply_headers=(*kept, *((name, "x") for name in others)))])
    assert clean.response.headers == kept


def test_a_tools_reply_keeps_what_apps_read():
    kept = [
        "link",
        "etag",
        "x-ratelimit-remaining",
        "x-next-page-token",
        "www-authenticate",
        "mcp-session-id",
    ]
    gone = [
        "set-cookie",
        "x-auth-token",
        "x-api-key",
        "openai-organization",
        "x-account-id",
        "x-litellm-key-spend",
    ]
    (clean,) = redact([exchange(url=API, reply_headers=tuple((name, "x") for name in kept + gone))])
    assert names(clean.response.headers) == kept


@pytest.mark.parametrize(
    "carrier",
    [
        {"key": GATEWAY_KEY},
        {"headers": (("api-key", GATEWAY_KEY),)},
        {"headers": (("authorization", f'Token token="{GATEWAY_KEY}"'),)},
        {"sent": {"tools": [{"type": "mcp", "headers": {"Cookie": f"a=b; sid={GATEWAY_KEY}"}}]}},
        {"sent": {"tools": [{"type": "mcp", "headers": {"X-Acme": GATEWAY_KEY}}]}},
        {"headers": (("ocp-apim-subscription-key", GATEWAY_KEY),)},
        {"headers": (("proxy-authorization", "Basic " + b64encode(f"me:{GATEWAY_KEY}".encode()).decode()),)},
        {"headers": (("authorization", "Basic " + b64encode(f"{GATEWAY_KEY}:".encode()).decode()),)},
        {"headers": (("cookie", f"theme=dark; sessionid={GATEWAY_KEY}"),)},
        {"reply_headers": (("set-cookie", f"__cf_bm={GATEWAY_KEY}; Path=/"),)},
        {"url": f"{API}?q=1&apiKey={quote(GATEWAY_KEY, safe='')}"},
        {"url": f"https://me:{quote(GATEWAY_KEY, safe='')}@api.example.com/"},
        {"url": API, "reply_headers": (("location", f"/back#access_token={quote(GATEWAY_KEY, safe='')}"),)},
        {"sent": {"input": "", "tools": [{"type": "mcp", "authorization": GATEWAY_KEY}]}},
        {"sent": {"input": "", "tools": [{"type": "mcp", "headers": {"X-Key": f"Bearer {GATEWAY_KEY}"}}]}},
        {"url": API, "sent": f"grant_type=x&client_secret={quote(GATEWAY_KEY, safe='')}".encode()},
        {"url": API, "sent": {"api_key": GATEWAY_KEY, "query": "status"}},
        {"url": API, "reply": {"data": {"login": {"refreshToken": GATEWAY_KEY}}}},
    ],
)
def test_a_credential_seen_anywhere_leaves_an_earlier_exchange_too(carrier):
    earlier = exchange({"input": f"The tool printed {GATEWAY_KEY}."})
    clean = redact([earlier, exchange(**carrier)])
    assert clean[0].request.json == {"input": "The tool printed REDACTED."}
    assert RANDOM[:12] not in everything(clean)
    assert redact(clean) == clean


def test_a_short_key_leaves_only_its_own_field():
    sent = {"input": "a test of ollama", "model": "ollama/test"}
    (clean,) = redact(
        [exchange(sent, key="ollama", url="http://me:test@127.0.0.1/v1/responses?key=test&v=1")]
    )
    assert clean.request.url == "http://127.0.0.1/v1/responses?key=REDACTED&v=1"
    assert clean.request.json == sent


def test_an_mcp_tool_is_blanked_in_the_request_and_where_the_reply_repeats_it():
    tool = {
        "type": "mcp",
        "server_url": "https://mcp.example.com/sse?token=t0k&team=ops",
        "authorization": "short",
        "headers": {"X-Team": "ops", "Accept": "application/json"},
    }
    rest = {"input": "short ops application/json"}
    reply = stream({"type": "response.created", "response": {"tools": [tool], **rest}})
    (clean,) = redact([exchange({"tools": [tool], **rest}, reply)])
    blank = {
        "type": "mcp",
        "server_url": "https://mcp.example.com/sse?token=REDACTED&team=ops",
        "authorization": "REDACTED",
        "headers": {"X-Team": "REDACTED", "Accept": "REDACTED"},
    }
    assert clean.request.json == clean.response.events[0]["response"] == {"tools": [blank], **rest}


@pytest.mark.parametrize(
    ("headers", "sent", "expected"),
    [
        (
            (),
            b"grant_type=password&password=pw&code=c1&scope=a",
            b"grant_type=password&password=%s&code=%s&scope=a",
        ),
        (
            (),
            b'{"client_secret": "s",  "code": "E42", "password":"p"}',
            b'{"client_secret": "%s",  "code": "E42", "password":"%s"}',
        ),
        (
            (("content-type", "multipart/form-data; boundary=b"),),
            b'--b\r\nContent-Disposition: form-data; name="api_key"\r\n\r\nk\r\n--b--',
            b'--b\r\nContent-Disposition: form-data; name="api_key"\r\n\r\n%s\r\n--b--',
        ),
    ],
)
def test_oauth_fields_in_a_tools_own_call_are_blanked_in_place(headers, sent, expected):
    (clean,) = redact([exchange(sent, {"access_token": "a", "expires_in": 60}, url=API, headers=headers)])
    assert clean.request.body == expected.replace(b"%s", b"REDACTED")
    assert clean.response.json == {"access_token": "REDACTED", "expires_in": 60}


def test_a_tool_argument_called_password_is_data():
    arguments = {"password": RANDOM, "api_key": RANDOM, "authorization": RANDOM}
    call = {"type": "function_call", "arguments": json.dumps(arguments)}
    tool = {"type": "function", "name": "mcp", "parameters": arguments}
    ours = exchange({"input": [call], "tools": [tool], "metadata": arguments}, {"output": [call]})
    anthropic = exchange({}, {"content": [{"type": "tool_use", "input": arguments}]}, url=API)
    for before, after in zip([ours, anthropic], redact([ours, anthropic]), strict=True):
        assert (after.request.body, after.response.body) == (before.request.body, before.response.body)


def test_cursors_and_preferences_are_not_credentials():
    headers = (("cookie", "tz=America/Los_Angeles"), ("idempotency-key", RANDOM))
    before = exchange(
        {}, {"tz": "America/Los_Angeles", "next": RANDOM}, url=f"{API}?page_token={RANDOM}", headers=headers
    )
    (after,) = redact([before])
    assert (after.request.url, after.response) == (before.request.url, before.response)


def test_a_link_header_still_leads_to_the_next_page():
    (clean,) = redact(
        [exchange(url=API, reply_headers=(("link", f'<{API}?access_token=t&page=2>; rel="next"'),))]
    )
    assert clean.response.headers == (("link", f'<{API}?access_token=REDACTED&page=2>; rel="next"'),)


def test_a_message_loses_what_was_learned_and_the_credentials_of_any_url():
    redactor = Redactor()
    redactor.learn(exchange(key=GATEWAY_KEY).request)
    message = f"{GATEWAY_KEY} was refused by https://me:pw@example.com/?sig=abc&n=1 for me@example.com"
    assert (
        redactor.text(message)
        == "REDACTED was refused by https://example.com/?sig=REDACTED&n=1 for me@example.com"
    )


def test_a_new_cookie_on_each_reply_is_still_known_at_the_end():
    redactor = Redactor()
    cookies = [f"{number}-{RANDOM[:20]}-{number}" for number in range(40)]
    for cookie in cookies:
        redactor.exchange(exchange(reply_headers=(("set-cookie", f"sid={cookie}"),)))
    assert redactor.text(" ".join(cookies)).split() == ["REDACTED"] * 40
