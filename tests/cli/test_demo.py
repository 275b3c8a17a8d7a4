from click.testing import CliRunner

from wirepin.cli import main
from wirepin.contract import Checker


def test_the_demo_shows_the_checker_catching_each_break(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pyproject.toml").write_text('[tool.wirepin]\nmodel = "mine"\nallow_chat = true\n')
    result = CliRunner().invoke(main, ["demo"])
    assert result.exit_code == 0, result.output
    assert 'get_service_status({"name":"checkout"})' in result.output
    assert result.output.count("breaks the contract") == 3


def test_the_demo_fails_when_the_checker_does(monkeypatch):
    monkeypatch.setattr(Checker, "check", lambda *_: [])
    result = CliRunner().invoke(main, ["demo"])
    assert result.exit_code == 1
    assert "Caught 1 of 3" in result.output
