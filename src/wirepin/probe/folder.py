"""A probe's folder: one ordinary cassette for each scenario, under the scenario's name."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from wirepin import cassette
from wirepin.errors import CassetteError
from wirepin.probe.scenarios import FILLER, SCENARIOS, Scenario
from wirepin.probe.verdicts import result_of
from wirepin.report.probe.results import Run
from wirepin.wire import Exchange
from wirepin.wire.jsontext import as_dict
from wirepin.wire.redact import redact
from wirepin.wire.text import printable, shown

__all__ = ["file_of", "held", "read", "target_of"]


def file_of(folder: Path, name: str) -> Path:
    return folder / f"{name}.yaml"


def held(folder: Path) -> Mapping[str, Sequence[Exchange]]:
    """The exchanges of each scenario that has a cassette. Another cassette under such a name is an error."""
    found = {}
    for scenario in SCENARIOS:
        if (path := file_of(folder, scenario.name)).exists():
            exchanges = cassette.load(path).exchanges
            if not _is_of(scenario, exchanges):
                raise CassetteError(
                    f"{shown(path)} is not a recording of the probe's scenario {scenario.name}; "
                    "run the probe with --out in a new folder"
                )
            found[scenario.name] = redact(exchanges)
    return found


def target_of(exchanges: Sequence[Exchange]) -> tuple[str, str]:
    """The base URL and the model, from the first scenario's exchanges."""
    request = exchanges[0].request
    base_url = request.url.partition("?")[0].removesuffix("/responses")
    return printable(base_url), printable(str(as_dict(request.json).get("model")))


def read(folder: Path, profile: str = "default", name: str = "") -> Run:
    """Judge again, offline, what a probe left in the folder."""
    found = held(folder)
    if (first := SCENARIOS[0].name) not in found:
        raise CassetteError(
            f"{shown(folder)} holds no probe: expected {first}.yaml in it; "
            "make one with `wirepin probe --base-url URL --model MODEL --out FOLDER`"
        )
    base_url, model = target_of(found[first])
    results = (result_of(s, found[s.name], found[first][0], profile) for s in SCENARIOS if s.name in found)
    return Run(printable(name) or f"{model} at {base_url}", base_url, model, shown(folder), tuple(results))


def _is_of(scenario: Scenario, exchanges: Sequence[Exchange]) -> bool:
    if not 0 < len(exchanges) <= len(scenario.requests):
        return False
    expected, sent = scenario.requests[0], exchanges[0].request
    if isinstance(expected, str):
        return sent.body == expected.encode()
    body = as_dict(sent.json)
    same = all(value in (FILLER, body.get(name)) for name, value in expected.items())
    return same and "max_output_tokens" in body
