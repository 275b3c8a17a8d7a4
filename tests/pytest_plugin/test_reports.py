"""What a run says, and what a failed test does to its snapshots."""

import pytest

from tests import fakes

SNAPPED = """
@pytest.mark.wirepin
@pytest.mark.parametrize("word", ["plain", "Odd/One"])
def test_it(tape, wire_snapshot, word):
    reply = httpx.post(URL + "/v1/responses", json={{"model": "m", "input": "{question}"}}).json()
    assert tape == wire_snapshot
    assert reply["output"] == wire_snapshot
    {last}
"""
RECORD = ("--wirepin=record", "--snapshot-update")


def snapshots(project):
    return {path.name: path.read_text() for path in project.path.rglob("*.wire")}


@pytest.fixture
def snapped(project, monkeypatch):
    monkeypatch.delenv("PYTEST_XDIST_WORKER", raising=False)  # or syrupy leaves unused snapshots to another
    project.write(SNAPPED.format(question="One?", last=""))
    project.go(*RECORD, apart=True).assert_outcomes(passed=2)
    assert len(snapshots(project)) == 4
    return snapshots(project)


@pytest.mark.parametrize("how", [(), ("-n", "1")], ids=["alone", "xdist"])
def test_a_failed_test_loses_no_snapshot(project, snapped, how):
    project.write(SNAPPED.format(question="Two?", last=""))
    result = project.go("--snapshot-update", *how, apart=True)
    result.assert_outcomes(failed=2)
    result.stdout.fnmatch_lines(["*--wirepin=record --snapshot-update", "tapes: 2 not passed"])
    assert snapshots(project) == snapped


def test_a_rejected_recording_updates_no_snapshot(project, snapped):
    project.write(SNAPPED.format(question="Two?", last="assert False"))
    project.go(*RECORD, apart=True).assert_outcomes(failed=2)
    assert snapshots(project) == snapped


def test_a_variant_neither_fails_nor_changes_a_parsed_snapshot(project, snapped):
    assert project.go("--wirepin-variants", "--snapshot-update", apart=True).ret == 0
    assert snapshots(project) == snapped


def test_a_first_recording_says_how_to_get_its_snapshots(project):
    project.write(SNAPPED.format(question="One?", last=""))
    result = project.go("--wirepin=record", apart=True)
    result.stdout.fnmatch_lines(["to record its snapshots too: pytest * --wirepin=record --snapshot-update"])


def test_a_secret_that_the_tape_saw_is_in_no_report(project, monkeypatch):
    monkeypatch.setenv("GEO_KEY", key := "g3o-" * 8)
    project.write("""
        import os

        @pytest.mark.wirepin
        def test_it():
            key = os.environ["GEO_KEY"]
            print("using", key)
            raise RuntimeError(httpx.get(f"{URL}/geo", params={"api_key": key}).url)
    """)
    result = project.go("--wirepin=record", "--junitxml=out.xml", "--log-level=INFO", "--showlocals")
    result.stdout.fnmatch_lines(["E*RuntimeError: *api_key=REDACTED", "using REDACTED"])
    assert key not in result.stdout.str() + (project.path / "out.xml").read_text()


def test_a_bad_option_is_one_line(project):
    project.write("@pytest.mark.wirepin(filter_headers=[])\ndef test_it(): ...")
    result = project.go()
    result.stdout.fnmatch_lines(["*ERROR at setup*", "the wirepin marker has no option*"], consecutive=True)


def test_a_value_that_turns_out_to_be_a_credential_leaves_the_snapshot(project, upstream):
    upstream.then(fakes.status(200, {"ticket": (ticket := "t1ck3t-" * 4)}))
    project.write("""
        def test_it(tape, wire_snapshot):
            ticket = httpx.get(f"{URL}/ticket").json()["ticket"]
            assert tape == wire_snapshot
            httpx.get(f"{URL}/status", headers={"authorization": f"Bearer {ticket}"})
    """)
    project.go(*RECORD, apart=True).assert_outcomes(passed=1)
    assert ticket not in str(snapshots(project))
    project.go(apart=True).assert_outcomes(passed=1)
