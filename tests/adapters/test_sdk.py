"""The openai SDK's clients, and which model and URL any adapter uses. These run on openai 2.x as well."""

import warnings

import openai
import pytest

import wirepin
from tests.fakes import edited, status
from wirepin import faults, say
from wirepin.adapters import async_openai_client, model_name, openai_client

KEY = "key-" + "of-the-shell-0123456789"


def ask(source, question="Hello", **options):
    return openai_client(source, **options).responses.create(input=question).output_text


@pytest.fixture
def recorded(endpoint):
    with wirepin.use("hello.yaml", mode="record") as tape:
        ask(tape)
    return "hello.yaml"


def test_the_same_code_records_and_replays(endpoint):
    for mode in ("record", "replay"):
        with wirepin.use("hello.yaml", mode=mode) as tape:
            assert ask(tape) == "You asked: Hello"
    assert [request.json["model"] for request in endpoint.requests] == ["main"]


async def test_the_async_client_streams(endpoint):
    for mode in ("record", "replay"):
        with wirepin.use("hello.yaml", mode=mode) as tape:
            client = async_openai_client(tape)
            async with client.responses.stream(model=model_name(tape), input="Hello") as stream:
                assert (await stream.get_final_response()).output_text == "You asked: Hello"
    assert len(endpoint.requests) == 1


def test_a_recording_goes_to_a_local_ollama_by_default():
    tape = wirepin.use("new.yaml", mode="record")
    client = openai_client(tape)
    assert (str(client.base_url), client.api_key) == ("http://127.0.0.1:11434/v1/", "local-ollama")
    assert model_name(tape) == "qwen3:4b-instruct"


def test_a_replays_model_is_the_argument_else_the_pin_else_the_cassettes(recorded, pins, shell):
    shell(AGENT_MODEL="of-the-shell")
    assert model_name(recorded) == "main"
    pins('model = "pinned"')
    with pytest.raises(wirepin.ReplayMiss, match="pinned"):
        ask(recorded)
    with wirepin.use(recorded, check=False) as tape:
        assert ask(tape, model="main") == "You asked: Hello"


def test_a_replay_takes_the_base_urls_path_and_query_from_the_cassette(upstream, shell):
    shell(OPENAI_BASE_URL=f"{upstream.url}/llm/v1?api-version=preview")
    with wirepin.use("gateway.yaml", mode="record") as tape:
        ask(tape)
    assert upstream.requests[0].url.endswith("/llm/v1/responses?api-version=preview")
    shell(OPENAI_BASE_URL="not even a URL")
    assert ask("gateway.yaml") == "You asked: Hello"


def test_a_script_is_asked_on_the_pinned_route(pins):
    pins('route = "/llm/v1/responses"')
    with wirepin.script(say("Hi")) as tape:
        assert ask(tape) == "Hi"
    assert tape.turns[0].exchange.request.parts.path == "/llm/v1/responses"


def test_recording_with_another_model_than_the_pin_says_so_before_any_call(endpoint, pins):
    pins('model = "pinned"')
    fix = r"'main' from AGENT_MODEL.*'pinned'.*Set model = 'main' in \[tool.wirepin\], or unset AGENT_MODEL"
    with pytest.warns(UserWarning, match=fix) as said:
        openai_client(wirepin.use("new.yaml", mode="record"))
    assert said[0].filename == __file__
    pins('model = "main"', "# the same")
    with warnings.catch_warnings(action="error"):
        openai_client(wirepin.use("new.yaml", mode="record"))


def test_a_cassettes_path_can_be_asked_again_and_again(recorded):
    client = openai_client(recorded)
    assert {client.responses.create(input="Hello").output_text for _ in range(3)} == {"You asked: Hello"}


@pytest.mark.parametrize(
    ("source", "words"), [("absent.yaml", "no cassette at absent.yaml"), (None, "a tape")]
)
def test_a_bad_source_is_named(source, words):
    with pytest.raises(wirepin.WirepinError, match=words):
        openai_client(source)


@pytest.mark.parametrize("retries", [0, 2])
async def test_a_miss_is_a_miss_and_is_not_retried(recorded, retries, waits):
    with pytest.raises(wirepin.ReplayMiss, match="Goodbye"):
        ask(recorded, "Goodbye", max_retries=retries)
    with pytest.raises(wirepin.ReplayMiss, match="Goodbye"):
        await (
            async_openai_client(recorded).with_options(max_retries=retries).responses.create(input="Goodbye")
        )
    assert waits == []


def test_a_violation_while_recording_costs_one_call(endpoint, waits):
    endpoint.then(edited(b'"input_tokens"', b'"prompt_tokens"'))
    with pytest.raises(wirepin.ContractViolation):
        ask(wirepin.use("new.yaml", mode="record"))
    assert len(endpoint.requests) == 1


@pytest.mark.parametrize(
    "fault", [faults.rate_limit(retry_after=30), faults.refused(), faults.gateway_error()]
)
def test_a_retry_on_replay_does_not_wait(fault, waits):
    with wirepin.script(say("Hi")) as tape:
        tape.inject(fault)
        client = openai_client(tape).with_options(max_retries=1)
        assert client.responses.create(input="Hello").output_text == "Hi"
    assert waits == [0]


def test_a_retry_while_recording_waits_as_the_server_asks(endpoint, waits):
    endpoint.then(status(429, retry_after="7"))
    with wirepin.use("new.yaml", mode="record") as tape:
        ask(tape)
    assert waits == [7]


def test_the_shells_account_goes_to_the_shells_url(endpoint, shell):
    shell(OPENAI_API_KEY=KEY, OPENAI_ORG_ID="org-mine")
    with wirepin.use("new.yaml", mode="record") as tape:
        ask(tape)
    headers = dict(endpoint.requests[0].headers)
    assert (headers["authorization"], headers["openai-organization"]) == (f"Bearer {KEY}", "org-mine")


def test_the_shells_account_does_not_go_to_a_url_that_the_project_names(upstream, pins, shell):
    pins(f'base_url = "{upstream.base_url}"')
    shell(OPENAI_API_KEY=KEY, OPENAI_ORG_ID="org-mine", OPENAI_CUSTOM_HEADERS=f"X-Gateway-Key: {KEY}")
    with wirepin.use("new.yaml", mode="record") as tape:
        openai_client(tape).with_options(timeout=5).responses.create(input="Hello")
    sent = str(upstream.requests[0].headers)
    assert "local-ollama" in sent and KEY not in sent and "org-mine" not in sent


def test_no_redirect_is_followed(endpoint):
    endpoint.then(status(307, location=f"{endpoint.url}/elsewhere/v1/responses"))
    with pytest.raises(openai.APIStatusError):
        ask(wirepin.use("new.yaml", mode="record", check=False))
    assert len(endpoint.requests) == 1
