import pytest

from tests.contract.checking import ARGUMENTS, document, findings, restreamed, rules
from wirepin.contract import Checker, Policy
from wirepin.contract.example import exchange_of
from wirepin.errors import SettingsError
from wirepin.wire import Exchange, Request


def test_accepting_a_rule_silences_it_and_its_effects_but_nothing_else():
    cut = document("call", {ARGUMENTS: '{"', "/request/max_output_tokens": 20})
    assert rules(cut, accept=["response/truncated"]) == []
    assert rules(document("call", {ARGUMENTS: '{"'}), accept=["response/truncated"]) == [
        "tool/arguments-json"
    ]


@pytest.mark.parametrize(
    ("failed", "rule"),
    [
        (restreamed("text stream", lambda events: events[:4]) | {"failure": "timeout"}, "error/connection"),
        (restreamed("text stream", lambda events: events[:4]), "stream/no-terminal"),
        (document("text", {"/response": '{"id', "/failure": "cut"}), "error/connection"),
        (
            document("text", {"/status": 429, "/response": {"error": {"message": "Slow down."}}}),
            "error/reported",
        ),
    ],
)
def test_a_failure_is_a_finding_unless_the_test_expects_errors(failed, rule):
    assert rules(failed) == [rule]
    assert rules(failed, expect_errors=True) == []


def test_a_chat_call_is_refused_beforehand_unless_allowed_and_is_never_checked():
    chat = exchange_of(document("text", {"/path": "/v1/chat/completions", "/response": {"choices": []}}))
    assert [finding.rule for finding in Checker(Policy()).before(chat.request, 1)] == ["route/chat-api"]
    assert Checker(Policy(allow_chat=True)).before(chat.request, 1) == []
    assert Checker(Policy()).check(chat, 1) == []


@pytest.mark.parametrize(
    ("route", "found"),
    [
        ("/v1/responses", []),
        ("http://127.0.0.1:11434/v1/responses", []),
        ("/llm/v1/responses", ["route/pinned"]),
        ("http://127.0.0.1:4000/v1/responses", ["route/pinned"]),
    ],
)
def test_the_route_is_pinned_by_path_or_by_whole_url(route, found):
    assert rules(document("text"), document("text"), route=route) == found


def test_the_budget_covers_the_whole_cassette_and_is_reported_where_it_ran_out():
    turns = [document("text")] * 4
    assert findings(*turns, token_budget=440) == []
    (finding,) = findings(*turns, token_budget=250)
    assert (finding.exchange, finding.message) == (
        3,
        "330 tokens are used by this point; expected at most 250",
    )


def test_retrieving_a_response_spends_no_budget():
    created, checker = exchange_of(document("text")), Checker(Policy(token_budget=110))
    retrieved = Exchange(Request("GET", "http://127.0.0.1/v1/responses/resp_1"), created.response)
    assert checker.check(created, 1) + checker.check(retrieved, 2) == []


@pytest.mark.parametrize(
    ("settings", "says"),
    [
        ({"accept": ["tool/argument-json"]}, "did you mean 'tool/arguments-json'"),
        ({"profile": "strict"}, "default, openai, open-responses"),
        ({"route": "v1/responses"}, "a path such as /v1/responses"),
    ],
)
def test_a_bad_setting_is_refused(settings, says):
    with pytest.raises(SettingsError, match=says):
        Policy(**settings)
