"""The lane `gemini`, against a loopback mock of Google's API. No test may search for Google credentials."""

from pathlib import Path

import pytest

import wirepin
from tests.adapters.tool_loop import ask
from tests.fakes import status
from wirepin.adapters import ModelError, build_model

KEY = "google-" + "key-0123456789abcdef"
REPLY = {
    "candidates": [{"content": {"role": "model", "parts": [{"text": "Degraded."}]}, "finishReason": "STOP"}],
    "usageMetadata": {"promptTokenCount": 5, "candidatesTokenCount": 2, "totalTokenCount": 7},
}


@pytest.fixture(autouse=True)
def google(upstream, shell, monkeypatch):
    monkeypatch.setattr("google.auth.default", lambda *_, **__: pytest.fail("searched for credentials"))
    shell(GOOGLE_GEMINI_BASE_URL=upstream.url, GOOGLE_VERTEX_BASE_URL=upstream.url)
    shell(AGENT_MODEL_PROVIDER="gemini", AGENT_MODEL="gemini-main", GOOGLE_API_KEY=KEY)
    return upstream


def test_it_is_adks_own_class():
    from google.adk.models import Gemini

    assert isinstance(build_model(), Gemini)


@pytest.mark.parametrize(
    ("missing", "words"), [("GOOGLE_API_KEY", "GOOGLE_CLOUD_PROJECT"), ("AGENT_MODEL", "model")]
)
def test_a_missing_setting_is_named(build, monkeypatch, missing, words):
    monkeypatch.delenv(missing)
    with pytest.raises(wirepin.SettingsError, match=f"{missing}.*{words}"):
        build()


async def test_it_records_unchecked_and_replays_with_no_key(build, google, monkeypatch):
    google.then(status(200, REPLY))
    with wirepin.use("gemini.yaml", mode="record") as tape:
        assert await ask(build(temperature=0.5)) == "Degraded."
    (sent,) = google.requests
    assert (dict(sent.headers)["x-goog-api-key"], sent.json["generationConfig"]["temperature"]) == (KEY, 0.5)
    assert tape.findings == [] and KEY not in Path("gemini.yaml").read_text()
    monkeypatch.delenv("GOOGLE_API_KEY")
    with wirepin.use("gemini.yaml"):
        assert await ask(build(temperature=0.5)) == "Degraded."


async def test_it_retries_and_fails_over(build, google):
    google.then(*[status(503, retry_after="0")] * 2, status(200, REPLY))
    assert await ask(build(retries=1, fallback="gemini-spare")) == "Degraded."
    asked = [request.parts.path.rpartition("/")[2].partition(":")[0] for request in google.requests]
    assert asked == ["gemini-main", "gemini-main", "gemini-spare"]


async def test_no_redirect_is_followed(build, google):
    google.then(status(307, location=f"{google.url}/elsewhere"))
    with pytest.raises(ModelError, match="HTTP 307"):
        await ask(build())
    assert len(google.requests) == 1


async def test_a_project_and_location_mean_vertex_and_a_replay_needs_no_credentials(
    build, google, shell, monkeypatch
):
    from google.oauth2.credentials import Credentials

    monkeypatch.delenv("GOOGLE_API_KEY")
    shell(GOOGLE_CLOUD_PROJECT="shop", GOOGLE_CLOUD_LOCATION="europe-west4")
    google.then(status(200, REPLY))
    with monkeypatch.context() as signed_in, wirepin.use("vertex.yaml", mode="record"):
        signed_in.setattr("google.auth.default", lambda *_, **__: (Credentials(KEY), "shop"))
        await ask(build())
    assert "/projects/shop/locations/europe-west4/" in google.requests[0].url
    with wirepin.use("vertex.yaml"):
        assert await ask(build()) == "Degraded."
