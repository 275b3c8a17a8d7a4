"""An app that is careless with its secrets, recorded over a real socket and replayed with other ones."""

import gzip
import json

import httpx
import openai
import pytest
import vcr

import wirepin
from tests import fakes
from tests.wire.redact.samples import GATEWAY_KEY, RANDOM
from wirepin.wire.redact import REDACTED

TOKEN, PASSWORD = "at-" + RANDOM[24:44], "hunter2"


def careless_app(upstream, key, password):
    grant = {"grant_type": "client_credentials", "client_secret": key}
    token = httpx.post(f"{upstream.url}/token", data=grant).json()["access_token"]
    httpx.get(f"{upstream.url}/report", params={"key": key}, auth=("me", password), follow_redirects=True)
    mcp = {"type": "mcp", "server_label": "ops", "server_url": "https://mcp.example/", "authorization": token}
    client = openai.OpenAI(base_url=upstream.base_url, api_key=key)
    with client.responses.stream(model="m", input=f"Try {key} or {password}.") as stream:
        text = "".join(event.delta for event in stream if event.type == "response.output_text.delta")
        assert text == stream.get_final_response().output_text
    with pytest.raises(openai.AuthenticationError):
        client.responses.create(model="m", input="Again", tools=[mcp])
    return text


def careless_server(upstream, key):
    granted = gzip.compress(json.dumps({"access_token": TOKEN}).encode())
    refusal = {"error": {"message": f"Incorrect API key: {key[:8]}*****{key[-4:]}", "type": "auth"}}
    upstream.then(
        lambda handler: handler.reply(200, granted, {"content-encoding": "gzip", "set-cookie": f"s={TOKEN}"}),
        lambda handler: handler.reply(302, b"", {"location": f"/signed?X-Amz-Signature={RANDOM[::-1]}"}),
        lambda handler: handler.reply(200, {"headers": dict(handler.sent.headers)}),
        lambda handler: handler.answer(),
        lambda handler: handler.reply(401, refusal),
    )


@pytest.mark.parametrize("passes", [True, False])
def test_no_file_holds_a_secret_and_the_recording_replays_under_other_ones(upstream, tmp_path, passes):
    careless_server(upstream, GATEWAY_KEY)
    tape = wirepin.use(tmp_path / "app.yaml", mode="record", secrets=[PASSWORD], expect_errors=True)
    with tape:
        assert GATEWAY_KEY in careless_app(upstream, GATEWAY_KEY, PASSWORD)
        tape.close(passed=passes)

    (file,) = tmp_path.glob("app.yaml*")
    written = file.read_text()
    assert [
        part for part in (RANDOM[:5], RANDOM[12:24], TOKEN, RANDOM[::-1], PASSWORD) if part in written
    ] == []
    assert "secret/credential" not in {finding.rule for finding in wirepin.check(file)}

    upstream.requests.clear()
    with wirepin.use(file, expect_errors=True):
        assert careless_app(upstream, "other-key", "other") == f"You asked: Try {REDACTED} or {REDACTED}."
    assert upstream.requests == []


@pytest.mark.parametrize("flag", ["PROJ-1", "enable-new-checkout-flow"])
def test_a_key_that_the_model_chose_is_data_and_is_matched(upstream, cassette, flag):
    def run(mode, asked=flag):
        with wirepin.use(cassette, mode=mode) as tape:
            httpx.post(upstream.responses, json=fakes.asking(tools=[fakes.TOOL]))
            httpx.get(f"{upstream.url}/flags", params={"key": asked})
        return tape.tool_calls[0].arguments

    upstream.then(fakes.edited(rb"\"checkout\"", b'\\"%s\\"' % flag.encode()))
    assert run("record") == run("replay") == {"name": flag}
    assert wirepin.check(cassette).findings == []
    with pytest.raises(wirepin.ReplayMiss):
        run("replay", "PROJ-2")


@pytest.mark.parametrize(("sent", "kept"), [({"user": "me", "password": "pw"}, False), ({"page": "2"}, True)])
def test_a_plain_token_is_a_secret_in_the_answer_to_a_login(upstream, cassette, sent, kept):
    token = "9944b09199c62bcf" * 2
    upstream.then(fakes.status(200, {"token": token, "device_code": "d" * 20}))
    with wirepin.use(cassette, mode="record"):
        httpx.post(f"{upstream.url}/api", json=sent)
    assert (token in cassette.read_text(), "d" * 20 in cassette.read_text()) == (kept, False)


def test_a_secret_parameter_that_another_recorder_dropped_still_matches(upstream, cassette):
    with vcr.use_cassette(str(cassette), filter_query_parameters=["token"]):
        httpx.get(f"{upstream.url}/geo?token=t0k")
    with wirepin.use(cassette):
        httpx.get(f"{upstream.url}/geo?token=other")
    with wirepin.use(cassette, ignore=["query.city"]):
        httpx.get(f"{upstream.url}/geo?city=Rome")
    with pytest.raises(wirepin.ReplayMiss), wirepin.use(cassette):
        httpx.get(f"{upstream.url}/geo?token=other&city=Rome")
