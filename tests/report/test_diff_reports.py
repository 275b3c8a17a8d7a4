import html
import json
import os
import re
import shutil
import subprocess
from dataclasses import replace

import pytest
from markdown_it import MarkdownIt

from tests.compare.traffic import calls, real, says, turn
from wirepin.compare import compare
from wirepin.compare.review import Review
from wirepin.report.diff import FORMATS, render

HOSTILE = (
    "::error::</pre><script>x()</script><img src=x> "
    "\x1b[2J\u202e\n# h\n::error::| [a](http://a.example) `c` **b** "
)
KEY = "gateway-" + "0123456789abcdef"
# The report runs no script, so a page around it does the measuring.
MEASURE = """<iframe width="{width}" height="800" srcdoc="{page}" onload="
  const page = this.contentDocument, all = selector => [...page.querySelectorAll(selector)];
  all('details').forEach(each => each.open = true);
  const style = this.contentWindow.getComputedStyle(page.body), box = each => each.getBoundingClientRect();
  document.body.textContent = JSON.stringify({{
    headings: all('h1, h2').map(each => each.innerText),
    foreign: all('script, img, iframe, [src], [href]:not([href^=\\'#\\'], [href^=data])').length,
    overflow: page.documentElement.scrollWidth - page.documentElement.clientWidth,
    colours: [style.backgroundColor, style.color].map(each => Number(each.match(/\\d+/))),
    sides: all('.head').slice(0, 2).map(each => [box(each).left, box(each).top]),
    bars: all('figure:first-child .bars .bar').map(each => box(each).width),
    text: page.body.innerText,
  }})"></iframe>"""


def hostile():
    old = turn("q", says("Fine."), calls("status"))
    old = replace(old, request=replace(old.request, headers=(("authorization", f"Bearer {KEY}"),)))
    text = f"{HOSTILE}{KEY} {'x' * 500}"
    new = turn(
        text,
        says(text),
        calls(text, **{text: text}),
        url=f"http://h/v1/responses?{KEY}=1",
        **{text: 1, "more": 2},
    )
    return Review(HOSTILE, 1, [compare([old], [new], f"{HOSTILE}.yaml")])


@pytest.mark.parametrize("form", FORMATS)
def test_no_report_holds_a_key_or_a_control_character(form):
    report = re.sub(r"\x1b\[\d+m", "", render(hostile(), form))
    assert "REDACTED" in report
    assert KEY not in report
    assert all(line.replace("\t", "").isprintable() for line in report.split("\n"))
    assert not re.search(r"^\s*::", report, re.MULTILINE)


def test_model_text_stays_text_in_markdown():
    page = MarkdownIt("commonmark").enable("table").render(render(hostile(), "markdown"))
    tags = set(re.findall(r"<(\w+)", page))
    assert tags == {"h3", "p", "table", "thead", "tbody", "tr", "th", "td", "strong", "br", "del", "ins"}
    assert page.count("<tr>") == len(hostile().groups) + 1


def test_markdown_fits_a_pull_request_comment():
    def many(word):
        return [turn(f"q{n}", says(f"{word}{n} " * 100)) for n in range(120)]

    report = render(Review("title", 1, [compare(many("a"), many("b"), "f.yaml")]), "markdown")
    assert len(report) < 65_536
    assert "more changes" in report.splitlines()[-1]


@pytest.fixture
def look(tmp_path):
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not on PATH")

    def look(review, width, dark):
        outer = tmp_path / "outer.html"
        page = html.escape(render(review, "html"))
        outer.write_text("<meta charset=utf-8>" + MEASURE.format(width=width, page=page), encoding="utf-8")
        flags = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"]
        flags += ["--disable-background-networking", "--disable-component-update"]
        flags += [
            f"--user-data-dir={tmp_path / 'profile'}",
            f"--blink-settings=preferredColorScheme={int(not dark)}",
        ]
        flags += ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
        done = subprocess.run(
            [chromium, *flags, "--dump-dom", outer.as_uri()],
            capture_output=True,
            encoding="utf-8",
            check=True,
            timeout=120,
        )
        return json.loads(html.unescape(re.search("<body>(.*)</body>", done.stdout, re.DOTALL)[1]))

    return look


def test_the_page_in_a_browser(look):
    comparison = compare(real("text"), real("text", model="smollm2-135m"), "text.yaml")
    seen = look(Review("360M -> 135M", 1, [comparison]), 1200, dark=False)
    assert seen["headings"] == ["Breaking", "Changes", "Turns, side by side", "Tokens and latency"]
    (left, top), (right, other_top) = seen["sides"]
    assert right > left + 400 and top == other_top
    [pair] = comparison.turns
    ratio = pair.new.turn.usage.total_tokens / pair.old.turn.usage.total_tokens
    assert seen["bars"][1] / seen["bars"][0] == pytest.approx(ratio, rel=0.02)
    background, ink = seen["colours"]
    assert background > 200 and ink < 60
    assert seen["foreign"] == 0


def test_hostile_text_stays_text_on_a_phone_in_the_dark(look):
    seen = look(hostile(), 380, dark=True)
    assert "<script>x()</script>" in seen["text"]
    assert (seen["foreign"], seen["overflow"]) == (0, 0)
    background, ink = seen["colours"]
    assert background < 60 and ink > 200
