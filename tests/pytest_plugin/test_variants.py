"""`--wirepin-variants` runs a test again on each legal respelling."""

import pytest

TESTS = """
import json
from wirepin.wire import sse

@pytest.fixture(scope="module")
def once():
    open("set-ups", "a").write("x")

def deltas(events):
    return "".join(event["delta"] for event in events if event["type"] == "response.output_text.delta")

@pytest.mark.wirepin
def test_naive(once):
    blocks = ask(stream=True).strip().split("\\n\\n")
    assert "checkout" in deltas(json.loads(block.split("data: ")[1]) for block in blocks)

class TestCareful:
    @pytest.mark.wirepin
    def test_it(self, once, tape, wire_snapshot):
        assert not hasattr(self, "used")
        self.used = True
        frames = sse.parse(ask(stream=True).encode())
        assert b"checkout" in b"".join(frame.data or b"" for frame in frames)
        assert tape == wire_snapshot

def test_unmarked():
    pass
"""


@pytest.mark.parametrize("how", [(), ("-n", "1")], ids=["alone", "xdist"])
def test_a_failure_names_its_variant_and_a_careful_client_passes_all(project, upstream, how):
    project.write(TESTS)
    project.go("--wirepin=record", "--snapshot-update", apart=True).assert_outcomes(passed=3)
    result = project.go("--wirepin-variants", *how, apart=True)
    outcomes = result.parseoutcomes()
    assert outcomes["failed"] >= 3
    assert outcomes["passed"] >= 12
    result.stdout.fnmatch_lines(["*_ test_naive with the variant crlf _*", "*run again on a variant"])
    assert "TestCareful.test_it with" not in result.stdout.str()
    assert ((project.path / "set-ups").read_text(), len(upstream.requests)) == ("xx", 2)


def test_a_test_that_fails_anyway_fails_once(project):
    project.write(
        "@pytest.mark.wirepin(script=[wirepin.say('hi')])\ndef test_it():\n    assert not ask(stream=True)"
    )
    project.go("--wirepin-variants", apart=True).assert_outcomes(failed=1)


def test_a_variant_can_be_left_out(project):
    project.write(
        "@pytest.mark.wirepin(script=[wirepin.say('hi')])\n"
        "def test_it():\n    assert 'retry:' not in ask(stream=True)"
    )
    assert project.go("--wirepin-variants").parseoutcomes()["failed"] == 1
    assert project.go("--wirepin-variants", "--wirepin-skip-variant=retry").ret == 0
    misspelt = project.go("--wirepin-variants", "--wirepin-skip-variant=retyr")
    assert misspelt.ret == pytest.ExitCode.USAGE_ERROR
    misspelt.stderr.fnmatch_lines(["*there is no variant 'retyr'; there are comments, retry, *"])
