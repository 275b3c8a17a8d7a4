import gzip
import zlib
from random import Random

import brotli
import pytest
import zstandard

from wirepin.errors import CassetteError
from wirepin.wire import limits
from wirepin.wire.encoding import decoded

BODY = b'{"text": "%b"}' % Random(1).randbytes(200_000).hex().encode()
CODINGS = [
    ("gzip", gzip.compress),
    ("GZIP", lambda body: gzip.compress(body[:5]) + gzip.compress(body[5:])),
    ("deflate", zlib.compress),
    ("deflate", lambda body: zlib.compress(body, wbits=-15)),
    ("br", lambda body: brotli.compress(body, quality=4)),
    ("zstd", zstandard.compress),
    ("deflate, gzip", lambda body: gzip.compress(zlib.compress(body))),
    ("**REDACTED**", gzip.compress),
]


def body_of(coding, raw):
    headers, body = decoded((("content-encoding", coding), ("a", "b"), ("content-length", "1")), raw)
    assert headers == (("a", "b"),)
    return body


@pytest.mark.parametrize(("coding", "compress"), CODINGS)
class TestEachCoding:
    def test_is_undone(self, coding, compress):
        assert body_of(coding, compress(BODY)) == BODY
        assert body_of(coding, compress(b"")) == b""

    def test_gives_what_arrived_of_a_cut_body(self, coding, compress):
        arrived = body_of(coding, compress(BODY)[:-2000])
        assert len(arrived) > len(BODY) / 2
        assert BODY.startswith(arrived)

    @pytest.mark.parametrize(
        "body", [b"", b"{}", b'{"id": "resp_1"}', b"data: 1\n\n", b"<html>", BODY], ids=len
    )
    def test_leaves_a_body_that_the_recorder_had_decoded(self, coding, compress, body):
        assert body_of(coding, body) == body

    def test_stops_at_the_limit(self, coding, compress, monkeypatch):
        monkeypatch.setattr(limits, "DECOMPRESSED_BYTES", 100_000)
        with pytest.raises(CassetteError, match="decompresses to more than"):
            body_of(coding, compress(bytes(1_000_000)))


def test_a_gzip_file_that_was_downloaded_stays_one():
    archive = gzip.compress(b"x")
    assert decoded((("content-length", "21"),), archive) == ((), archive)
