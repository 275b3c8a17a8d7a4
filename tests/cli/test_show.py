import json

from click.testing import CliRunner
from hypothesis import given

from tests.cassette.samples import CONVERSATION, REPLY, STREAM, exchange, json_values
from wirepin.cassette import dumps
from wirepin.cli import main
from wirepin.report.conversation import conversation
from wirepin.wire import Failure, Timing

TOOL = {"type": "function", "name": "get_status", "parameters": {"properties": {"name": {}}}}
CALL = {"type": "function_call", "call_id": "c", "name": "get_status", "arguments": '{"name": "checkout"}'}
USER = {"role": "user", "content": "Status?"}


def show(*exchanges, options=()):
    result = CliRunner().invoke(main, ["show", "-", *options], input=dumps(exchanges).encode())
    assert result.exit_code == 0, result.output
    return result.output


def test_a_tool_loop_reads_as_one_conversation():
    reply = {"status": "completed", "output": [CALL], "usage": {"input_tokens": 1200, "output_tokens": 7}}
    history = [USER, CALL, {"type": "function_call_output", "call_id": "c", "output": "degraded"}]
    first = {"model": "m", "tools": [TOOL], "input": [USER]}
    assert show(
        exchange(json.dumps(reply).encode(), first, timing=Timing(1, 40)),
        exchange(STREAM, {**first, "input": history}),
        *CONVERSATION[2:4],
    ).splitlines() == [
        "-: 4 exchanges",
        "",
        "1. POST /v1/responses  m  200 OK  40 ms",
        "   tools        get_status(name)",
        "   user         Status?",
        '   call         get_status({"name":"checkout"})',
        "   tokens       1,200 in, 7 out",
        "",
        "2. POST /v1/responses  m  200 OK  2 events streamed",
        "                (3 as above)",
        "   result       degraded",
        "   assistant    Dégradé 😀",
        "",
        "3. GET 127.0.0.1:8000/logo.png  200 OK",
        "   received     (6 bytes, not text)",
        "",
        "4. POST /v1/responses  m  no reply  refused",
        "   user         Où est checkout? 😀",
    ]


def test_errors_and_cut_streams_show_what_arrived():
    cut = b'data: {"type":"response.output_text.delta","delta":"It is"}\n\ndata: {"ty'
    output = show(
        exchange(b'{"error":{"message":"no model"}}', status=404), exchange(cut, failure=Failure.CUT)
    )
    for line in ("error        no model", "unfinished   It is", "unreadable   1 event, not JSON"):
        assert line in output


def test_a_credential_is_not_printed():
    key = "sk-" + "proj-" + "aB3dE6gH9jK2mN5pQ8sT1vW4yZ7" * 2
    assert "my key is REDACTED" in show(exchange(question={"input": f"my key is {key}"}))


def test_model_text_can_not_drive_the_terminal():
    output = show(exchange(REPLY.replace("Dégradé".encode(), rb"\u001b]0;title\u0007\rgone")))
    assert r"\x1b]0;title\x07\rgone" in output


def test_long_text_is_clipped_unless_asked_for():
    long = exchange(question={"input": "x" * 1500})
    assert "(500 more characters; see --full)" in show(long)
    assert "x" * 1500 in show(long, options=["--full"])


def test_an_unreadable_file_exits_2_with_its_name(tmp_path):
    (tmp_path / "empty.yaml").touch()
    result = CliRunner().invoke(main, ["show", str(tmp_path / "empty.yaml")])
    assert result.exit_code == 2
    assert "empty.yaml: the file is empty" in result.stderr


@given(value=json_values)
def test_any_json_in_any_place_can_be_shown(value):
    kinds = (value, "message", "function_call", "function_call_output", "reasoning")
    fields = dict.fromkeys(("role", "name", "arguments", "output", "summary", "parameters"), value)
    items = [value, *({**fields, "type": kind, "content": [value, {"text": value}]} for kind in kinds)]
    body = {"input": items, "tools": items, "output": items}
    body |= dict.fromkeys(("model", "instructions", "error", "usage", "status", "incomplete_details"), value)
    assert conversation("x", [exchange(json.dumps(body).encode(), body)]).startswith("x: 1 exchange\n")
