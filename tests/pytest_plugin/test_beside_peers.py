"""One suite that uses wirepin and another recorder, as a project does while it moves over."""

import pytest

pytestmark = pytest.mark.peers
PEERS = {"pytest-recording": "no:cassetter", "cassetter": "no:recording"}

MIXED = """
@pytest.mark.vcr
def test_theirs_first():
    assert "one" in ask("one")

@pytest.mark.wirepin
def test_ours():
    assert "two" in ask("two")

@pytest.mark.vcr
def test_theirs_again():
    assert "three" in ask("three")

@pytest.mark.wirepin
def test_ours_again():
    assert "four" in ask("four")
"""
NAMES = """
@pytest.mark.{}
@pytest.mark.parametrize("question", ["plain", "Is qwen3:4b up/down?"])
class TestOps:
    def test_it(self, question):
        assert question in ask(question)
"""


@pytest.fixture(params=PEERS)
def beside(request, project):
    return lambda *arguments: project.go("-p", PEERS[request.param], *arguments, apart=True)


def test_each_records_and_replays_its_own_tests(project, beside, upstream):
    project.write(MIXED)
    beside("--wirepin=record", "--record-mode=all").assert_outcomes(passed=4)
    assert len(upstream.requests) == len(project.files()) == 4
    beside("--record-mode=none", "--wirepin-prune").assert_outcomes(passed=4)
    assert len(upstream.requests) == len(project.files()) == 4

    project.write(MIXED.replace('ask("four")', 'ask("four, changed")'))
    beside("--record-mode=none").assert_outcomes(passed=3, failed=1)
    assert len(upstream.requests) == 4


def test_changing_the_marker_is_the_whole_move(project, beside, upstream):
    project.write(NAMES.format("vcr"))
    beside("--record-mode=all").assert_outcomes(passed=2)
    project.write(NAMES.format("wirepin"))
    beside("--wirepin=missing").assert_outcomes(passed=2)
    assert len(upstream.requests) == len(project.files()) == 2


def test_pytest_recording_replays_our_file(project, upstream):
    test = '@pytest.mark.{}\ndef test_it():\n    assert "one" in ask("one")'
    project.write(test.format("wirepin"))
    project.go("-p", "no:cassetter", "--wirepin=record", apart=True).assert_outcomes(passed=1)
    project.write(test.format("vcr"))
    project.go("-p", "no:cassetter", "--block-network", apart=True).assert_outcomes(passed=1)
    assert len(upstream.requests) == 1
