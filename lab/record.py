"""`python -m lab.record [ENDPOINT...]`: record cassettes/ again from the running lab.

Every endpoint gets the same scenarios, so that any two folders can be compared with `wirepin diff`.
"""

from typing import Any

import click
import httpx

import wirepin
from lab.endpoints import ENDPOINTS, Endpoint
from lab.state import REPOSITORY
from wirepin import cassette


def _object_of(name: str) -> dict[str, Any]:
    properties = {name: {"type": "string"}}
    return {"type": "object", "properties": properties, "required": [name], "additionalProperties": False}


CAPITAL = "What is the capital of France?"
STATUS = "What is the status of checkout?"
TOOLS = [
    {
        "type": "function",
        "name": "get_service_status",
        "description": "Return one service status",
        "parameters": _object_of("name"),
    }
]
CITY = {"format": {"type": "json_schema", "name": "city", "strict": True, "schema": _object_of("city")}}

_BUFFERED: dict[str, dict[str, Any]] = {
    "text": {"input": CAPITAL},
    "tool_call": {"input": STATUS, "tools": TOOLS},
    "tool_loop": {"input": [{"role": "user", "content": STATUS}], "tools": TOOLS},
    "structured_output": {"input": CAPITAL, "text": CITY},
}
SCENARIOS = {
    **_BUFFERED,
    **{f"{name}_stream": {**body, "stream": True} for name, body in _BUFFERED.items()},
    "unknown_model": {"model": "no-such-model", "input": CAPITAL},
}


def record(endpoint: Endpoint, scenario: str) -> str:
    path = REPOSITORY / "cassettes" / endpoint.name / f"{scenario}.yaml"
    body = {"model": endpoint.model, **SCENARIOS[scenario]}
    key = {"authorization": f"Bearer {endpoint.api_key}"}
    # A server's faults are recorded as they are, and listed in the baseline.
    with (
        wirepin.use(path, mode="record", check=False, expect_errors=scenario == "unknown_model") as tape,
        httpx.Client(base_url=endpoint.base_url, headers=key, timeout=600, trust_env=False) as client,
    ):
        client.post("/responses", json=body)
        if scenario.startswith("tool_loop") and tape.tool_calls:
            status = '{"name":"checkout","status":"degraded"}'
            results = [
                {"type": "function_call_output", "call_id": call.call_id, "output": status}
                for call in tape.tool_calls
            ]
            client.post("/responses", json={**body, "input": body["input"] + tape.turns[0].output + results})
    if not tape.outcome.startswith("unchanged"):  # Ollama's replies don't say which version sent them
        cassette.save(path, cassette.load(path).exchanges, server=endpoint.server)
    return tape.outcome


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(list(ENDPOINTS)))
def main(names: tuple[str, ...]) -> None:
    for name in names or [name for name in ENDPOINTS if name != "ollama_large"]:
        for scenario in SCENARIOS:
            click.echo(f"{ENDPOINTS[name].name}/{scenario}: {record(ENDPOINTS[name], scenario)}")


if __name__ == "__main__":
    main()
