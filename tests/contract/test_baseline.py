import os
from dataclasses import replace
from pathlib import Path

import pytest

from wirepin.contract import RULES, Baseline
from wirepin.errors import SettingsError

RULE = "response/truncated"


def entry(file, rule=RULE):
    return f'\n[[accept]]\nrule = "{rule}"\nfile = "{file}"\nreason = "Ollama never says incomplete."\n'


def finding(file, rule=RULE):
    return replace(RULES[rule].finding(3, "/response", "whatever it says today"), file=str(file))


@pytest.fixture
def baseline(tmp_path):
    def load(*entries):
        (tmp_path / "baseline.toml").write_text("format = 1\n" + "".join(entries))
        return Baseline.load(tmp_path / "baseline.toml")

    return load


@pytest.mark.parametrize(
    ("pattern", "file", "covered"),
    [
        ("c/a.yaml", "c/a.yaml", True),
        ("./c/a.yaml", "c/a.yaml", True),
        ("c/a.yaml", "c/b.yaml", False),
        ("c/test[x-1].yaml", "c/test[x-1].yaml", True),
        ("c/*.yaml", "c/a.yaml", True),
        ("c/*.yaml", "c/d/a.yaml", False),
        ("c/**", "c/d/a.yaml", True),
        ("**/a.yaml", "a.yaml", True),
        ("../c/?.yaml", "../c/a.yaml", True),
    ],
)
def test_an_entry_names_files_from_the_baselines_own_folder(baseline, tmp_path, pattern, file, covered):
    assert baseline(entry(pattern)).covers(finding(tmp_path / file)) is covered


def test_an_entry_covers_its_rule_alone_from_any_working_directory(baseline, tmp_path, monkeypatch):
    accepted = baseline(entry("c/a.yaml"))
    (tmp_path / "c").mkdir()
    monkeypatch.chdir(tmp_path / "c")
    assert accepted.covers(finding("a.yaml"))
    assert not accepted.covers(finding("a.yaml", "tool/arguments-json"))


def test_an_entry_is_stale_once_all_its_cassettes_were_checked_and_it_covered_nothing(baseline, tmp_path):
    (tmp_path / "c").mkdir()
    a, b, readme = (tmp_path / "c" / name for name in ("a.yaml", "b.yaml", "README.md"))
    for path in (a, b, readme):
        path.touch()
    accepted = baseline(
        entry("c/a.yaml"), entry("c/b.yaml"), entry("c/**", "stream/shape"), entry("gone.yaml")
    )
    accepted.covers(finding(a))
    assert [each.file for each in accepted.stale([a])] == ["gone.yaml"]
    assert [each.file for each in accepted.stale([a, b])] == ["c/b.yaml", "c/**", "gone.yaml"]


def test_a_baseline_saved_on_windows_is_read(tmp_path):
    (tmp_path / "é.toml").write_text("format = 1\n" + entry("é.yaml"), encoding="utf-8-sig", newline="\r\n")
    assert Baseline.load(tmp_path / "é.toml").covers(finding(tmp_path / "é.yaml"))


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (None, "can't read"),
        ("", "empty"),
        ("format = 1\n" + entry("a")[:-9], "cut short"),
        ("format = 1\n<<<<<<< HEAD\n=======\n>>>>>>> main\n", "conflict"),
        ("version https://git-lfs.github.com/spec/v1\n", "LFS"),
        ("format = 2\n", "upgrade wirepin"),
        (entry("a"), "format = 1"),
        (
            'format = 1\n[[accept]]\nrule = "stream/shape"\nfile = "a"\nreason = " "\n',
            "entry 1 needs `reason",
        ),
        ("format = 1\n" + entry("a") + "line = 3\n", "unknown key 'line'"),
        ("format = 1\n" + entry("a").replace("accept", "accepted"), "unknown key 'accepted'"),
        ("format = 1\naccept = [1]\n", "under its own"),
        ("format = 1\n" + entry("a", "response/truncate"), "did you mean 'response/truncated'"),
    ],
)
def test_a_damaged_baseline_is_refused_with_its_name_and_the_cause(tmp_path, text, says):
    if text is not None:
        (tmp_path / "baseline.toml").write_text(text)
    with pytest.raises(SettingsError, match=rf"baseline\.toml.*{says}"):
        Baseline.load(tmp_path / "baseline.toml")


def test_the_frozen_baseline_of_format_1_means_what_it_did():
    folder = Path(__file__).parents[1] / "frozen"
    accepted = Baseline.load(folder / "baseline-1.toml")
    covered = {
        "response/truncated": "cassettes/test_limits[qwen3-4b].yaml",
        "stream/index-collision": "cassettes/ops/deep/loop_stream.yaml",
        "tool/choice-ignored": "../common/turn-2.yaml",
    }
    for rule in covered:
        for file in covered.values():
            assert accepted.covers(finding(folder / file, rule)) is (covered[rule] == file)
    assert accepted.entries[1].reason.endswith("index.\nVoilà: a reason may have several lines.")


def test_an_unchanged_file_is_parsed_once_and_each_load_keeps_its_own_count(baseline, tmp_path):
    first, second = baseline(entry("a.yaml")), baseline(entry("a.yaml"))
    assert first.entries is second.entries
    assert first.covers(finding(tmp_path / "a.yaml"))
    assert (first.stale([]), second.stale([])) == ([], list(second.entries))


def test_an_edit_is_seen_though_it_keeps_the_size_and_the_time(baseline):
    path = baseline(entry("a.yaml")).path
    before = path.stat()
    path.write_text(path.read_text().replace("a.yaml", "b.yaml"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert [each.file for each in Baseline.load(path).entries] == ["b.yaml"]
