"""The main job against real servers: record once, then replay where nothing listens."""

import pytest
from openai import OpenAI

import wirepin
from lab.record import STATUS, TOOLS

pytestmark = pytest.mark.live


def ask(base_url, endpoint, *, stream, question=STATUS):
    with OpenAI(base_url=base_url, api_key=endpoint.api_key, max_retries=0) as client:
        reply = client.responses.create(model=endpoint.model, input=question, tools=TOOLS, stream=stream)
        return (list(reply)[-1].response if stream else reply).output


@pytest.mark.parametrize("stream", [False, True], ids=["buffered", "streamed"])
def test_a_call_recorded_from_ollama_replays_offline(ollama, stream, cassette, dead_url):
    with wirepin.use(cassette, mode="record"):
        live = ask(ollama.base_url, ollama, stream=stream)
    with wirepin.use(cassette) as tape:
        assert ask(f"{dead_url}/v1", ollama, stream=stream) == live
    assert [(c.name, c.arguments) for c in tape.tool_calls] == [("get_service_status", {"name": "checkout"})]

    with pytest.raises(wirepin.ReplayMiss, match="payments"), wirepin.use(cassette):
        ask(ollama.base_url, ollama, stream=stream, question="What is the status of payments?")


@pytest.mark.parametrize("server", ["old_ollama", "litellm", "litellm_bridge", "nginx", "llama_server"])
def test_each_other_server_records_without_its_key(server, request, cassette):
    endpoint = request.getfixturevalue(server)
    with wirepin.use(cassette, mode="record"):
        live = ask(endpoint.base_url, endpoint, stream=False)
    with wirepin.use(cassette):
        assert ask(endpoint.base_url, endpoint, stream=False) == live
    assert [item.name for item in live if item.type == "function_call"] == ["get_service_status"]
    assert endpoint.api_key not in cassette.read_text(encoding="utf-8")
