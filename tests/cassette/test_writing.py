import json
import subprocess
import sys
from datetime import date
from pathlib import Path
from random import Random

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.cassette.samples import CONVERSATION, REPLY, URL, bodies, exchange, json_values, mutated, texts
from wirepin.cassette import dumps, load, loads, save
from wirepin.cassette.slicing import sliced
from wirepin.wire import Exchange, Request, Response

FROZEN = Path(__file__).parents[1] / "frozen" / "cassette-1.yaml"


def by_yaml(data):
    """A comment is enough to send a file to the YAML parser."""
    return list(loads(b"# edited\n" + data.removeprefix(b"\xef\xbb\xbf"), "x.yaml").exchanges)


def test_a_saved_conversation_loads_equal_with_its_failures_timing_and_binary(tmp_path):
    save(tmp_path / "new" / "é.yaml", CONVERSATION)
    cassette = load(tmp_path / "new" / "é.yaml")
    assert cassette.exchanges == CONVERSATION
    assert cassette.native


def test_a_file_of_format_1_still_opens_by_both_readers():
    assert sliced(FROZEN.read_bytes()) == by_yaml(FROZEN.read_bytes()) == list(CONVERSATION)


def test_a_test_that_made_no_calls_has_a_cassette_too():
    assert loads(dumps([]).encode(), "x").exchanges == ()


def test_the_head_names_server_model_and_date_and_bodies_are_blocks():
    headers = (("server", "nginx/1.22"),)
    text = dumps([exchange(url="http://me:pw@gateway/v1/responses", headers=headers)])
    about = yaml.safe_load(text)["wirepin"]
    assert abs(date.fromisoformat(about.pop("date")) - date.today()).days <= 1
    assert about == {"format": 1, "server": "gateway (nginx/1.22)", "model": "m"}
    assert text.startswith("wirepin:\n")
    assert text.endswith(f"string: |-\n        {REPLY.decode()}\nversion: 1\n")
    assert 'server: "ollama 0.24.0"' in dumps(CONVERSATION, server="ollama 0.24.0")


def test_a_request_is_indented_and_nothing_else_about_it_changes():
    sent = b'{"z":1.10,"a":[123456789012345678901234567890,1e400,-0.0],"z":"\\u00e9"}'
    request = Request("POST", URL, (("content-length", str(len(sent))),), sent)
    (kept,) = loads(dumps([Exchange(request, Response(200))]).encode(), "x").exchanges
    assert kept.request.body.startswith(b'{\n  "z": 1.10,\n')
    assert b"".join(kept.request.body.split()) == sent
    assert kept.request.headers == ()


@settings(max_examples=400)
@given(body=bodies, text=texts)
def test_any_text_and_bytes_come_back_exactly_from_every_reader(body, text):
    headers = ((text.lower(), text), ("x-value", text), ("x-value", ""))
    sent = Exchange(Request("POST", URL, headers, b"=" + body), Response(200, headers, body, text))
    data = dumps([sent, sent]).encode()
    trimmed = b"\n".join(line.rstrip(b" \t") for line in data.split(b"\n"))
    for copy in (data, trimmed, b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n")):
        assert list(loads(copy, "x").exchanges) == [sent, sent]
    assert by_yaml(data.replace(b"\n", b"\r\n")) == [sent, sent]
    stock = yaml.load(data, yaml.CSafeLoader)["interactions"][0]["response"]["body"]["string"]
    assert (stock if isinstance(stock, bytes) else stock.encode()) == body


@given(body=bodies)
def test_no_body_costs_a_file_its_quick_reading(body):
    assert sliced(dumps([exchange(body)]).encode()) == [exchange(body)]


@given(value=json_values)
def test_any_json_request_keeps_its_value_and_key_order(value):
    (kept,) = loads(dumps([exchange(question=value)]).encode(), "x").exchanges
    assert json.dumps(kept.request.json) == json.dumps(value)


@settings(max_examples=150)
@given(body=bodies, seed=st.integers())
def test_whatever_edit_the_quick_reader_takes_it_reads_as_yaml_does(body, seed):
    random, original = Random(seed), dumps([exchange(body), *CONVERSATION[1:]]).encode()
    for _ in range(40):
        data = mutated(original, random)
        # YAML refuses these characters, and the quick reader does not look for them.
        if not yaml.reader.Reader.NON_PRINTABLE.search(data.decode(errors="ignore")):
            quick = sliced(data)
            assert quick is None or quick == by_yaml(data)


@pytest.mark.parametrize("style", [{}, {"indent": 4, "width": 30}, {"default_flow_style": True}])
def test_a_reformatted_file_holds_the_same_exchanges(style):
    text = yaml.safe_dump(yaml.safe_load(dumps(CONVERSATION)), **style)
    assert loads(text.encode(), "x").exchanges == CONVERSATION


def test_a_length_left_stale_by_an_edit_is_dropped():
    text = dumps([exchange()]).replace("    headers:\n", '    headers:\n      content-length: ["3"]\n')
    assert loads(text.encode(), "x").exchanges == (exchange(),)


def test_opening_our_own_file_imports_no_yaml_library():
    code = (
        "import sys, wirepin.cassette as c; c.load(sys.argv[1]); print({'yaml', 'ryaml'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code, FROZEN], text=True).strip() == "set()"
