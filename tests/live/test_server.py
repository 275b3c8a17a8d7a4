"""Real clients record real Ollama through the proxy, and replay once the way to it is gone."""

import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import httpx
import pytest

import wirepin
from tests.server.processes import run
from wirepin import cassette
from wirepin.wire import Exchange

pytestmark = pytest.mark.live

CURL = """
for stream in false true; do
  curl -sSN --fail-with-body "$OPENAI_BASE_URL/responses" -H "Authorization: Bearer $OPENAI_API_KEY" \
    --json "${1%\\}}, \\"stream\\": $stream}" || exit 1
done
"""
PYTHON = """
import json, sys, openai
client, body = openai.OpenAI(), json.loads(sys.argv[1])
reply = client.responses.create(**body)
print(reply.id, reply.output_text)
for event in client.responses.create(**body, stream=True):
    print(event.type, getattr(event, "delta", ""))
"""
NODE = """
import OpenAI from "openai";
const client = new OpenAI(), body = JSON.parse(process.argv[1]);
const reply = await client.responses.create(body);
console.log(reply.id, reply.output_text);
for await (const event of await client.responses.create({ ...body, stream: true }))
  console.log(event.type, event.delta ?? "");
"""
CLIENTS = {
    "curl": ["sh", "-c", CURL, "sh"],
    "python": [sys.executable, "-c", PYTHON],
    "node": ["node", "--input-type=module", "-e", NODE],
}


@pytest.fixture(autouse=True)
def own_project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def question(endpoint, text="What is the capital of France? Answer in one short sentence."):
    return {"model": endpoint.model, "input": text, "temperature": 0, "max_output_tokens": 64}


@pytest.mark.parametrize("client", CLIENTS)
def test_a_client_records_and_replays_buffered_and_streamed(ollama, client):
    if client == "node":
        subprocess.run(
            ["npm", "install", "--silent", "--ignore-scripts", "--prefix", ".", "openai@6"], check=True
        )
    command = ["--", *CLIENTS[client], json.dumps(question(ollama))]
    live = run("record", "c.yaml", "--upstream", ollama.base_url, *command)
    assert live.returncode == 0, live.stderr
    assert "Paris" in live.stdout
    assert "response.completed" in live.stdout
    # Other tests need Ollama, so it is the cassette that forgets where Ollama is.
    exchanges = cassette.load("c.yaml").exchanges
    assert [each.response.is_stream for each in exchanges] == [False, True]
    nowhere = "http://127.0.0.1:0/v1/responses"
    cassette.save(
        "c.yaml", [Exchange(replace(each.request, url=nowhere), each.response) for each in exchanges]
    )

    replayed = run("serve", "c.yaml", *command)
    assert (replayed.returncode, replayed.stdout) == (0, live.stdout), replayed.stderr  # the same random ids
    changed = run("serve", "c.yaml", *command[:-1], json.dumps(question(ollama, "And of Spain?")))
    assert changed.returncode == 1
    assert "And of Spain?" in changed.stderr


def test_a_recording_of_ollama_replays_with_the_base_url_moved_to_the_gateway(ollama, litellm):
    body = json.dumps(question(ollama))
    assert (
        run("record", "c.yaml", "--upstream", ollama.base_url, "--", *CLIENTS["curl"], body).returncode == 0
    )
    with wirepin.use("c.yaml") as tape:
        for stream, recorded in zip((False, True), tape.recorded, strict=True):
            moved = httpx.post(f"{litellm.base_url}/responses", json=question(ollama) | {"stream": stream})
            assert moved.content == recorded.response.body


def test_a_gateway_with_a_prefix_a_key_and_gzip_records_and_replays(nginx, monkeypatch):
    monkeypatch.setenv("GATEWAY_KEY", nginx.api_key)
    command = ["--", *CLIENTS["python"], json.dumps(question(nginx))]
    live = run("record", "c.yaml", "--upstream", nginx.base_url, "--api-key-env", "GATEWAY_KEY", *command)
    assert live.returncode == 0, live.stderr
    assert "Paris" in Path("c.yaml").read_text()
    assert run("serve", "c.yaml", *command).stdout == live.stdout
