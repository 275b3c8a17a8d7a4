"""Keys that are known by their form. One pass finds every prefix; a regular expression runs only there."""

import re
import string
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from ahocorasick_rs import BytesAhoCorasick, MatchKind

from wirepin.wire.redact.edits import follows

__all__ = ["Key", "well_known_keys"]

# Random text has both cases and a digit, or a long unbroken run. A slug like sk-learn-in-a-week has neither.
_RANDOM = r"(?:(?=[\w-]*[A-Z])(?=[\w-]*[a-z])(?=[\w-]*\d)|(?=[\w-]*?[A-Za-z0-9]{20}))"
_BREAK = r"(?:\s|\\{1,8}[nr])*+"
_DIGIT = r"(?:[A-Za-z0-9+/=]|\\{1,8}(?:/|u00(?:2[BbFf]|3[Dd])))"
_LINES = rf"(?:{_BREAK}{_DIGIT}{{32,}}+)++(?:{_BREAK}{_DIGIT}++)?"
_PEM = rf"[A-Z ]{{0,20}}PRIVATE KEY(?: BLOCK)?-----{_BREAK}({_LINES})"
_SK = ("sk-proj-", "sk-svcacct-", "sk-admin-", "sk-None-")

# The kind, its prefixes, and what follows them. Where there is a group, it alone is the secret.
_FORMS = (
    ("an OpenAI key", _SK, r"[\w-]{20,}"),
    ("an Anthropic key", ("sk-ant-",), r"[\w-]{20,}"),
    ("an OpenRouter key", ("sk-or-v1-",), r"[\w-]{20,}"),
    ("an sk- key", ("sk-",), _RANDOM + r"[\w-]{20,}"),
    ("a Google API key", ("AIza",), r"[\w-]{35}(?![\w-])"),
    ("a Google OAuth token", ("ya29.", "GOCSPX-"), r"[\w-](?:[\w-]|\.(?=\w)){23,}+"),
    ("an AWS access key", ("AKIA", "ASIA"), r"[A-Z0-9]{16}(?![\w+-])"),
    ("a Bedrock key", ("ABSKQmVkcm9ja", "bedrock-api-key-"), r"[A-Za-z0-9+/=]{40,}"),
    ("a GitHub token", ("ghp_", "gho_", "ghu_", "ghs_", "ghr_"), r"[A-Za-z0-9]{30,}"),
    ("a GitHub token", ("github_pat_",), r"\w{40,}"),
    ("a GitLab token", ("glpat-",), r"[\w-]{20,}"),
    ("a Slack token", ("xoxa-", "xoxb-", "xoxp-", "xoxr-", "xoxs-", "xapp-"), r"\d[A-Za-z0-9-]{19,}"),
    ("a Slack webhook", ("hooks.slack.com/services/",), r"T\w+/B\w+/(\w{20,})"),
    ("a Stripe key", ("sk_live_", "rk_live_", "sk_test_", "whsec_"), r"[A-Za-z0-9]{20,}"),
    ("a Hugging Face token", ("hf_",), r"[A-Za-z0-9]{30,}(?![\w-])"),
    ("a Groq key", ("gsk_",), r"[A-Za-z0-9]{40,}"),
    ("an xAI key", ("xai-",), r"[A-Za-z0-9]{40,}"),
    ("a Perplexity key", ("pplx-",), r"[A-Za-z0-9]{40,}"),
    ("an NVIDIA key", ("nvapi-",), r"[\w-]{40,}"),
    ("a Tavily key", ("tvly-",), _RANDOM + r"[\w-]{24,}"),
    ("a LangSmith key", ("lsv2_pt_", "lsv2_sk_"), r"\w{32,}"),
    ("an npm token", ("npm_",), r"[A-Za-z0-9]{36}(?![\w-])"),
    ("a PyPI token", ("pypi-AgE",), r"[\w-]{50,}"),
    ("a Telegram token", ("/bot",), r"(\d{6,12}(?::|%3A)[\w-]{34,})"),
    ("a JSON Web Token", ("eyJ",), r"[\w-]{10,}+\.eyJ[\w-]{10,}+\.[\w-]{16,}"),
    ("a bearer token", ("Bearer ",), r"((?=[\w.~+/-]*\d)[\w~+/-](?:[\w~+/-]|\.(?=\w)){23,}+=*)"),
    ("a password in a URL", ("://",), r"[\w.%+-]*+:([\w.%+~!*=-]{16,}+)@"),
    ("a private key", ("-----BEGIN ",), _PEM),
)
_BY_PREFIX = [(prefix, kind, rest) for kind, prefixes, rest in _FORMS for prefix in prefixes]

_LETTERS = string.ascii_letters.encode()
_BASE64 = _LETTERS + b"0123456789_-"


class Key(NamedTuple):
    start: int
    end: int
    kind: str


@cache
def _prefixes() -> BytesAhoCorasick:
    return BytesAhoCorasick([prefix.encode() for prefix, _, _ in _BY_PREFIX], MatchKind.LeftmostLongest)


def well_known_keys(data: bytes) -> Iterator[Key]:
    done = 0
    for index, start, end in _prefixes().find_matches_as_indexes(data):
        prefix, kind, rest = _BY_PREFIX[index]
        # Ids and encrypted_content are base64, in which a short prefix turns up by chance.
        inside = prefix[0].isalnum() and follows(_BASE64 if len(prefix) < 7 else _LETTERS, data, start)
        if start < done or inside or not (match := re.compile(rest.encode()).match(data, end)):
            continue
        done = match.end()
        yield Key(*match.span(1), kind) if match.lastindex else Key(start, done, kind)
