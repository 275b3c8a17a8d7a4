"""The checkout example, changed as a user would change it. The whole run stays short enough to read."""

import glob
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
TEST = "examples/checkout/test_checkout.py::test_the_agent_reports_the_status"
CASSETTE = "cassettes/test_checkout/test_the_agent_reports_the_status.yaml"
NEW_PARAMETER = ("agent.py", "(name: str)", '(name: str, region: str = "eu")')
SWALLOWED = (
    "agent.py",
    "    return asyncio.run(last_words())",
    "    try:\n        return asyncio.run(last_words())\n    except Exception:\n        return 'degraded'",
)
README = (ROOT / "README.md").read_text(encoding="utf-8")
SHOWN = glob.escape(README.split("```text\n")[1].split("```")[0]).splitlines()
CHANGES = {
    "tool-parameter": ([NEW_PARAMETER], SHOWN),
    "swallowed": ([NEW_PARAMETER, SWALLOWED], [f"{SHOWN[0]} (the app caught this error)", *SHOWN[1:]]),
    "broken-arguments": (
        [(CASSETTE, r'"arguments":"{\"name\":\"checkout\"}"', r'"arguments":"{\"name\":"')],
        ["exchange 1 of *.yaml:* breaks the contract", "  tool/arguments-json *"],
    ),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_fails_offline_in_a_few_lines(pytester, change):
    edits, expected = CHANGES[change]
    app = shutil.copytree(ROOT / "examples/checkout", pytester.path / "examples/checkout")
    pytester.makeini("[pytest]\nasyncio_default_fixture_loop_scope = function")
    for name, old, new in edits:
        text = (app / name).read_text(encoding="utf-8")
        assert old in text
        (app / name).write_text(text.replace(old, new), encoding="utf-8")
    result = pytester.runpytest_subprocess(TEST)
    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines(expected, consecutive=True)
    assert len(result.outlines + result.errlines) <= 40
