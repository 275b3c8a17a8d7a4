"""Each report of a check, read back by a parser of its format, with a hostile model's text in it."""

import json
import re
from urllib.parse import unquote
from xml.etree import ElementTree

import click
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from wirepin.contract import RULES, Finding
from wirepin.report import markup
from wirepin.report.check import FORMATS, render
from wirepin.report.findings import CheckResult, FileResult
from wirepin.wire.text import printable

HOSTILE = (
    "]]></failure><script>alert(1)</script> | ![x](http://e.example/x) `a` **b** &amp; {0} 100%0A\x00\uffff"
    "\x1b]0;title\x07\x1b[2J\u202e\r\n::add-mask::x\n##[error]boom"
)
FILE = "cassettes/a, b: <c>|[é].yaml"
GFM = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def finding(rule="tool/arguments-json", message=HOSTILE):
    return Finding(
        rule, RULES[rule].severity, RULES[rule].side, message, 2, f"/response/{HOSTILE}", "Fix.", FILE, 7
    )


RESULT = CheckResult(
    (
        FileResult(FILE, 2, 2, (finding(), finding("usage/missing"))),
        FileResult("good.yaml", 1, 1),
        FileResult("other.yaml", 1, 0),
        FileResult("cut.yaml", unreadable="cut.yaml: the file is cut short"),
    )
)


@pytest.mark.parametrize("form", FORMATS)
def test_no_report_holds_a_control_character_from_the_model(form):
    lines = click.unstyle(render(RESULT, form)).split("\n")
    assert [printable(line) for line in lines] == lines
    assert not any(line.lstrip().startswith(("::add-mask", "##[")) for line in lines)


def test_the_terminal_report_holds_no_command_for_a_ci_runner():
    text = render(RESULT, "terminal")
    assert "boom" in text and "##[" not in text and "\x1b[2J" not in text


def test_json_gives_the_text_back_exactly():
    assert json.loads(render(RESULT, "json"))["findings"][0]["message"] == HOSTILE


def test_junit_has_a_case_a_file():
    suite = ElementTree.fromstring(render(RESULT, "junit").encode()).find("testsuite")
    outcomes = {case.get("name"): [child.tag for child in case] for case in suite.iter("testcase")}
    assert outcomes == {
        FILE: ["failure", "system-out"],
        "good.yaml": [],
        "other.yaml": ["skipped"],
        "cut.yaml": ["error"],
    }
    assert [suite.get(name) for name in ("tests", "failures", "errors", "skipped")] == ["4", "1", "1", "1"]
    assert "<script>alert(1)</script>" in suite.find("testcase/failure").text


def test_sarif_places_each_result_and_holds_no_link():
    (run,) = json.loads(render(RESULT, "sarif"))["runs"]
    rules = run["tool"]["driver"]["rules"]
    assert [(rules[each["ruleIndex"]]["id"], each["level"]) for each in run["results"]] == [
        ("tool/arguments-json", "error"),
        ("usage/missing", "warning"),
    ]
    place = run["results"][0]["locations"][0]["physicalLocation"]
    uri = place["artifactLocation"]["uri"]
    assert (unquote(uri), " " in uri, place["region"]) == (FILE, False, {"startLine": 7})
    assert r"!\[x\](http" in run["results"][0]["message"]["text"]
    assert run["invocations"][0]["executionSuccessful"] is False


def test_github_gets_one_command_a_finding():
    *commands, _ = render(RESULT, "github").split("\n")
    parsed = [re.fullmatch(r"::(\w+) (.*?)::(.*)", line).groups() for line in commands]
    assert [level for level, _, _ in parsed] == ["error", "error", "warning"]
    _, properties, text = parsed[1]
    assert {name: unquote(value) for name, value in (pair.split("=") for pair in properties.split(","))} == {
        "file": FILE,
        "line": "7",
        "title": "tool/arguments-json",
    }
    assert unquote(text).split("\n")[0] == printable(HOSTILE)


def test_markdown_shows_the_text_in_its_cell():
    cells = [token.children for token in GFM.parse(render(RESULT, "markdown")) if "script" in token.content]
    assert {child.type for cell in cells for child in cell} == {"text"}
    assert printable(HOSTILE) in [cell[0].content for cell in cells]


def test_markdown_of_thousands_of_findings_fits_a_comment():
    many = tuple(finding(rule, "word " * 40) for rule in RULES for _ in range(50))
    assert len(render(CheckResult((FileResult(FILE, 1, 1, many),)), "markdown")) < 65_536


@given(st.text("\\`*_[]()<>|~#!&-+=.:1a \n;") | st.text())
@example("1. item")
@example("    code")
@example("www.example.com and http://example.com")
def test_any_text_is_one_plain_paragraph_of_markdown(text):
    tokens = GFM.parse(markup.markdown(f"{text}x"))
    assert [token.type for token in tokens] == ["paragraph_open", "inline", "paragraph_close"]
    assert [(child.type, child.content.replace("@\u200b", "@")) for child in tokens[1].children] == [
        ("text", printable(f"{text}x").lstrip())
    ]


def test_markdown_mentions_nobody_and_leaves_names_readable():
    assert markup.markdown("@team get_service_status: ok.") == "@&#8203;team get_service_status: ok."


@given(st.text(st.characters() | st.sampled_from("<&\"'\ufffe\ud800")))
def test_any_text_is_well_formed_xml(text):
    element = ElementTree.fromstring(f'<a b="{markup.xml(text)}">{markup.xml(text)}</a>'.encode())
    assert (element.text or "") == element.get("b")
    assert element.get("b") == printable(text).replace("\ufffe", r"\ufffe").replace("\uffff", r"\uffff")
