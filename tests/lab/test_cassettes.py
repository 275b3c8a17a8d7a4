"""The shipped recordings: complete, within the contract but for known faults, and readable by stock vcrpy."""

import json

import pytest
import requests
import vcr
from click.testing import CliRunner

from lab.endpoints import ENDPOINTS
from lab.record import SCENARIOS
from lab.state import REPOSITORY
from wirepin import cassette
from wirepin.cli import main

CASSETTES = REPOSITORY / "cassettes"
FILES = sorted(CASSETTES.rglob("*.yaml"))


def test_every_endpoint_has_every_scenario_as_the_script_sends_it():
    endpoints = [endpoint for name, endpoint in ENDPOINTS.items() if name != "ollama_large"]
    expected = {
        CASSETTES / endpoint.name / f"{name}.yaml": {"model": endpoint.model, **body}
        for endpoint in endpoints
        for name, body in SCENARIOS.items()
    }
    assert {path: cassette.load(path).exchanges[0].request.json for path in FILES} == expected


def test_check_is_clean_and_no_entry_of_the_baseline_is_stale(monkeypatch):
    monkeypatch.chdir(REPOSITORY)
    result = CliRunner().invoke(main, ["check", "cassettes"])
    assert result.output.startswith("0 errors, 0 warnings"), result.output
    assert result.exit_code == 0


def test_without_the_baseline_the_known_faults_are_errors(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(main, ["check", str(CASSETTES), "--format", "json"])
    errors = {
        found["rule"] for found in json.loads(result.stdout)["findings"] if found["severity"] == "error"
    }
    assert (result.exit_code, errors) == (1, {"stream/shape", "response/format-ignored"})


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.relative_to(CASSETTES).as_posix())
def test_stock_vcrpy_replays_it(path):
    with vcr.use_cassette(str(path), record_mode="none", match_on=["method", "uri", "body"]) as stock:
        for exchange in cassette.load(path).exchanges:
            reply = requests.post(exchange.request.url, json=exchange.request.json)
            assert (reply.status_code, reply.content) == (exchange.response.status, exchange.response.body)
        assert stock.all_played
