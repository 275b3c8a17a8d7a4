"""Strict by default: what fails offline, and in which words."""

import copy
import os
import re
from contextlib import suppress
from pathlib import Path

import httpx
import openai
import pytest

import wirepin
from tests.fakes import QUESTION, TOOL, asking
from wirepin import CassetteError, ContractViolation, ReplayMiss, SettingsError, call, faults, say

URL = "http://127.0.0.1:9/v1/responses"
CALL = {
    "type": "function_call",
    "call_id": "call_1",
    "name": TOOL["name"],
    "arguments": '{"name":"checkout"}',
}
RESULT = {"type": "function_call_output", "call_id": "call_1", "output": '{"status": "degraded"}'}
LOOP = asking([{"role": "user", "content": QUESTION}, CALL, RESULT], instructions="Be brief.", tools=[TOOL])


@pytest.fixture
def record(upstream, cassette, monkeypatch):
    monkeypatch.chdir(cassette.parent)

    def record(*bodies, **options):
        with wirepin.use(cassette, mode="record", **options):
            for body in bodies:
                httpx.post(upstream.responses, json=body)

    return record


def replay(cassette, *bodies, url=URL, **options):
    with wirepin.use(cassette, **options) as tape:
        for body in bodies:
            httpx.post(url, json=body)
    return tape


def failure(kind, *arguments, **options):
    with pytest.raises(kind) as raised:
        replay(*arguments, **options)
    return str(raised.value)


def changed(*path, to):
    body = place = copy.deepcopy(LOOP)
    for step in path[:-1]:
        place = place[step]
    place[path[-1]] = to
    return body


@pytest.mark.parametrize(
    ("body", "line"),
    [
        (changed("model", to="qwen3:4b"), 'model: "smollm2:360m" -> "qwen3:4b"'),
        (changed("instructions", to="Be long."), 'instructions: "Be brief." -> "Be long."'),
        (changed("input", 0, "content", to="Hi"), f'input[0].content: "{QUESTION}" -> "Hi"'),
        (changed("input", 2, "output", to='{"status": "ok"}'), '.output.status: "degraded" -> "ok"'),
        (changed("temperature", to=0), "temperature: added 0"),
        (
            changed("tools", 0, "parameters", "properties", "region", to={"type": "string"}),
            "tools[get_service_status].parameters.properties.region: added",
        ),
        (changed("tools", 0, "parameters", "additionalProperties", to=0), "additionalProperties: false -> 0"),
    ],
)
def test_a_changed_request_fails_in_three_lines(record, cassette, body, line):
    record(LOOP)
    title, difference, fix = failure(ReplayMiss, cassette, body).splitlines()
    assert title == "request 1 of 1 differs from tape.yaml"
    assert difference.endswith(line)
    assert fix == '  to accept: run it once with wirepin.use(..., mode="record")'


def test_a_changed_path_or_query_fails(record, cassette):
    record(asking())
    moved = failure(ReplayMiss, cassette, asking(), url="http://127.0.0.1:9/responses")
    assert 'path: "/v1/responses" -> "/responses"' in moved
    assert "query: added" in failure(ReplayMiss, cassette, asking(), url=f"{URL}?api-version=1")


def test_key_order_and_the_spelling_of_a_number_do_not_count(record, cassette):
    record(asking(temperature=0))
    assert replay(cassette, {"temperature": 0.0, "input": QUESTION, "model": "smollm2:360m"}).turns


def test_the_nearest_recording_is_the_one_compared(record, cassette):
    record(asking("first"), LOOP)
    message = failure(ReplayMiss, cassette, changed("instructions", to="Be long."))
    assert message.startswith("request 1 of 2 differs from recording 2 of tape.yaml\n  instructions:")


def test_many_differences_stay_few_lines(record, cassette):
    record(asking(metadata={str(key): "a" for key in range(50)}))
    lines = failure(ReplayMiss, cassette, asking(metadata={str(key): "b" for key in range(50)})).splitlines()
    assert (len(lines), lines[-2]) == (9, "  and 44 more")


def test_identical_requests_play_in_their_order_and_once_each(record, cassette):
    record(asking(), asking(), asking("other"))
    tape = replay(cassette, asking("other"), asking(), asking())
    assert [turn.response["id"][-1] for turn in tape.turns] == ["3", "1", "2"]
    assert "each plays once" in failure(ReplayMiss, cassette, asking(), asking(), asking())


def test_a_used_up_cassette_says_so(record, cassette):
    record(asking())
    assert "tape.yaml is used up after 1 request" in failure(ReplayMiss, cassette, asking(), asking())


def test_an_unplayed_recording_fails(record, cassette):
    record(asking(), asking("two"))
    message = failure(ReplayMiss, cassette, asking())
    assert "1 recording of tape.yaml never played" in message
    assert "recording 2: POST /v1/responses" in message


def test_the_apps_own_error_is_not_hidden_by_what_it_left_unplayed(record, cassette):
    record(asking())
    with pytest.raises(ZeroDivisionError), wirepin.use(cassette):
        raise ZeroDivisionError


def test_a_swallowed_miss_is_the_reason_given_for_a_failed_assertion(record, cassette):
    record(asking())
    with pytest.raises(ReplayMiss, match=r"\(the app caught this error\)") as raised, wirepin.use(cassette):
        for _ in range(3):
            with suppress(Exception):
                httpx.post(URL, json=asking("other"))
        raise AssertionError
    assert str(raised.value).count("differs") == 1
    assert isinstance(raised.value.__cause__, AssertionError)


@pytest.mark.parametrize("kind", [ReplayMiss, CassetteError])
def test_a_missing_cassette_has_its_own_message(cassette, kind):
    assert "there is no cassette at" in failure(kind, cassette)


@pytest.mark.parametrize(
    ("ignore", "before", "after"),
    [
        ("metadata", {"metadata": {"at": "1"}}, {}),
        ("metadata.at", {"metadata": {"at": "1"}}, {}),
        ("/metadata/at", {"metadata": {"at": "1", "k": "v"}}, {"metadata": {"at": "2", "k": "v"}}),
        ("tools[*].description", {"tools": [TOOL]}, {"tools": [{**TOOL, "description": "new"}]}),
        ("tools.description", {"tools": [TOOL]}, {"tools": [{**TOOL, "description": "new"}]}),
        ("tools[get_service_status].strict", {"tools": [TOOL]}, {"tools": [{**TOOL, "strict": False}]}),
    ],
)
def test_an_ignored_field_may_change_and_no_other(record, cassette, ignore, before, after):
    record(asking(**before))
    assert replay(cassette, asking(**after), ignore=[ignore]).turns
    assert "input:" in failure(ReplayMiss, cassette, asking("other", **after), ignore=[ignore])
    failure(ReplayMiss, cassette, asking(**after))


def test_a_mask_covers_a_clock_and_no_more(record, cassette):
    masks = [r"\d\d:\d\d"]
    record(asking("It is 10:15. Is checkout up?"))
    assert replay(cassette, asking("It is 23:59. Is checkout up?"), masks=masks).turns
    failure(ReplayMiss, cassette, asking("It is 23:59. Is search up?"), masks=masks)


def test_ignore_and_masks_reach_a_tools_query(upstream, cassette):
    options = {"ignore": ["nonce"], "masks": [re.compile(r"(?<=/jobs/)\d+")]}
    for mode, number in (("record", 1), ("replay", 2)):
        with wirepin.use(cassette, mode=mode, **options):
            assert (
                httpx.get(f"{upstream.url}/jobs/{number}?nonce={number}").json()["path"] == "/jobs/1?nonce=1"
            )


def test_the_project_can_ignore_for_every_test(record, cassette):
    record(asking(user="a"))
    Path("pyproject.toml").write_text('[tool.wirepin]\nignore = ["user"]\n')
    assert replay(cassette, asking(user="b")).turns


def test_only_a_made_up_cache_key_is_left_out(record, cassette):
    record(asking(prompt_cache_key="agents-sdk:run:0a1b"), asking("two", prompt_cache_key="mine"))
    first = asking(prompt_cache_key="agents-sdk:run:ffee")
    assert replay(cassette, first, asking("two", prompt_cache_key="mine")).turns
    assert "prompt_cache_key" in failure(ReplayMiss, cassette, first, asking("two", prompt_cache_key="other"))


def test_a_cassette_edited_to_hold_broken_arguments_fails_with_its_line(record, cassette):
    record(asking(tools=[TOOL]))
    text = cassette.read_text()
    cassette.write_text(text.replace(r"\"checkout\"}", "42}"))
    message = failure(ContractViolation, cassette, asking(tools=[TOOL]))
    line = int(re.match(r"exchange 1 of tape.yaml:(\d+) breaks the contract", message)[1])
    assert "42}" in cassette.read_text().splitlines()[line - 1]
    rule = re.search(r'accept=\["(tool/[a-z-]+)"\]', message)[1]
    assert replay(cassette, asking(tools=[TOOL]), accept=[rule]).tool_calls[0].arguments == {"name": 42}
    assert replay(cassette, asking(tools=[TOOL]), check=False).findings == []


@pytest.mark.parametrize("mode", ["record", "replay"])
@pytest.mark.parametrize("path", ["/v1/chat/completions", "/api/chat"])
def test_a_chat_call_on_another_api_is_a_route_error_and_is_not_sent(record, upstream, cassette, mode, path):
    record(asking())
    chat = {"model": "m", "messages": []}
    assert "route/" in failure(ContractViolation, cassette, chat, url=upstream.url + path, mode=mode)
    assert len(upstream.requests) == 1


def test_the_settings_may_allow_chat_and_embeddings_need_no_leave(record, upstream, cassette):
    Path("pyproject.toml").write_text("[tool.wirepin]\nallow_chat = true\n")
    for mode in ("record", "replay"):
        with wirepin.use(cassette, mode=mode) as tape:
            httpx.post(f"{upstream.base_url}/chat/completions", json={"model": "m", "messages": []})
            httpx.post(f"{upstream.base_url}/embeddings", json=asking())
            httpx.post(f"{upstream.url}/surveys/7/responses", json={"answer": "yes"})
        assert (len(tape.exchanges), tape.turns, tape.findings) == (3, [], [])


def test_a_miss_is_not_retried_by_the_sdk(record, cassette):
    record(asking())
    attempts = []
    with pytest.raises(ReplayMiss, match="differs"), wirepin.use(cassette):
        http_client = openai.DefaultHttpxClient(event_hooks={"request": [attempts.append]})
        openai.OpenAI(base_url="http://127.0.0.1:9/v1", http_client=http_client).responses.create(
            **asking("x")
        )
    assert len(attempts) == 1


def test_the_placeholder_key_is_there_only_when_none_is_set(monkeypatch):
    with wirepin.script():
        with wirepin.script():
            pass
        assert openai.OpenAI(base_url="http://127.0.0.1:9/v1").api_key == "wirepin-placeholder-key"
    assert "OPENAI_API_KEY" not in os.environ
    monkeypatch.setenv("OPENAI_API_KEY", "mine")
    with wirepin.script():
        assert os.environ["OPENAI_API_KEY"] == "mine"
    assert os.environ["OPENAI_API_KEY"] == "mine"


def test_a_stock_vcrpy_cassette_replays(upstream, cassette):
    import vcr

    with vcr.use_cassette(cassette):
        httpx.post(upstream.responses, json=asking(tools=[TOOL]))
    assert replay(cassette, asking(tools=[TOOL])).tool_calls[0].name == "get_service_status"


def test_under_repeat_recordings_cycle_and_nothing_piles_up(record, cassette):
    record(asking(), asking(), asking("never"))
    with wirepin.use(cassette, repeat=True) as tape:
        ids = [httpx.post(URL, json=asking()).json()["id"][-1] for _ in range(5)]
    assert (ids, tape.player.seen) == (["1", "2", "1", "2", "1"], [])


def test_a_tools_call_under_a_script_names_the_way_out():
    with pytest.raises(ReplayMiss, match=r'passthrough=\["127.0.0.1"\]'), wirepin.script():
        httpx.get("http://127.0.0.1:9/status")


def test_faults_of_one_turn_come_in_order_and_then_the_reply():
    with wirepin.script(call("get_service_status", name="checkout"), say("done")) as tape:
        tape.inject(faults.rate_limit(), turn=2)
        tape.inject(faults.server_error(503), turn=2)
        replies = [httpx.post(URL, json=body) for body in (asking(tools=[TOOL]), LOOP, LOOP, LOOP)]
    assert [reply.status_code for reply in replies] == [200, 429, 503, 200]
    assert [turn.text for turn in tape.turns] == ["", "done"]


def test_a_turn_that_got_a_fault_counts_as_played(record, cassette):
    record(asking())
    with wirepin.use(cassette) as tape, pytest.raises(httpx.ReadTimeout):
        tape.inject(faults.timeout())
        httpx.post(URL, json=asking())


def test_a_fault_that_is_never_reached_fails():
    with pytest.raises(ReplayMiss, match="turn 2 was never reached"), wirepin.script(say("hi")) as tape:
        tape.inject(faults.timeout(), turn=2)
        httpx.post(URL, json=asking())


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"mode": "once"}, "mode must be one of replay, record, missing"),
        ({"masks": ["("]}, "not a regular expression"),
        ({"ignore": [""]}, "names no field"),
        ({"accept": ["tool/nope"]}, "tool/nope"),
    ],
)
def test_a_bad_option_is_named(record, cassette, options, cause):
    record(asking())
    assert cause in failure(SettingsError, cassette, **options)


def test_a_changed_directory_does_not_move_the_cassette(upstream, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "elsewhere").mkdir()
    with wirepin.use("tape.yaml", mode="record"):
        httpx.post(upstream.responses, json=asking())
        os.chdir("elsewhere")
    assert (tmp_path / "tape.yaml").exists()
