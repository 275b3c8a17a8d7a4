"""The five formats, on a sound server and on one whose refusals are full of markup."""

from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

from tests.probe.server import Refusal, Server, run

HOSTILE = "<script>x</script> | [a](b) \x1b[2J ]]>"


class Faulty(Server):
    def validate(self, body):
        if "tools" in body or "instructions" in body:
            raise Refusal(HOSTILE)


@pytest.fixture(autouse=True)
def two_probes(project, upstream):
    Server(upstream).probe(
        "--only", "tool_call", "--only", "instructions", "--only", "usage", "--out", "runs/sound"
    )
    Faulty(upstream).probe("--only", "tool_call", "--only", "instructions", "--out", "runs/faulty")


def report(form, *folders):
    return run(*(folders or ("runs/sound", "runs/faulty")), "--format", form).stdout


def test_the_terminal_lists_one_endpoint_with_rules_and_cost():
    lines = [" ".join(line.split()) for line in report("terminal", "runs/faulty").splitlines()]
    failed = lines.index("fail instructions instructions reach the model")
    assert lines[failed + 1].startswith("request/valid-refused: status 400")
    assert "in 3 calls; the cassettes are in runs/faulty" in lines[-2]
    assert lines[-1] == "1 pass, 1 fail, 1 unsupported"
    assert "\x1b" not in "".join(lines)


def test_the_terminal_sets_several_side_by_side():
    rows = [line.split() for line in report("terminal").splitlines()]
    assert ["instructions", "pass", "fail", "request/valid-refused"] in rows
    assert ["usage", "pass", "-"] in rows


def test_junit_has_a_suite_for_each_endpoint():
    sound, faulty = ElementTree.fromstring(report("junit"))
    assert [sound.get(name) for name in ("name", "tests", "failures")] == ["sound", "4", "0"]
    assert [faulty.get(name) for name in ("tests", "failures", "skipped")] == ["3", "1", "1"]
    failure = faulty.find("testcase[@name='instructions']/failure")
    assert failure.get("message") == "request/valid-refused"
    assert "<script>" in failure.text


def test_markdown_keeps_a_servers_words_as_text():
    text = report("markdown")
    assert "| `tool_call`: One function call | pass | unsupported |" in text
    assert "| `instructions` | **fail** | `request/valid-refused`: status 400" in text
    assert r"&lt;script&gt;x&lt;/script&gt; \| \[a\](b)" in text


def test_in_the_page_each_verdict_that_is_no_pass_leads_to_its_reason():
    tags, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.feed(page := report("html"))
    links = {attributes["href"] for tag, attributes in tags if tag == "a"}
    assert links == {"#endpoint-1", "#endpoint-2", "#tool_call-2", "#instructions-2"}
    assert links == {f"#{attributes['id']}" for _, attributes in tags if "id" in attributes}
    assert "script" not in [tag for tag, _ in tags]
    assert "1 of 2 endpoints failed" in page
