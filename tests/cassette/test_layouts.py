import base64
import gzip
import json

import pytest

from tests.cassette.samples import FOREIGN, IMAGE, REPLY, STREAM, URL
from wirepin.cassette import load, loads
from wirepin.errors import CassetteError
from wirepin.wire import Failure, Route

FILES = sorted(file.name for file in FOREIGN.iterdir() if file.suffix != ".md")
METADATA = {"day": "2025-01-01", "at": "12:30", "op": "=", "flag": "no"}
ASKED = {"model": "m", "input": "Où est checkout? 😀", "metadata": METADATA}


def one(request="", response="status: {code: 200}"):
    text = (
        f"interactions:\n- request: {{method: post, uri: '{URL}', {request}}}\n  response: {{{response}}}\n"
    )
    return loads(text.encode(), "x.yaml").exchanges[0]


def har(response):
    entry = {"request": {"method": "POST", "url": URL, "headers": []}, "response": response}
    return loads(json.dumps({"log": {"entries": [entry]}}).encode(), "x.har").exchanges[0].response


@pytest.mark.parametrize("name", FILES)
def test_every_recorder_gives_the_same_conversation(name):
    cassette = load(FOREIGN / name)
    buffered, streamed = (exchange for exchange in cassette.exchanges if exchange.route is Route.CREATE)
    assert (buffered.request.method, buffered.request.json) == ("POST", ASKED)
    assert (buffered.response.status, buffered.response.body, streamed.response.body) == (200, REPLY, STREAM)
    assert "content-encoding" not in dict(buffered.response.headers)
    assert not cassette.native
    if name not in ("vcrpy.json", "playwright.har"):
        assert IMAGE in [exchange.response.body for exchange in cassette.exchanges]


def test_a_blanked_uri_is_an_unknown_one():
    assert load(FOREIGN / "langchain.yaml.gz").exchanges[0].request.url == ""


def test_a_body_kept_as_yaml_becomes_json():
    exchange = one("parsed_body: {b: 1.5, a: [null]}", "status: {code: 200}, parsed_body: {string: x}")
    assert (exchange.request.body, exchange.response.body) == (b'{"b":1.5,"a":[null]}', b'{"string":"x"}')


def test_the_old_httpx_layout_opens_though_its_content_encoding_is_stale():
    reply = one(
        response="status_code: 201, content: '{}', headers: {Content-Encoding: [gzip], A: b}"
    ).response
    assert (reply.status, reply.body, reply.headers) == (201, b"{}", (("a", "b"),))


@pytest.mark.parametrize(
    "body",
    [
        "!!python/unicode hi",
        "!binary aGk=",
        "!!python/object/new:_io.BytesIO {state: !!python/tuple [!!binary aGk=, 0, null]}",
        "!!python/object/apply:builtins.iter {args: [[!!binary aA==, !!binary aQ==]]}",
    ],
)
def test_a_tagged_body_is_the_data_under_the_tag(body):
    assert one(f"body: {body}").request.body == b"hi"


def test_a_pickled_header_name_is_its_text():
    exchange = one("headers: {? !!python/object/new:multidict._multidict.istr [Accept] : [a]}")
    assert exchange.request.headers == (("accept", "a"),)


def test_no_tag_runs_code(tmp_path):
    folder = tmp_path / "made"
    assert one(f"body: !!python/object/apply:os.mkdir ['{folder}']").request.body == str(folder).encode()
    assert not folder.exists()


def test_aliases_are_followed():
    assert one("headers: &h {a: b}", "status: 200, headers: *h").response.headers == (("a", "b"),)


@pytest.mark.parametrize("code", ["'200'", "200.0"])
def test_a_status_respelled_by_a_converter_is_still_a_number(code):
    assert one(response=f"status: {{code: {code}}}").response.status == 200


def test_a_har_gives_base64_content_and_drops_pseudo_headers():
    content = {"text": base64.b64encode(IMAGE).decode(), "encoding": "base64"}
    reply = har({"status": 200, "headers": [{"name": ":status", "value": "200"}], "content": content})
    assert (reply.body, reply.headers) == (IMAGE, ())


def test_a_har_entry_with_no_reply_is_a_failure():
    assert har({"status": 0, "content": {"size": 0}}).failure is Failure.CUT


def test_a_har_without_the_models_reply_is_not_taken_for_an_empty_reply():
    with pytest.raises(CassetteError, match="export it again with content"):
        har({"status": 200, "content": {"size": 1200, "mimeType": "application/json"}})


@pytest.mark.parametrize("body", [REPLY, STREAM, STREAM.replace(b"\n", b"\r\n"), b": ping\n\n" + STREAM])
def test_a_bare_reply_is_kept_exactly(body):
    for data in (body, b"\xef\xbb\xbf" + body, gzip.compress(body)):
        (exchange,) = loads(data, "-").exchanges
        assert (exchange.route, exchange.request.url, exchange.response.body) == (Route.CREATE, "", body)


@pytest.mark.parametrize("newline", [b"\n", b"\r\n", b"\r"])
def test_one_event_a_line_becomes_one_stream_for_each_reply(newline):
    lines = [line.removeprefix(b"data: ") for line in STREAM.splitlines() if line.startswith(b"data")]
    assert [e.response.body for e in loads(newline.join(lines * 2), "-").exchanges] == [STREAM, STREAM]


def test_a_bare_error_is_not_taken_for_a_200():
    assert loads(b'{"error": {"message": "no such model"}}', "-").exchanges[0].response.status == 400


def test_curl_with_headers_gives_the_real_status():
    data = b"HTTP/1.1 100 Continue\r\n\r\nHTTP/2 429 \r\nRetry-After: 3\r\n\r\nslow down"
    reply = loads(data, "-").exchanges[0].response
    assert (reply.status, reply.headers, reply.body) == (429, (("retry-after", "3"),), b"slow down")
