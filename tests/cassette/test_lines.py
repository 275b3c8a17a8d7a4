import json

import pytest

from tests.cassette.samples import CONVERSATION, FOREIGN, REPLY, STREAM
from wirepin.cassette import dumps, load, loads, save

OURS = dumps(CONVERSATION).encode()
PRETTY = json.dumps(json.loads(REPLY), indent=2).encode()
LINES = (
    b'{"type":"response.created"}\n{"type":"response.completed"}\n\n{"type":"response.created"}\n\n{"n":2}\n'
)
FILES = {file.name: file.read_bytes() for file in FOREIGN.iterdir()} | {
    "ours": OURS,
    "windows": b"\xef\xbb\xbf" + OURS.replace(b"\n", b"\r\n"),
    "control": OURS.replace(b"resp_1", b"resp_\x7f"),
    "pretty": PRETTY,
    "stream": b": ping\n\n" + STREAM,
    "lines": LINES,
}


@pytest.mark.parametrize(
    ("name", "number", "pointer", "text"),
    [
        ("ours", 1, "/request/input/0/content", '"content": "Où'),
        ("ours", 1, "/request/input/7/missing", '"input": ['),
        ("ours", 1, "/response/output/0", '{"id":"resp_1"'),
        ("ours", 2, "/request/stream", '"stream": true'),
        ("ours", 2, "/response/events/0/type", 'data: {"type":"response.created"'),
        ("ours", 2, "/response/output/0", 'data: {"type":"response.completed"'),
        ("ours", 3, "/response/headers/vary", "vary:"),
        ("ours", 4, "/response", "response:"),
        ("control", 2, "/request/stream", '"stream": true'),
        ("windows", 2, "/response/events/1", 'data: {"type":"response.completed"'),
        ("vcrpy.yaml", 2, "/response/events/1", 'data: {\\"type\\":\\"response.completed'),
        ("vcrpy.json", 2, "/response/events/1", '"string": "event: response.created'),
        ("cassetter.yaml", 2, "/response/output/0/content/0/text", "text: Dégradé"),
        ("cassetter.toml", 3, "/response/events/1", "[interactions.response]"),
        ("pretty", 1, "/response/output/0/role", '"role": "assistant"'),
        ("stream", 1, "/response/events/1", 'data: {"type":"response.completed"'),
        ("lines", 2, "/response/events/1", '{"n":2}'),
    ],
)
def test_a_pointer_leads_to_its_line(name, number, pointer, text):
    line = loads(FILES[name], name).line(number, pointer)
    assert text in FILES[name].decode().split("\n")[line - 1]


def test_each_exchange_has_its_own_lines():
    starts = [number for number, line in enumerate(OURS.split(b"\n"), 1) if line == b"- request:"]
    assert [loads(OURS, "x").line(number, "/request") for number in range(1, 7)] == [*starts, None]


def test_a_file_that_has_gone_has_no_lines(tmp_path):
    save(tmp_path / "x.yaml", CONVERSATION)
    cassette = load(tmp_path / "x.yaml")
    assert load(tmp_path / "x.yaml").line(1, "/request") == 7
    (tmp_path / "x.yaml").unlink()
    assert cassette.line(1, "/request") is None
