"""The scenarios themselves: what the probe sends as valid is valid, and any reply can be judged."""

import json
from dataclasses import replace
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

import wirepin
from tests.probe.server import Server
from wirepin.contract import RULES
from wirepin.probe import PROBE_RULES, SCENARIOS
from wirepin.probe.folder import held
from wirepin.probe.judges import JUDGES
from wirepin.probe.verdicts import result_of

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=3),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(["type", "name", "input_tokens", "message"]), inner)
    ),
    max_leaves=4,
)


def test_every_judge_is_used_and_every_name_is_distinct():
    assert {scenario.judge for scenario in SCENARIOS} == set(JUDGES)
    assert len({scenario.name for scenario in SCENARIOS}) == len(SCENARIOS)
    assert not PROBE_RULES.keys() & RULES.keys()


def test_only_the_error_scenarios_send_requests_that_break_the_contract(upstream):
    Server(upstream).probe()
    blamed = {Path(finding.file).stem for finding in wirepin.check("out") if finding.side == "client"}
    assert blamed
    assert blamed <= {scenario.name for scenario in SCENARIOS if scenario.group == "Errors"}


def test_any_json_in_any_field_of_a_reply_gets_a_verdict(upstream):
    Server(upstream).probe()
    recorded = held(Path("out"))
    buffered = [scenario for scenario in SCENARIOS if not scenario.name.endswith("_stream")]

    @settings(max_examples=25)
    @given(st.sampled_from(["id", "status", "output", "usage", "error"]), JSON)
    def judge(field, value):
        for scenario in buffered:
            exchanges = []
            for exchange in recorded[scenario.name]:
                body = json.dumps({**exchange.response.json, field: value}).encode()
                exchanges.append(
                    replace(exchange, response=replace(exchange.response, status=200, body=body))
                )
            result = result_of(scenario, exchanges, recorded["text"][0], "default")
            assert bool(result.rules) == (result.verdict == "fail")
            assert bool(result.reason) == (result.verdict != "pass")

    judge()
