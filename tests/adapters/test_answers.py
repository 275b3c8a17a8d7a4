"""`complete_model` and `answer`."""

import json
import subprocess
import sys

import pytest

import wirepin
from tests.fakes import edited, gzipped, status
from wirepin import faults, say
from wirepin.adapters import ModelError, answer, build_model, complete_model
from wirepin.scripted import refuse

KEY = "key-" + "of-the-shell-0123456789"


def test_complete_records_and_replays(endpoint):
    endpoint.then(gzipped)
    for mode in ("record", "replay"):
        with wirepin.use("hello.yaml", mode=mode) as tape:
            assert complete_model(tape).complete("Be brief.", "Héllo") == "You asked: Héllo"
    assert [r.json for r in endpoint.requests] == [
        {"model": "main", "instructions": "Be brief.", "input": "Héllo"}
    ]


def test_no_sdk_is_needed_and_the_adapters_that_need_one_say_so():
    program = """if True:
        import sys
        sys.modules.update(openai=None, httpx2=None, google=None, pydantic=None)
        import wirepin
        from wirepin import adapters
        with wirepin.script(wirepin.say("Hi")) as tape:
            print(adapters.answer(adapters.complete_model(tape), "", "Hello").text)
        for adapter in adapters.openai_client, adapters.adk_model, lambda _: adapters.build_model():
            try:
                adapter(tape)
            except ImportError as error:
                print(str(error).split()[-1])
    """
    printed = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    ).stdout
    assert printed.split() == ["Hi", "'wirepin[openai]'", "'wirepin[adk]'", "'wirepin[adk]'"]


def test_an_answer_has_its_text_usage_and_latency():
    with wirepin.script(say("Paris.")) as tape:
        result = answer(complete_model(tape), "Be brief.", "Capital of France?")
    assert (result.text, result.usage, result.needs_review, result.trace) == ("Paris.", tape.usage, False, "")
    assert result.usage.total_tokens > 0 and result.latency > 0 and result.confidence is None


def test_citations_come_from_the_replys_annotations(endpoint):
    note = {
        "type": "url_citation",
        "url": "https://example.com/a",
        "title": "A",
        "start_index": 0,
        "end_index": 1,
    }
    endpoint.then(edited(b'"annotations":[]', f'"annotations":{json.dumps([note, note])}'.encode()))
    assert answer(build_model(kind="complete"), "", "Hello").citations == ["https://example.com/a"]


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (faults.timeout(), "timeout"),
        (faults.stall(), "timeout"),
        (faults.refused(), "Connection refused"),
        (faults.cut(), "connection failed"),
        (faults.cut(clean=True), "not a response"),
        (faults.rate_limit(), "HTTP 429: Rate limit reached."),
        (faults.gateway_error(), "HTTP 502: Bad Gateway"),
        (faults.failed(), "The server failed"),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_an_outage_is_a_refusal_with_its_cause_in_the_trace(fault, cause):
    with wirepin.script(say("never seen")) as tape:
        tape.inject(fault)
        result = answer(complete_model(tape), "", "Hello")
    assert result.text == "The model did not respond."
    assert (result.citations, result.confidence, result.needs_review) == ([], 0, True)
    assert cause in result.trace


@pytest.mark.parametrize(
    "body", [b"<html>", b"[]", b"null", b'{"error": 5}', b'{"output": [], "status": "queued"}']
)
def test_a_200_that_is_no_answer_is_an_error(endpoint, body):
    endpoint.then(status(200, body))
    with pytest.raises(ModelError, match=r"^main: the re"):
        build_model(kind="complete").complete("", "Hello")


def test_an_answer_that_was_cut_short_or_refused_needs_review():
    with wirepin.script(say("A long answer."), refuse("I can't help with that.")) as tape:
        tape.inject(faults.truncated())
        cut, refused = (answer(complete_model(tape), "", question) for question in ("One", "Two"))
    assert (cut.needs_review, cut.trace) == (True, "the answer was cut short")
    assert (refused.text, refused.needs_review) == ("I can't help with that.", True)


def test_a_key_that_the_server_echoes_stays_out_of_the_trace(endpoint, shell):
    shell(OPENAI_API_KEY=KEY)
    endpoint.then(status(401, {"error": {"message": f"{KEY} is wrong\x1b[2J"}}))
    assert (
        answer(build_model(kind="complete"), "", "Hello").trace == r"main: HTTP 401: REDACTED is wrong\x1b[2J"
    )


def test_a_refusal_does_not_hide_a_miss():
    model = complete_model(wirepin.script(say("only one")))
    answer(model, "", "Hello")
    with pytest.raises(wirepin.ReplayMiss, match="ran out"):
        answer(model, "", "Hello again")


def test_a_refusal_does_not_hide_the_miss_of_a_replay_server(shell):
    from wirepin.server import serving

    with serving(wirepin.script(say("only one"))) as url:
        shell(OPENAI_BASE_URL=url, AGENT_MODEL_FALLBACK="spare")
        model = build_model(kind="complete")
        answer(model, "", "Hello")
        with pytest.raises(wirepin.ReplayMiss, match="ran out"):
            answer(model, "", "Hello again")


class Raising:
    def __init__(self, error, cause=None):
        self.error, self.cause = error, cause

    def complete(self, system, user):
        raise self.error from self.cause


def test_any_object_with_complete_is_a_model_but_its_bugs_and_wrapped_misses_are_raised():
    assert answer(Raising(TimeoutError()), "", "").text == "The model did not respond."
    with pytest.raises(KeyError):
        answer(Raising(KeyError("bug")), "", "")
    with pytest.raises(wirepin.ReplayMiss):
        answer(Raising(ConnectionError(), wirepin.ReplayMiss("changed")), "", "")
