"""A secret is found however it is spelled, and what only looks like one is left alone."""

import html
import json
from base64 import b64encode, urlsafe_b64encode
from hashlib import sha256
from urllib.parse import quote, quote_plus

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.wire.redact.samples import GATEWAY_KEY, OPENAI_KEY, RANDOM, exchange
from wirepin.wire.redact import Redactor, redact

AWKWARD = 'pä55/w+rd & "<more>" \\ 🔑=x'


def in_json(text):
    return json.dumps(text)[1:-1]


@pytest.mark.parametrize(
    "spell",
    [
        str,
        in_json,
        lambda text: json.dumps(text, ensure_ascii=False)[1:-1],
        lambda text: in_json(in_json(in_json(text))),
        lambda text: in_json(in_json(text).replace("/", "\\/")),  # PHP
        lambda text: in_json(text).replace("&", "\\u0026").replace("+", "\\u002B"),  # Go and .NET
        quote,
        quote_plus,
        lambda text: quote(quote(text, safe="")),
        html.escape,
        lambda text: sha256(text.encode()).hexdigest(),
    ],
)
def test_each_spelling_of_a_named_value_goes(spell):
    assert Redactor([AWKWARD]).text(f"[{spell(AWKWARD)}]") == "[REDACTED]"


@pytest.mark.parametrize("user", ["a", "ab", "abc"])
def test_a_secret_inside_basic_authentication_goes(user):
    token = b64encode(f"{user}:{GATEWAY_KEY}".encode()).decode()
    before, _, after = Redactor([GATEWAY_KEY]).text(token).partition("REDACTED")
    assert len(before) <= 6 and len(after.rstrip("=")) <= 1


@pytest.mark.parametrize(
    "echo",
    [
        GATEWAY_KEY[:8] + "*" * 17 + GATEWAY_KEY[-4:],  # OpenAI
        GATEWAY_KEY[:3] + "..." + GATEWAY_KEY[-4:],  # LiteLLM
        GATEWAY_KEY[:3] + "…" + GATEWAY_KEY[-4:],
        "****" + GATEWAY_KEY[-4:],
        GATEWAY_KEY[:14] + "...",
    ],
)
def test_a_servers_partly_masked_echo_goes(echo):
    (clean,) = redact([exchange(key=GATEWAY_KEY, reply={"error": f"Wrong key:\n{echo}, ***sorry***..."})])
    assert clean.response.json == {"error": "Wrong key:\nREDACTED, ***sorry***..."}


PEM = "-----BEGIN RSA " + "PRIVATE KEY-----\n{}\n-----END RSA " + "PRIVATE KEY-----\n" + "and so on " * 9


@pytest.mark.parametrize(
    ("around", "key"),
    [
        ("{}", OPENAI_KEY),
        ("KEY_{}", OPENAI_KEY),
        ("line\n{}\n", "sk-" + RANDOM),
        ("key%3D{}", "sk-" + RANDOM[:10] + "_" + RANDOM[10:21]),
        ("\x1b[0m{}", "sk-" + "ant-api03-" + RANDOM),
        ("{}.", "AI" + "za" + RANDOM[:35]),
        ("id={},", "AK" + "IA" + RANDOM[:16].upper()),
        ("'{}'", "gh" + "p_" + RANDOM[:36]),
        ("{}", "xo" + "xb-1234567890-" + RANDOM[:24]),
        ("{}", "hf" + "_" + RANDOM[:34]),
        ("{}", ".".join(["ey" + "J" + RANDOM[:17], "ey" + "J" + RANDOM, RANDOM[:43]])),
        ("curl -H 'Authorization: Bearer {}'", RANDOM),
        ("postgres://app:{}@db/main", RANDOM[:20]),
        ("https://api.telegram.org/bot{}/getMe", "123456789:" + RANDOM[:35]),
        (PEM, f"{RANDOM}/+\n{RANDOM}\nAb=="),
    ],
)
def test_a_well_known_key_goes_though_no_header_held_it(around, key):
    def result(text):
        return {"input": [{"type": "function_call_output", "output": json.dumps({"env": text})}]}

    (clean,) = redact([exchange(result(around.format(key)))])
    assert clean.request.json == result(around.format("REDACTED"))


@pytest.mark.parametrize(
    "text",
    [
        "gAAAAAB" + RANDOM + "-sk-" + RANDOM,
        "call_" + "sk-" + RANDOM,
        "rs_9sk-" + RANDOM,
        "the task-proj-overview-for-the-next-quarter and risk-admin-console-access-list",
        "https://example.com/sk-hynix-reports-record-profit-in-2025",
        "postgres://user:password@localhost/db",
        "Bearer tokens_are_sent_in_the_authorization_header",
        "-----BEGIN " + "PRIVATE KEY----- is the first line" + " of such a file" * 9,
        "ASIA" + "PACIFIC and hf_hub_download_with_a_long_name_here",
    ],
)
def test_what_only_looks_like_a_key_stays(text):
    before = exchange({"input": text}, {"encrypted_content": text}, key=GATEWAY_KEY)
    (after,) = redact([before])
    assert (after.request.body, after.response.body) == (before.request.body, before.response.body)


@given(st.lists(st.binary(min_size=30, max_size=90), max_size=4), st.sampled_from(["sk-", "AIza", "hf_"]))
def test_base64_that_holds_a_prefix_by_chance_stays(parts, prefix):
    text = "gAAAA" + prefix.join(urlsafe_b64encode(part).decode().rstrip("=") for part in parts)
    assert Redactor().text(text) == text


def test_a_short_named_value_goes_as_a_word_and_leaves_other_words_whole():
    (clean,) = redact([exchange({"input": "the latest\ntest, my_test\test"})], ["test\n", "", "RED"])
    assert clean.request.json == {"input": "the latest\nREDACTED, my_REDACTED\test"}


def test_a_named_number_leaves_the_json_valid_at_each_depth():
    def body(pin):
        return {"pin": pin, "all": [1, pin], "at": 1748214821, "p": 0.4821, "in": json.dumps({"pin": pin})}

    (clean,) = redact([exchange(body(4821))], ["4821"])
    assert clean.request.json == body("REDACTED")


@given(st.text(), st.text(min_size=1), st.text(), st.booleans())
def test_any_named_text_goes_from_nested_json_which_stays_valid(before, middle, after, ascii_only):
    secret = f"s3cr{middle}3t-v4lue"
    inner = json.dumps({"value": before + secret + after}, ensure_ascii=ascii_only)
    (clean,) = redact([exchange({"input": inner})], [secret])
    assert json.loads(clean.request.json["input"]) == {"value": f"{before}REDACTED{after}"}
    assert redact([clean], [secret]) == [clean]


@given(st.binary(), st.binary(), st.sampled_from([b"", b"data: ", b'{"a":1}\n{"', b"a="]))
def test_bytes_without_a_secret_are_unchanged(sent, reply, opening):
    before = exchange(opening + sent, opening + reply + b" ", key=GATEWAY_KEY, url="http://example.com/")
    (after,) = redact([before])
    assert (after.request.body, after.response.body) == (before.request.body, before.response.body)
