"""Builds exchanges from edits to healthy ones, and checks them."""

import json

from wirepin.contract import Checker, Policy
from wirepin.contract.example import edited, exchange_of, healthy

TEXT = "/response/output/0/content/0/text"
ARGUMENTS = "/response/output/0/arguments"
PARAMETERS = "/request/tools/0/parameters"


def document(base, edits=None):
    return edited(healthy(base), edits or {})


def findings(*documents, **policy):
    checker = Checker(Policy(**policy))
    return [found for n, each in enumerate(documents, 1) for found in checker.check(exchange_of(each), n)]


def rules(*documents, **policy):
    return [finding.rule for finding in findings(*documents, **policy)]


def restreamed(base, change):
    """A stream whose list of events went through `change`, numbered anew."""
    stream = healthy(base)
    events = change(stream["response"]["events"])
    numbered = [e if isinstance(e, str) else e | {"sequence_number": n} for n, e in enumerate(events)]
    return edited(stream, {"/response/events": numbered})


def two_calls(*, interleaved=False):
    def twice(events):
        created, *first, completed = events
        text = json.dumps(first).replace("fc_1", "fc_2").replace("call_1", "call_2")
        second = [event | {"output_index": 1} for event in json.loads(text)]
        completed["response"]["output"].append(second[-1]["item"])
        inside = (
            [e for pair in zip(first, second, strict=True) for e in pair] if interleaved else first + second
        )
        return [created, *inside, completed]

    return restreamed("call stream", twice)


def followed(value, pointer):
    for step in pointer.split("/")[1:]:
        value = value[int(step) if isinstance(value, list) else step.replace("~1", "/").replace("~0", "~")]
    return value
