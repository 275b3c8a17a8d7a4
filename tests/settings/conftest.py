import pytest


@pytest.fixture
def project(tmp_path, monkeypatch):
    """Sets up a project to stand in: its `[tool.wirepin]`, its `.env`, and the shell's variables."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".git").mkdir()

    def make(table=None, dotenv=None, **shell):
        if table is not None:
            (tmp_path / "pyproject.toml").write_text(f"[tool.wirepin]\n{table}\n")
        if dotenv is not None:
            (tmp_path / ".env").write_text(dotenv)
        for name, value in shell.items():
            monkeypatch.setenv(name, value)
        return tmp_path

    return make
