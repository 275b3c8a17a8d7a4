import base64
import gzip
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.cassette.samples import CONVERSATION, FOREIGN, REPLY, STREAM, TRAPS, exchange, mutated
from wirepin.cassette import discover, dumps, load, loads, save
from wirepin.errors import CassetteError
from wirepin.report.conversation import conversation
from wirepin.wire import limits, sse

OURS = dumps(CONVERSATION).encode()
LFS = b"version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n"
LAUGHS = b"a0: &a0 [x, x]\n" + b"".join(b"a%d: &a%d [*a%d, *a%d]\n" % (n + 1, n + 1, n, n) for n in range(50))
DAMAGED = {
    "is empty": b" \n",
    "Git LFS pointer": LFS,
    ":7: the file holds merge conflict": OURS.replace(b"- req", b"<<<<<<< a\n=======\n>>>>>>> b\n- req", 1),
    ":18: the file is not UTF-8": OURS.replace("ù".encode(), "ù".encode("latin-1")),
    "not UTF-8": OURS.decode().encode("utf-16"),
    "NUL bytes": bytes(100),
    "format 2, newer": OURS.replace(b"format: 1", b"format: 2"),
    "cut short: it does not end with": OURS[:300],
    "gzip file is damaged": gzip.compress(OURS)[:-20],
    "not valid JSON.*cut short": (FOREIGN / "vcrpy.json").read_bytes()[:900],
    "not valid YAML.*cut short": (FOREIGN / "vcrpy.yaml").read_bytes()[:60],
    "not valid TOML": (FOREIGN / "cassetter.toml").read_bytes()[:50],
    "exchange 1: the response has no status": OURS.replace(b"code: 200", b"code: 20"),
    "exchange 1: the request has no method": OURS.replace(b"POST", b"'POST '"),
    "uri is not a URL": OURS.replace(b"127.0.0.1:8000", b"[oops"),
    "exchange 4: the response's failure is none of": OURS.replace(b"refused", b"[]"),
    "the request has no method, such as POST": OURS.replace(b"POST", b"POST."),
    "1 requests and 0 responses": b"requests:\n- method: GET\nresponses: []\n",
}


@pytest.mark.parametrize("cause", DAMAGED)
def test_a_damaged_file_is_found_and_named_with_its_cause(tmp_path, cause):
    (tmp_path / "hurt.yaml").write_bytes(DAMAGED[cause])
    (file,), _ = discover([tmp_path])
    with pytest.raises(CassetteError, match=f"hurt.yaml.*{cause}"):
        load(file)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CassetteError, match=r"gone\.yaml: can't be read: No such file"):
        load(tmp_path / "gone.yaml")


def test_our_file_cut_at_any_byte_is_found_and_refused(tmp_path):
    for size in range(len(OURS) - 1):
        with pytest.raises(CassetteError):
            loads(OURS[:size], "x")
    for size in range(40):
        (tmp_path / "x.yaml").write_bytes(OURS[:size])
        assert discover([tmp_path])[0] == [tmp_path / "x.yaml"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (LAUGHS, "with its aliases written out"),
        (b"interactions: &a [*a]", "with its aliases written out"),
        (b"a: " + b"[" * 100_000, "nest"),
        (b"a:\n" + b"- " * 100_000 + b"!tag x", "nested more than 200"),
        (b'{"a":' * 1000, "nested more than 200"),
        (b"a = " + b"[" * 100_000, "nested more than 200"),
        (b"a = 1\n" + b"b." * 100_000 + b"c = 1", "nested more than 200"),
        (b"a: 1" + b":1" * 400_000, "not a cassette"),
        (b"a: !!int x", "does not fit its type"),
        (b"a: !!bool x", "does not fit its type"),
    ],
    ids=lambda value: value[:12],
)
def test_a_file_that_would_exhaust_a_parser_is_refused(data, cause):
    with pytest.raises(CassetteError, match=cause):
        loads(data, "x")


def gzipped(size, times):
    body = base64.b64encode(gzip.compress(bytes(size)))
    reply = b"{status: 200, headers: {content-encoding: gzip}, body: !!binary %b}" % body
    return b"interactions:\n" + b"- {request: {method: GET, uri: /}, response: %b}\n" % reply * times


@pytest.mark.parametrize(
    ("limit", "data", "cause"),
    [
        ("FILE_BYTES", OURS, "the file is larger than"),
        ("DECOMPRESSED_BYTES", gzip.compress(OURS), "x.yaml: decompresses to more than"),
        ("DECOMPRESSED_BYTES", gzipped(1001, 1), "exchange 1: the data decompresses to more than"),
        ("DECOMPRESSED_BYTES", gzipped(600, 2), "the bodies decompress to more than"),
        ("EVENT_BYTES", b"data: " + b"x" * 1000, "an event larger than"),
        ("JSON_VALUES", dumps([exchange(b"[" + b"1," * 1000 + b"1]")]).encode(), "more than 1,000 values"),
        ("JSON_VALUES", b'{"type":"response.created"}' + b"\n1" * 1001, "more than 1,000 values"),
        ("YAML_VALUES", b"interactions:\n" + b"- a\n" * 1000, "more than 1,000 values"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_limit_is_kept(tmp_path, monkeypatch, limit, data, cause):
    (tmp_path / "x.yaml").write_bytes(data)
    monkeypatch.setattr(limits, limit, 1000)
    with pytest.raises(CassetteError, match=cause):
        load(tmp_path / "x.yaml")


def test_a_recording_too_large_to_open_does_not_replace_the_old_one(tmp_path, monkeypatch):
    (tmp_path / "x.yaml").write_bytes(OURS)
    monkeypatch.setattr(limits, "FILE_BYTES", 5000)
    monkeypatch.setattr(limits, "YAML_VALUES", 1000)
    with pytest.raises(CassetteError, match="was not saved"):
        save(tmp_path / "x.yaml", [exchange(b"x" * 5000)])
    assert (tmp_path / "x.yaml").read_bytes() == OURS


SEEDS = {file.name: file.read_bytes() for file in FOREIGN.iterdir() if file.suffix not in (".md", ".gz")} | {
    "ours": OURS,
    "reply": REPLY,
    "stream": STREAM,
    "curl": b"HTTP/1.1 200 OK\r\nContent-Encoding: br\r\n\r\n" + STREAM,
    "lines": b'{"type":"response.created"}\n\n{"type":"response.completed"}\n' * 2,
}


def use_every_way(data):
    cassette = loads(data, "x")
    for number in range(1, len(cassette.exchanges) + 1):
        for pointer in ("/request/input/0", "/response/events/1/type", "/response"):
            assert 1 <= cassette.line(number, pointer) <= data.count(b"\n") + data.count(b"\r") + 2
    assert conversation("x", cassette.exchanges).replace("\n", "").count("\x1b") == 0
    return cassette


@pytest.mark.parametrize("seed", sorted(SEEDS))
def test_a_mangled_file_is_refused_or_else_can_be_shown_and_imported(seed):
    random, opened = Random(seed), 0
    for _ in range(120):
        with suppress(CassetteError):
            exchanges = use_every_way(mutated(SEEDS[seed], random)).exchanges
            opened += 1
            saved = loads(dumps(exchanges).encode(), "x").exchanges
            assert [e.response.body for e in saved] == [e.response.body for e in exchanges]
    assert opened


@given(st.lists(st.sampled_from([*TRAPS, "data:", "data: {}", "event:", "\r\r"])).map("".join), st.binary())
def test_the_frames_of_any_bytes_join_up_to_them(text, tail):
    frames = sse.parse(text.encode() + tail)
    assert b"".join(frame.raw for frame in frames) == text.encode() + tail
    assert all(frame.complete for frame in frames[:-1])
