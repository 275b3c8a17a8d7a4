"""Small recordings built by hand, each with ids and clocks of its own."""

import json
from dataclasses import replace
from itertools import count
from pathlib import Path

from wirepin.cassette import load
from wirepin.wire import Exchange, Request, Response

CASSETTES = Path(__file__).parents[2] / "cassettes"
URL = "http://127.0.0.1:11434/v1/responses"
JSON = (("content-type", "application/json"),)
TOOLS = [{"type": "function", "name": name, "parameters": {"type": "object"}} for name in ("status", "page")]
_serial = count(100_000)


def real(scenario, server="ollama-0.24.0", model="smollm2-360m"):
    return load(CASSETTES / server / model / f"{scenario}.yaml").exchanges


def user(text):
    return {"role": "user", "content": text}


def says(text, **fields):
    content = [{"type": "output_text", "text": text, "annotations": []}]
    item = {"type": "message", "id": f"msg_{next(_serial)}", "role": "assistant", "status": "completed"}
    return item | {"content": content} | fields


def calls(tool, /, call_id=None, **arguments):
    number = next(_serial)
    item = {"type": "function_call", "id": f"fc_{number}", "call_id": call_id or f"call_{number}"}
    return item | {"name": tool, "arguments": json.dumps(arguments)}


def result(call, output="degraded"):
    return {"type": "function_call_output", "call_id": call["call_id"], "output": output}


def turn(asked, *output, sent=None, url=URL, status=200, tokens=(10, 5), **reply):
    request = {"model": "m", "tools": TOOLS, "input": asked} | (sent or {})
    usage = {"input_tokens": tokens[0], "output_tokens": tokens[1], "total_tokens": sum(tokens)}
    body = {"id": f"resp_{next(_serial)}", "object": "response", "created_at": next(_serial)}
    body |= {"model": request["model"], "status": "completed", "output": output, "usage": usage} | reply
    return http(url, body, method="POST", sent=request, status=status)


def http(url, reply, method="GET", sent=None, status=200):
    body = reply if isinstance(reply, bytes) else json.dumps(reply).encode()
    request = Request(method, url, JSON, b"" if sent is None else json.dumps(sent).encode())
    return Exchange(request, Response(status, JSON, body))


def conversation(*items, **options):
    """The turns of an app that sends its whole history, and answers each call. A string is the user's."""
    history, turns = [], []
    for item in items:
        if isinstance(item, str):
            history.append(user(item))
        else:
            turns.append(turn(list(history), item, **options))
            history += [item, result(item)] if "call_id" in item else [item]
    return turns


def respelled(exchange, old, new):
    assert old.encode() in exchange.response.body
    body = exchange.response.body.replace(old.encode(), new.encode())
    return replace(exchange, response=replace(exchange.response, body=body))


def restreamed(exchange, change):
    """With each event replaced by the list that `change` gives for it, and numbered again."""
    events = [made for event in exchange.response.events for made in change(event)]
    frames = (
        f"event: {event['type']}\ndata: {json.dumps(event | {'sequence_number': number})}\n\n"
        for number, event in enumerate(events)
    )
    return replace(exchange, response=replace(exchange.response, body="".join(frames).encode()))


def by_letter(event):
    return [event | {"delta": letter} for letter in ("", *event["delta"])] if "delta" in event else [event]
