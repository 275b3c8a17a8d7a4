import sys

import pytest

from wirepin.report import progress


@pytest.mark.parametrize(
    ("terminal", "patience", "drawn"), [(True, 0, True), (True, 600, False), (False, 0, False)]
)
def test_a_bar_shows_only_on_a_terminal_and_for_slow_work(capsys, monkeypatch, terminal, patience, drawn):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    monkeypatch.setattr(progress, "_PATIENCE_SECONDS", patience)
    monkeypatch.setenv("TERM", "xterm")
    assert list(progress.track(range(5), 5, "checking [a]")) == [0, 1, 2, 3, 4]
    out, err = capsys.readouterr()
    assert (out, "checking [a]" in err) == ("", drawn)
