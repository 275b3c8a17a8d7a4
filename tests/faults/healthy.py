"""Exchanges to break or respell: scripted ones, and recordings of four real servers."""

from pathlib import Path

from tests.scripted.asking import STATUS, answered
from wirepin.cassette import load
from wirepin.contract import Checker, Policy
from wirepin.scripted import call, say, think

CALLS = call("get_service_status", name="café") + call("get_service_status", name="checkout")
TEXT = think("Ask the tool.", raw=True) + say("Café is up ✅ and checkout is degraded.")

EXCHANGES = {
    **{
        f"script-{name}{'_stream' * stream}": answered(reply, tools=[STATUS], stream=stream).exchange
        for name, reply in {"calls": CALLS, "text": TEXT}.items()
        for stream in (False, True)
    },
    **{path.stem: load(path).exchanges[0] for path in sorted(Path(__file__).parent.glob("recorded/*.yaml"))},
}
STREAMS = [name for name in EXCHANGES if name.endswith("_stream")]
WITH_CALLS = [name for name in EXCHANGES if "call" in name]


def broken_rules(exchange):
    return {each.rule for each in Checker(Policy()).check(exchange, 1) if each.severity == "error"}
