"""An app that is careless with its secrets, recorded over a real socket and replayed with other ones."""

import gzip
import json

import httpx
import openai
import pytest

import wirepin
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
