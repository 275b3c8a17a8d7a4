"""`wirepin demo`: replay the reference exchange, break it three ways, and let the real checker speak."""

import tempfile
from collections.abc import Callable
from contextlib import chdir
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import click
import httpx

import wirepin
from wirepin.bundled import bundled
from wirepin.cassette import load, save
from wirepin.wire import Exchange
from wirepin.wire.jsontext import compact, parse

__all__ = ["command"]

_REFERENCE = "ollama-0.24.0/smollm2-360m/tool_call.yaml"
_FILE = "checkout.yaml"


class _Break(NamedTuple):
    title: str
    group: str
    """The group of the rule that has to catch it."""
    path: str = "/v1/responses"
    edit: Callable[[dict[str, Any]], object] = len


_BREAKS = (
    _Break("the route: the app now calls chat completions", "route", path="/v1/chat/completions"),
    _Break(
        "the shape: the server sends null for the output", "response", edit=lambda r: r.update(output=None)
    ),
    _Break(
        "the arguments: the model sends a number for the name",
        "tool",
        edit=lambda reply: reply["output"][0].update(arguments='{"name":42}'),
    ),
)


@click.command("demo")
@click.pass_context
def command(context: click.Context) -> None:
    """Replay a real recording offline, then break its route, shape and arguments.

    Exits 0 when the checker has caught all three.
    """
    (reference,) = load(bundled("cassettes") / _REFERENCE).exchanges
    # In a folder of its own, where no project's settings apply.
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        Path("pyproject.toml").write_text("[tool.wirepin]\n")
        _replay(reference)
        caught = [_caught(reference, each) for each in _BREAKS]
    verdict = f"\nCaught {sum(caught)} of {len(caught)}, with no network."
    click.secho(verdict, fg="green" if all(caught) else "red", bold=True)
    context.exit(0 if all(caught) else 1)


def _replay(reference: Exchange) -> None:
    click.secho(f"Replaying {_REFERENCE}, recorded from real Ollama", bold=True)
    save(Path(_FILE), [reference])
    with wirepin.use(_FILE) as tape:
        reply = httpx.post(reference.request.url, json=reference.request.json)
    click.echo(f"  POST {reply.url.path}  {reply.status_code}")
    click.echo(f"  user:  {tape.turns[0].request['input']}")
    for call in tape.tool_calls:
        click.echo(f"  model: {call.name}({compact(call.arguments)})")
    click.echo(f"  usage: {tape.usage.input_tokens} tokens in, {tape.usage.output_tokens} out")
    click.echo(f"  contract: {len(tape.findings)} findings")


def _caught(reference: Exchange, broken: _Break) -> bool:
    click.secho(f"\nBreaking {broken.title}", bold=True)
    reply = parse(reference.response.body)
    broken.edit(reply)
    save(
        Path(_FILE), [Exchange(reference.request, replace(reference.response, body=compact(reply).encode()))]
    )
    tape = wirepin.use(_FILE)
    try:
        with tape:
            httpx.post(httpx.URL(reference.request.url, path=broken.path), json=reference.request.json)
    except wirepin.WirepinError as error:
        click.secho("\n".join(f"  {line}" for line in str(error).splitlines()), fg="red")
    return any(
        each.severity == "error" and each.rule.startswith(f"{broken.group}/") for each in tape.findings
    )
