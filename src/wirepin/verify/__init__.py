"""A cassette's requests, sent to a live endpoint, and its replies held against the recorded ones."""

from wirepin.verify.trial import verify

__all__ = ["verify"]
