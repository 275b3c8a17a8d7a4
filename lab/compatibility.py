"""`python -m lab.compatibility [ENDPOINT...]`: write docs/compatibility.md from the cassettes in lab/probes/.

The endpoints that are named are probed again first, which needs the lab.
"""

import click

from lab.endpoints import ENDPOINTS, Endpoint
from lab.state import REPOSITORY
from wirepin.clients import live
from wirepin.probe import SCENARIOS, Plan, probe, read
from wirepin.report.probe import render

PAGE = REPOSITORY / "docs" / "compatibility.md"
PROBES = REPOSITORY / "lab" / "probes"
OVERFLOW_TOKENS = 3_000
"""The lab's servers have a context of 2,048."""

_OPENING = """\
# Compatibility

What [`wirepin probe`](probe.md) found on the servers of [the lab](lab.md). `python -m lab.compatibility`
writes this page from the cassettes in `lab/probes/`, and a test keeps it current.

A column is a server with one SmolLM2 model under the lab's chat template. LiteLLM and nginx stand in front of
Ollama 0.24.0, so they pass its faults on; in `bridge` mode LiteLLM builds the replies itself from Ollama's
`/api/chat`. These models are weak, which leaves some scenarios inconclusive: only the 1.7B one makes
parallel calls. `developer_message` fails on Ollama's `/v1/responses` because the lab's template does not
know that role; another template may pass.

"""


def page() -> str:
    runs = [read(PROBES / endpoint.name, name=endpoint.name) for endpoint in ENDPOINTS.values()]
    return _OPENING + render(runs, "markdown") + "\n"


def _probe(endpoint: Endpoint) -> str:
    plan = Plan(endpoint.model, max_output_tokens=80, token_budget=50_000, overflow_tokens=OVERFLOW_TOKENS)
    with live.Endpoint(endpoint.base_url, endpoint.api_key, timeout=900) as client:
        return probe(client, plan, SCENARIOS, PROBES / endpoint.name).summary


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(list(ENDPOINTS)))
def main(names: tuple[str, ...]) -> None:
    for name in names:
        click.echo(f"{ENDPOINTS[name].name}: {_probe(ENDPOINTS[name])}")
    PAGE.write_text(page(), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
