"""`wirepin check` and `wirepin.check`, on the reference recording and on damaged copies of it."""

import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

import wirepin
from tests.wire.redact.samples import API, GATEWAY_KEY, OPENAI_KEY, RANDOM, exchange
from wirepin.bundled import bundled
from wirepin.cassette import load, save
from wirepin.cli import main
from wirepin.report.check import FORMATS

REFERENCE = bundled("cassettes") / "ollama-0.24.0/smollm2-360m/tool_call.yaml"
CALL = re.compile(r'"arguments":"(?:[^"\\]|\\.)*"')


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path(".git").mkdir()
    Path("cassettes").mkdir()


def healthy(name="good.yaml"):
    Path("cassettes", name).write_bytes(REFERENCE.read_bytes())


def broken(name="bad.yaml", arguments='{"name":'):
    text = CALL.sub(lambda _: f'"arguments":{json.dumps(arguments)}', REFERENCE.read_text())
    Path("cassettes", name).write_text(text)


def check(*arguments, **options):
    return CliRunner().invoke(main, ["check", *arguments], catch_exceptions=False, **options)


def report(*arguments, **options):
    return json.loads(check(*arguments, "--format", "json", **options).stdout)


def test_a_healthy_recording_passes_in_one_line():
    healthy()
    result = check("cassettes")
    assert (result.exit_code, result.output) == (0, "0 errors, 0 warnings: 1 exchange checked in 1 file\n")


def test_broken_arguments_fail_with_the_line_that_holds_them():
    healthy()
    broken()
    assert check("cassettes").exit_code == 1
    document = report("cassettes")
    (finding,) = document["findings"]
    counts = {"files": 2, "exchanges": 2, "checked": 2, "errors": 1, "warnings": 0}
    assert document["summary"].items() >= counts.items()
    assert (
        finding.items()
        >= {
            "rule": "tool/arguments-json",
            "severity": "error",
            "side": "model",
            "file": "cassettes/bad.yaml",
            "exchange": 1,
            "pointer": "/response/output/0/arguments",
        }.items()
    )
    assert '"arguments"' in Path(finding["file"]).read_text().splitlines()[finding["line"] - 1]


def test_a_reply_is_read_from_standard_input():
    reply = load(REFERENCE).exchanges[0].response.body
    assert check("-", input=reply).exit_code == 0
    assert report("-", input=reply.replace(b'"input_tokens"', b'"prompt_tokens"'))["summary"]["errors"] == 1
    assert check("-", input=b"").exit_code == 2


def test_an_unreadable_file_is_named_and_the_rest_are_still_checked():
    broken()
    Path("cassettes/cut.yaml").write_bytes(REFERENCE.read_bytes()[:300])
    Path("cassettes/notes.md").write_text("Notes")
    result = check("cassettes", "gone.yaml")
    assert result.exit_code == 2
    assert "tool/arguments-json" in result.stdout
    assert "1 other file passed over; 2 files unreadable" in result.stdout
    assert re.fullmatch(r"error: cassettes/cut.yaml.*cut short.*\nerror: gone.yaml.*\n", result.stderr)


def test_a_run_that_checks_nothing_does_not_pass():
    assert (check("cassettes").exit_code, check("cassettes", "--allow-empty").exit_code) == (2, 0)
    save(Path("cassettes/tool.yaml"), [exchange(url=API)])
    result = check("cassettes")
    assert result.exit_code == 2
    assert "1 on other APIs not checked" in result.stdout
    assert "nothing was checked" in result.stderr


def test_a_rule_is_accepted_by_option_or_by_setting():
    broken()
    assert check("cassettes", "--accept", "tool/arguments-json").exit_code == 0
    typo = check("cassettes", "--accept", "tool/argument-json")
    assert (typo.exit_code, "did you mean 'tool/arguments-json'" in typo.stderr) == (2, True)
    Path("pyproject.toml").write_text('[tool.wirepin]\naccept = ["tool/arguments-json"]')
    assert check("cassettes").exit_code == 0


@pytest.mark.parametrize(
    ("setting", "rule"),
    [
        ('model = "qwen3"', "request/model-pinned"),
        ('route = "/openai/v1/responses"', "route/pinned"),
        ("token_budget = 10", "usage/over-budget"),
    ],
)
def test_the_projects_pins_apply(setting, rule):
    healthy()
    Path("pyproject.toml").write_text(f"[tool.wirepin]\n{setting}")
    assert [finding.rule for finding in wirepin.check("cassettes")] == [rule]


def test_a_strict_profile_finds_what_the_default_lets_pass():
    healthy()
    assert check("cassettes", "--profile", "openai").exit_code == 1


def test_a_team_goes_green_on_a_baseline_and_still_catches_what_is_new():
    broken("known [é].yaml")
    baseline = Path("baseline.toml")
    Path("pyproject.toml").write_text('[tool.wirepin]\nbaseline = "baseline.toml"')
    check("cassettes", "--write-baseline", "baseline.toml")
    unexplained = check("cassettes")
    assert (unexplained.exit_code, "needs `reason" in unexplained.stderr) == (2, True)

    baseline.write_text(
        baseline.read_text("utf-8").replace('reason = ""', 'reason = "A weak model"'), "utf-8"
    )
    green = check("cassettes")
    assert (green.exit_code, "1 finding in the baseline" in green.stdout) == (0, True)

    broken("new.yaml")
    assert [finding["file"] for finding in report("cassettes")["findings"]] == ["cassettes/new.yaml"]
    before = baseline.read_text("utf-8")
    check("cassettes", "--write-baseline", "baseline.toml")
    added = '\n[[accept]]\nrule = "tool/arguments-json"\nfile = "cassettes/new.yaml"\nreason = ""\n'
    assert baseline.read_text("utf-8") == before + added


@pytest.mark.parametrize("form", FORMATS)
def test_every_format_reports_a_stale_entry_and_an_unreadable_file(form):
    healthy("fixed.yaml")
    entry = '[[accept]]\nrule = "tool/arguments-json"\nfile = "cassettes/fixed.yaml"\nreason = "Was broken"'
    Path("known.toml").write_text(f"format = 1\n{entry}")
    result = check("cassettes", "--baseline", "known.toml", "--format", form)
    assert (result.exit_code, "tool/arguments-json" in result.stdout) == (0, True)
    assert "gone.yaml" in check("cassettes", "gone.yaml", "--format", form).output


@pytest.mark.parametrize("form", FORMATS)
def test_a_credential_is_reported_and_no_finding_prints_it(form):
    broken(arguments=f"{GATEWAY_KEY} {OPENAI_KEY}")
    text = Path("cassettes/bad.yaml").read_text()
    with_key = text.replace("    headers:\n", f"    headers:\n      api-key: ['{GATEWAY_KEY}']\n", 1)
    Path("cassettes/bad.yaml").write_text(with_key)
    result = check("cassettes", "--format", form)
    assert result.exit_code == 1
    assert "secret/credential" in result.stdout and "tool/arguments-json" in result.stdout
    assert RANDOM[:8] not in result.output


def test_a_key_on_every_request_of_another_api_is_one_error():
    save(Path("cassettes/tool.yaml"), [exchange(url=API, key=GATEWAY_KEY)] * 3)
    result = check("cassettes")
    assert result.exit_code == 1
    assert result.stdout.count("found a credential, here and in 2 later exchanges") == 1


def test_a_value_that_the_settings_name_is_looked_for(monkeypatch):
    healthy()
    monkeypatch.setenv("SERVICE", "checkout")
    Path("pyproject.toml").write_text('[tool.wirepin]\nsecrets = ["SERVICE"]')
    assert [finding.rule for finding in wirepin.check("cassettes")] == ["secret/credential"]


def test_hundreds_of_findings_stay_a_short_report():
    for number in range(200):
        broken(f"{number}.yaml", arguments=f'{{"n{number}":')
    short = check("cassettes").stdout
    assert "200 findings in 200 files" in short and "and 197 more" in short
    assert len(short.splitlines()) < 15
    assert check("cassettes", "--all").stdout.count("/response/output/0/arguments") == 200


def test_the_function_gives_findings_and_a_summary():
    healthy()
    assert not wirepin.check("cassettes")
    broken()
    result = wirepin.check(Path("cassettes/bad.yaml"), "cassettes/good.yaml")
    assert list(result) == result.findings == result.errors
    assert (result.summary.files, result.summary.errors) == (2, 1)
    assert "cassettes/bad.yaml:" in repr(result)
    assert not wirepin.check("cassettes", accept="tool/arguments-json")


@pytest.mark.parametrize("paths", [(), ("cassettes",), (REFERENCE, "gone.yaml")])
def test_the_function_never_takes_no_file_for_a_clean_one(paths):
    with pytest.raises(wirepin.CassetteError):
        wirepin.check(*paths)
