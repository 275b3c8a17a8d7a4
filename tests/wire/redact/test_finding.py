"""What `check` calls a credential in a file that is already on disk."""

import pytest

from tests.wire.redact.samples import API, GATEWAY_KEY, OPENAI_KEY, RANDOM, deltas, exchange, stream
from wirepin.wire.redact import find_credentials, redact


@pytest.mark.parametrize(
    ("carrier", "pointer", "kind"),
    [
        ({"key": OPENAI_KEY}, "/request/headers/authorization", "an OpenAI key"),
        ({"key": "sk-" + "test-" + RANDOM[:20]}, "/request/headers/authorization", "an sk- key"),
        ({"headers": (("api-key", GATEWAY_KEY),)}, "/request/headers/api-key", "a credential"),
        ({"headers": (("x-note", OPENAI_KEY),)}, "/request/headers/x-note", "an OpenAI key"),
        ({"url": f"{API}?key={RANDOM}"}, "/request/url", "a credential"),
        (
            {"reply_headers": (("set-cookie", f"session={RANDOM}"),)},
            "/response/headers/set-cookie",
            "a session cookie",
        ),
        (
            {"sent": {"tools": [{"type": "mcp", "authorization": RANDOM}]}},
            "/request/tools/0/authorization",
            "an MCP credential",
        ),
        ({"sent": {"input": [{"a/b": f"use {OPENAI_KEY}"}]}}, "/request/input/0/a~1b", "an OpenAI key"),
        ({"url": API, "reply": {"access_token": RANDOM}}, "/response", "a credential (access_token)"),
        ({"reply": stream(*deltas(OPENAI_KEY[:9], OPENAI_KEY[9:]))}, "/response/events/0", "an OpenAI key"),
    ],
)
def test_a_credential_is_found_once_and_is_gone_after_redaction(carrier, pointer, kind):
    leaky = exchange(**carrier)
    assert find_credentials(leaky) == [(pointer, kind)]
    assert find_credentials(*redact([leaky])) == []


def test_a_key_that_the_reply_echoes_is_one_finding():
    echoing = exchange(key=OPENAI_KEY, reply={"error": f"bad key {OPENAI_KEY}"}, status=401)
    assert find_credentials(echoing) == [("/request/headers/authorization", "an OpenAI key")]


def test_a_value_that_the_user_names_is_found():
    leaky = exchange({"input": "The word is hunter2."})
    assert find_credentials(leaky) == []
    assert find_credentials(leaky, ["hunter2"]) == [("/request/input", "a value that `secrets` names")]


@pytest.mark.parametrize(
    "key",
    [
        "REDACTED",
        "DUMMY",
        "sk-test-123",
        "<OPENAI_API_KEY>",
        "${OPENAI_API_KEY}",
        "{{ secrets.gateway }}",
        "test_openai_api_key",
        "OPENAI_ACCESS_TOKEN",
        "[OPENAI_API_KEY]",
        "%OPENAI_API_KEY%",
        "XXXX-XXXX-XXXX-XXXX",
        "00000000-0000-0000-0000-000000000000",
        "not-used-in-replay",
        "wirepin-placeholder-key",
        "sk-no-key-required",
        "sk-proj-" + "x" * 40,
        "sk-proj-********************abcd",
        "AK" + "IAIOSFODNN7" + "EXAMPLE",
        "Credential=<AWS_ACCESS_KEY_ID>/20260101/us-west-2/bedrock/aws4_request, Signature=" + "a1" * 32,
    ],
)
def test_a_placeholder_is_no_alarm(key):
    assert find_credentials(exchange({"input": f"Use {key}"}, key=key)) == []


def test_a_load_balancers_cookie_and_a_lookup_key_are_no_alarm():
    cookie = ("set-cookie", f"__cf_bm={RANDOM}; path=/")
    assert (
        find_credentials(exchange(url=f"{API}?key=billing-service-settings", reply_headers=(cookie,))) == []
    )
