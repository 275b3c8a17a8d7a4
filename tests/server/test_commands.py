import os
import shlex
import signal
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests import fakes
from tests.fakes import asking
from tests.server.processes import ASK, started
from wirepin import cassette
from wirepin.cli import main
from wirepin.wire import Exchange, Request, Response

KEY = "my-own-" + "k3y" * 6


def wirepin(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def questions(path):
    return [each.request.json["input"] for each in cassette.load(path).exchanges]


@pytest.fixture
def good(upstream):
    result = wirepin("record", "ops/c.yaml", "--upstream", upstream.base_url, "--", *ASK, "one", "two")
    assert result.exit_code == 0, result.output
    return Path("ops/c.yaml")


def test_serve_with_a_command_is_a_whole_ci_step(good, upstream, capfd):
    capfd.readouterr()
    assert wirepin("serve", "ops", "--", *ASK, "one", "two").exit_code == 0
    assert "You asked: two" in capfd.readouterr().out
    assert len(upstream.requests) == 2


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ([*ASK, "one", "three"], "to accept: wirepin record ops/c.yaml --upstream BASE_URL -- COMMAND"),
        ([*ASK, "one"], "never played"),
        ([*ASK, "one", "two", "two"], "extra call"),
        (["sh", "-c", "exit 3"], "sh failed with exit status 3"),
    ],
)
def test_serve_fails_for_a_swallowed_miss_an_unplayed_recording_or_a_failed_command(good, command, said):
    result = wirepin("serve", good, "--", *command)
    assert result.exit_code == 1
    assert said in result.stderr


def test_repeat_plays_a_recording_often_or_never(good):
    assert wirepin("serve", good, "--repeat", "--", *ASK, "one", "one", "one").exit_code == 0


def test_a_script_file_is_served_with_an_injected_fault(capfd):
    Path("s.yaml").write_text("script:\n- say: It is degraded.\n")
    assert (
        wirepin("serve", "s.yaml", "--inject", "1:server_error,status=503", "--", *ASK, "a", "a").exit_code
        == 0
    )
    out = capfd.readouterr().out
    assert out.index("HTTP/1.1 503") < out.index("It is degraded.")


def test_a_failed_command_leaves_the_cassette_and_its_recording_is_kept_aside(good, upstream):
    failing = f"{shlex.join(ASK)} new; exit 1"
    result = wirepin("record", good, "--upstream", upstream.base_url, "--", "sh", "-c", failing)
    assert (result.exit_code, questions(good), questions(f"{good}.rejected")) == (1, ["one", "two"], ["new"])
    assert "kept aside" in result.stderr


def test_a_swallowed_500_leaves_the_cassette_and_the_option_to_accept_it_works(good, upstream):
    upstream.then(fakes.status(500), fakes.status(500))
    result = wirepin("record", good, "--upstream", upstream.base_url, "--", *ASK, "new")
    assert (result.exit_code, questions(good)) == (1, ["one", "two"])
    assert "add --expect-errors" in result.stderr
    wirepin("record", good, "--upstream", upstream.base_url, "--expect-errors", "--", *ASK, "new")
    assert questions(good) == ["new"]


def test_a_command_that_calls_nothing_leaves_the_cassette(good, upstream):
    assert wirepin("record", good, "--upstream", upstream.base_url, "--", "true").exit_code != 0
    assert questions(good) == ["one", "two"]


@pytest.mark.parametrize(
    ("beside", "named", "sent"), [(False, False, False), (True, False, True), (False, True, True)]
)
def test_the_shells_key_goes_only_to_its_own_base_url_unless_named(
    upstream, monkeypatch, beside, named, sent
):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("OPENAI_BASE_URL", upstream.base_url if beside else f"{upstream.url}/other/v1")
    option = ["--api-key-env", "OPENAI_API_KEY"] if named else []
    result = wirepin("record", "c.yaml", "--upstream", upstream.base_url, *option, "--", *ASK, "hi")
    assert (KEY in dict(upstream.requests[0].headers)["authorization"]) is sent
    assert ("--api-key-env" in result.stderr) is not sent
    assert KEY not in result.output + Path("c.yaml").read_text()


def test_the_command_reaches_the_server_past_a_proxy_and_an_older_variable(
    good, upstream, monkeypatch, capfd
):
    for name in ("http_proxy", "OPENAI_API_BASE"):
        monkeypatch.setenv(name, upstream.url)
    monkeypatch.setenv("no_proxy", "intranet")
    capfd.readouterr()
    show = 'test "$OPENAI_API_BASE" = "$OPENAI_BASE_URL" && echo $no_proxy'
    assert wirepin("serve", good, "--repeat", "--", "sh", "-c", show).exit_code == 0
    assert capfd.readouterr().out == "intranet,127.0.0.1\n"


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_a_recording_cleanly_and_keeps_it(http, upstream, number):
    with started("record", "c.yaml", "--upstream", upstream.base_url) as (process, url):
        http.post(f"{url}/responses", json=asking("hi"))
        process.send_signal(number)
        assert process.wait(30) == 0
        assert process.stderr.read().endswith("c.yaml: new: 1 exchange\n")
    assert questions("c.yaml") == ["hi"]


def test_a_signal_ends_the_command_and_all_it_started_and_leaves_the_cassette(good, upstream):
    script = f"trap 'exit 0' TERM; {shlex.join(ASK)} new >{os.devnull}; sleep 600 & echo asked; wait"
    with started("record", good, "--upstream", upstream.base_url, "--", "sh", "-c", script) as (process, _):
        process.terminate()
        _, said = process.communicate(timeout=30)  # `sleep` would hold the pipes open
    assert (process.returncode, questions(good), questions(f"{good}.rejected")) == (
        1,
        ["one", "two"],
        ["new"],
    )
    assert "interrupted by SIGTERM" in said


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("serve nothing.yaml", "there is no cassette at nothing.yaml"),
        ("serve empty", "there is no cassette at empty"),
        ("serve s.yaml empty", "served alone"),
        ("serve s.yaml --", "no command follows"),
        ("serve s.yaml -- no-such-program", "can't run no-such-program"),
        ("serve s.yaml --inject 1:explode", "rate_limit"),
        ("serve s.yaml --inject 1:cut,after=1", "after_events"),
        ("record c.yaml --upstream localhost:11434", "http or https URL"),
        ("record c.yaml --upstream http://models.test/v1?key=1", "has a query"),
        ("record s.yaml/c.yaml --upstream http://models.test/v1", "can't be written"),
        ("record c.yaml --upstream http://models.test/v1 --api-key-env UNSET", "UNSET is not set"),
    ],
)
def test_bad_input_is_explained(arguments, said):
    Path("empty").mkdir()
    Path("s.yaml").write_text("script:\n- say: Hello.\n")
    result = wirepin(*arguments.split())
    assert result.exit_code == 2
    assert said in result.stderr


def test_a_first_recording_of_nothing_is_an_error(upstream):
    result = wirepin("record", "c.yaml", "--upstream", upstream.base_url, "--", "true")
    assert (result.exit_code, Path("c.yaml").exists()) == (1, False)
    assert "nothing was recorded" in result.output


def test_a_tools_call_to_another_host_is_not_owed_to_the_server(good):
    tool = Exchange(Request("GET", "https://status.example/checkout"), Response(200))
    cassette.save(good, [*cassette.load(good).exchanges, tool])
    assert wirepin("serve", good, "--", *ASK, "one", "two").exit_code == 0
