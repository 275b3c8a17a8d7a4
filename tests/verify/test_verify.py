import json
import socket
import threading
from pathlib import Path

import httpx
import pytest
from click.testing import CliRunner

import wirepin
from tests import fakes
from tests.fakes import QUESTION, TOOL, Upstream, asking
from wirepin import call, cassette, say
from wirepin.cli import main
from wirepin.scripted import Script, think
from wirepin.wire import Exchange, Request, Response, Turn

KEY = "my-own-" + "k3y" * 6


@pytest.fixture(autouse=True)
def own_project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def live():
    """Another server than the one that was recorded, with ids of its own."""
    server = Upstream()
    for _ in range(50):
        server.model_reply(Request("POST", server.responses, (), b'{"input":"hi"}'))
    yield server
    server.stop()


def answers(reply):
    return lambda handler: handler.reply(200, Script([reply]).reply(handler.sent).body)


def ask(url, **body):
    reply = httpx.post(f"{url}/responses", json=asking(**body))
    return Turn(Exchange(Request("POST", ""), Response(reply.status_code, (), reply.content)))


def agent(url, *, stream=False):
    """A tool loop and a follow-up, which pass each reply's items back whole."""
    history = [{"role": "user", "content": QUESTION}]
    first = ask(url, input=history, tools=[TOOL], stream=stream)
    httpx.get(url.removesuffix("/v1") + "/status/checkout")
    result = {"type": "function_call_output", "call_id": first.tool_calls[0].call_id, "output": "degraded"}
    history += [*first.output, result]
    history += ask(url, input=history, tools=[TOOL], stream=stream).output
    return ask(url, input=[*history, {"role": "user", "content": "Thanks"}], stream=stream).text


def record(app, url, name="c.yaml", **options):
    with wirepin.use(name, mode="record", **options):
        app(url)
    return Path(name)


def verify(server, *arguments, path="c.yaml"):
    url = getattr(server, "base_url", server)
    return CliRunner().invoke(main, ["verify", path, "--base-url", url, *arguments], catch_exceptions=False)


def report(server, *arguments, **options):
    return json.loads(verify(server, "--format", "json", *arguments, **options).stdout)


@pytest.mark.parametrize("stream", [False, True])
def test_the_same_model_passes_with_its_new_ids_and_no_tool_call_is_resent(upstream, live, stream):
    path = record(lambda url: agent(url, stream=stream), upstream.base_url)
    upstream.requests.clear()
    result = verify(live)
    assert (result.exit_code, upstream.requests) == (0, [])
    assert "1/1 (100%)" in result.stdout
    assert "not sent: 1 request to a tool or another API" in result.stdout
    assert [request.parts.path for request in live.requests] == ["/v1/responses"] * 3
    _, called, output = live.requests[1].json["input"]
    assert called["call_id"] == output["call_id"]
    assert output["call_id"] not in path.read_text()


def test_a_stored_response_is_continued_and_deleted_by_its_live_id_and_a_strangers_is_not(upstream, live):
    def app(url):
        first = ask(url, tools=[TOOL])
        result = {"type": "function_call_output", "call_id": first.tool_calls[0].call_id, "output": "up"}
        ask(url, input=[result], previous_response_id=first.response["id"], tools=[TOOL])
        upstream.then(*[fakes.status(200, {"deleted": True})] * 2)
        httpx.delete(f"{url}/responses/{first.response['id']}")
        httpx.delete(f"{url}/responses/resp_of_someone_else")

    path = record(app, upstream.base_url, check=False)
    live.then(*[lambda handler: handler.answer()] * 2, fakes.status(200, {"deleted": True}))
    assert report(live)["not_sent"] == {"about a response that this run did not create": 1}
    _, continued, deleted = live.requests
    assert deleted.parts.path == f"/v1/responses/{continued.json['previous_response_id']}"
    assert continued.json["previous_response_id"] not in path.read_text()
    assert continued.json["input"][0]["call_id"] not in path.read_text()


def test_another_path_stops_that_conversation_only_and_says_where(upstream, live):
    record(lambda url: (agent(url), ask(url, question="Unrelated")), upstream.base_url)
    live.then(answers(call("get_service_status", name="billing")))
    result = verify(live)
    assert result.exit_code == 1
    assert "c.yaml stopped at turn 1, with 2 later turns not sent" in result.stdout
    assert "billing" in result.stdout
    assert [request.json["input"] for request in live.requests[1:]] == ["Unrelated"]


def test_new_wording_and_reasoning_go_into_later_turns_and_the_updated_file_replays(upstream, live):
    record(agent, f"{upstream.url}/llm/v1")
    live.then(lambda h: h.answer(), answers(think("Hm.") + say("Degraded.")), answers(say("Any time.")))
    found = report(live, "--update")
    assert (found["passed"], found["updates"]) == (True, {"c.yaml": "rewritten"})
    assert "text" in {change["category"] for change in found["changes"]}
    with wirepin.use("c.yaml"):
        assert agent(f"{upstream.url}/llm/v1") == "Any time."


def test_words_that_the_app_passes_back_in_its_own_form_are_carried(upstream, live):
    def chat(url):
        said = {"role": "assistant", "content": ask(url, question="Hi").text}
        ask(url, input=[{"role": "user", "content": "Hi"}, said, {"role": "user", "content": "Bye"}])

    record(chat, upstream.base_url)
    live.then(answers(say("Hello.")))
    assert verify(live).exit_code == 0
    assert live.requests[1].json["input"][1] == {"role": "assistant", "content": "Hello."}


def test_update_leaves_alone_what_is_the_same_and_what_failed_in_any_run(upstream, live):
    before = record(ask, upstream.base_url).read_bytes()
    assert report(live, "--update")["updates"] == {"c.yaml": "unchanged"}
    live.then(answers(say("Other words.")), fakes.status(500))
    assert "failed" in report(live, "--update", "--runs", "2", "--concurrency", "1")["updates"]["c.yaml"]
    assert Path("c.yaml").read_bytes() == before


def test_runs_give_each_models_figures(upstream, live):
    record(ask, upstream.base_url)
    live.then(answers(say("One.")), answers(say("Two.")), fakes.status(500))
    a, b = report(live, "--model", "a", "--model", "b", "--runs", "3", "--concurrency", "1")["models"]
    assert (a["model"], a["passed"], a["failures"], a["distinct_answers"]) == (
        "a",
        2,
        {"500": 1},
        {"c.yaml": 3},
    )
    assert (b["model"], b["pass_rate"], b["calls"], b["distinct_answers"]) == ("b", 1, 3, {"c.yaml": 1})
    assert b["usage"]["output_tokens"] == 3 * Turn(cassette.load("c.yaml").exchanges[0]).usage.output_tokens
    assert [request.json["model"] for request in live.requests] == list("aaabbb")


def test_a_recording_of_an_unknown_model_keeps_that_model(upstream, live):
    unknown = fakes.status(404, {"error": {"message": "model 'nope' not found", "type": "not_found_error"}})
    upstream.then(unknown)
    live.then(unknown)
    record(lambda url: ask(url, model="nope"), upstream.base_url, expect_errors=True)
    assert verify(live, "--model", "other").exit_code == 0
    assert live.requests[0].json["model"] == "nope"


def test_a_new_contract_error_fails_and_one_that_was_recorded_is_only_named(upstream, live):
    no_status = fakes.edited(b'"input_tokens":', b'"prompt_tokens":')
    record(ask, upstream.base_url)
    upstream.then(no_status)
    record(ask, upstream.base_url, "known.yaml", check=False)
    live.then(no_status, no_status)
    assert ("contract", True) in {(each["category"], each["breaking"]) for each in report(live)["changes"]}
    known = verify(live, path="known.yaml")
    assert known.exit_code == 0
    assert "contract errors that the recordings have too" in known.stdout


def test_calls_run_side_by_side_up_to_the_limit(upstream, live):
    record(ask, upstream.base_url)
    pair, seats, crowded = threading.Barrier(2, timeout=10), threading.Semaphore(2), []

    def in_pairs(handler):
        crowded.append(not seats.acquire(blocking=False))
        pair.wait()
        seats.release()
        handler.answer()

    live.then(*[in_pairs] * 6)
    assert verify(live, "--runs", "6", "--concurrency", "2").exit_code == 0
    assert crowded == [False] * 6


@pytest.mark.parametrize("form", ["terminal", "json", "markdown"])
def test_the_key_goes_only_where_it_is_named_and_is_never_shown_or_saved(upstream, live, monkeypatch, form):
    record(ask, upstream.base_url)
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    live.then(fakes.status(401), answers(say(f"\x1b[2J<b>Your key is {KEY}")))
    refused = verify(live, "--format", form)
    named = verify(live, "--api-key-env", "OPENAI_API_KEY", "--update", "--format", form)
    assert [KEY in dict(request.headers)["authorization"] for request in live.requests] == [False, True]
    assert (refused.exit_code, named.exit_code) == (2, 0)
    assert "--api-key-env" in refused.stderr
    assert "REDACTED" in named.stdout
    assert KEY not in named.output + Path("c.yaml").read_text()
    assert "\x1b" not in named.stdout
    assert form != "markdown" or "<b>" not in named.stdout


def test_it_could_not_run_without_a_server_a_model_call_or_a_readable_file(upstream, live):
    record(ask, upstream.base_url)
    record(httpx.get, upstream.url, "tool.yaml")
    Path("empty.yaml").touch()
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        down = verify(f"http://127.0.0.1:{unused.getsockname()[1]}/v1")
    nothing, mixed = verify(live, path="tool.yaml"), verify(live, path=".")
    assert [result.exit_code for result in (down, nothing, mixed)] == [2, 2, 2]
    assert "can't connect" in down.stderr
    assert "nothing was verified" in nothing.stderr
    assert "empty.yaml" in mixed.stderr
    assert "1/1 (100%)" in mixed.stdout


def test_a_gateway_that_answers_400_on_every_route_has_refused_the_key(upstream, live):
    with wirepin.use("c.yaml", mode="record"):
        ask(upstream.base_url)
    live.then(*[fakes.status(400, {"error": {"message": "No connected db."}})] * 2)
    result = CliRunner().invoke(main, ["verify", "c.yaml", "--base-url", live.base_url])
    assert (result.exit_code, "--api-key-env" in result.output) == (2, True)


def chained(url):
    ask(url, question=f"Summarise: {ask(url, question='Hi').text}")


@pytest.mark.parametrize(
    ("app", "reply"),
    [(agent, say("Let me look.") + call("get_service_status", name="checkout")), (chained, say("Hello."))],
)
def test_update_leaves_alone_a_file_that_the_app_would_then_miss(upstream, live, app, reply):
    before = record(app, upstream.base_url).read_bytes()
    live.then(answers(reply))
    assert "after the new turn 1; record it again" in report(live, "--update")["updates"]["c.yaml"]
    assert Path("c.yaml").read_bytes() == before
