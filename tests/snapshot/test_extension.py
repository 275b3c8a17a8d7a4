"""A user's small project, run by pytest."""

import shutil

import httpx  # noqa: F401
import pytest

# An in-process run forgets the modules that it was first to import, and the next would get second copies.
import wirepin.pytest_plugin.reporting
import wirepin.scripted
import wirepin.snapshot  # noqa: F401

PROJECT = """
import httpx, pytest, wirepin

def ask(answer="It is up.", name="checkout"):
    tools = [{"type": "function", "name": "status", "parameters": {"type": "object"}}]
    with wirepin.script(wirepin.call("status", name=name), wirepin.say(answer)) as tape:
        for question in ("One?", "Two?"):
            body = {"model": "m", "input": question, "tools": tools}
            httpx.post("http://127.0.0.1:11434/v1/responses", json=body)
    return tape
"""
ODD_NAMES = """
ODD = ["a/b", "ab", "a:b", "Paris", "paris", "x" * 300 + "1", "x" * 300 + "2", "..", "<con>"]

@pytest.mark.parametrize("word", [pytest.param(word, id=word) for word in ODD])
def test_odd(word, wire_snapshot):
    assert word == wire_snapshot
    assert word * 2 == wire_snapshot
    assert word * 3 == wire_snapshot(name=word)

class TestCafé:
    def test_巴黎(self, wire_snapshot):
        assert 1 == wire_snapshot
"""


@pytest.fixture
def run(pytester, monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    # syrupy would take the inner run for a worker of the outer one, and leave unused snapshots to that.
    monkeypatch.delenv("PYTEST_XDIST_WORKER", raising=False)
    monkeypatch.delenv("PYTEST_XDIST_WORKER_COUNT", raising=False)

    def run(tests, *options, fresh=False):
        pytester.makepyfile(test_app=PROJECT + tests)
        shutil.rmtree(pytester.path / "__pycache__", ignore_errors=True)  # stale within a second on pytest 8
        runner = pytester.runpytest_subprocess if fresh else pytester.runpytest_inprocess
        warnings = ("-W", "error::UserWarning", "-W", "ignore::pytest.PytestAssertRewriteWarning")
        return runner("-p", "syrupy", "-p", "wirepin", *warnings, *options)

    return run


def files(pytester):
    return sorted(path.name for path in (pytester.path / "__snapshots__").rglob("*") if path.is_file())


def test_update_pass_and_fail_with_a_short_diff(run):
    test = "def test_it(wire_snapshot):\n    assert ask({}) == wire_snapshot\n"
    run(test.format("")).stdout.fnmatch_lines(["*does not exist*"])
    run(test.format(""), "--snapshot-update").assert_outcomes(passed=1)
    assert run(test.format("")).ret == 0
    failed = run(test.format("'It is on.'"), "-vv")
    failed.stdout.fnmatch_lines(["E*- *assistant: It is up.", "E*+ *assistant: It is on."])


def test_a_level_holds_for_one_assertion(run, pytester):
    test = """
def test_it(wire_snapshot):
    assert ask({}) == wire_snapshot(level='calls')
    assert ask({}) == wire_snapshot
"""
    run(test.format("", ""), "--snapshot-update")
    assert files(pytester) == ["test_it.1.wire", "test_it.wire"]
    assert run(test.format("'Other words.'", "")).ret == 0
    run(test.format("name='search'", "")).assert_outcomes(failed=1)
    run(test.format("", "'Other words.'")).assert_outcomes(failed=1)
    run(test.format("", "").replace("'calls'", "'call'")).stdout.fnmatch_lines(
        ["*choose from shape, calls, full"]
    )


def test_a_checkout_with_crlf_and_a_bom_still_matches(run, pytester):
    test = "def test_it(wire_snapshot):\n    assert ask('a\\r\\nb \\nc') == wire_snapshot\n"
    run(test, "--snapshot-update")
    [file] = pytester.path.rglob("*.wire")
    file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))
    assert run(test).ret == 0
    file.write_bytes(b"\xff\xfe")
    run(test).assert_outcomes(failed=1)
    assert run(test, "--snapshot-update").ret == 0


def test_an_unused_snapshot_fails_the_run_and_update_deletes_only_it(run, pytester):
    kept = """
from syrupy.extensions.json import JSONSnapshotExtension
def test_kept(wire_snapshot, snapshot):
    assert 1 == wire_snapshot(level=None)
    assert 2 == snapshot
    assert 3 == snapshot.use_extension(JSONSnapshotExtension)
"""
    run(
        kept + "def test_gone(wire_snapshot):\n    assert ask() == wire_snapshot('shape')\n",
        "--snapshot-update",
    )
    stale = run(kept)
    assert stale.ret == 1
    stale.stdout.fnmatch_lines(["*1 snapshot unused*"])
    run(kept, "--snapshot-update")
    assert files(pytester) == ["test_app.ambr", "test_kept.json", "test_kept.wire"]


def test_odd_names_get_a_portable_file_each_which_no_partial_run_deletes(run, pytester):
    assert run(ODD_NAMES, "--snapshot-update").ret == 0
    names = files(pytester)
    assert len({name.lower() for name in names}) == 28
    assert all(len(name.encode()) < 140 and not set(name) & set('/\\:<>"|?*') for name in names)
    for part in (
        ["test_app.py::test_odd[a/b]"],
        ["-k", "Paris"],
        ["--deselect", "test_app.py::test_odd[a:b]"],
    ):
        assert run(ODD_NAMES, "--snapshot-update", *part).ret == 0
        assert files(pytester) == names
    skipped = ODD_NAMES.replace("def test_odd", "@pytest.mark.skip\ndef test_odd")
    assert run(skipped, "--snapshot-update").ret == 0
    assert files(pytester) == names


def test_xdist_writes_finds_and_deletes(run, pytester):
    assert run(ODD_NAMES, "--snapshot-update", "-pxdist", "-n2", fresh=True).ret == 0
    fewer = run(ODD_NAMES.replace('"a/b", ', ""), "--snapshot-update", "-pxdist", "-n2", fresh=True)
    fewer.stdout.fnmatch_lines(["*25 snapshots passed*3 unused snapshots deleted*"])
    assert len(files(pytester)) == 25
