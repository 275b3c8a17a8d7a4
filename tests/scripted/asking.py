"""Requests for a script, and what it answers, with no client in between."""

import json

from wirepin.scripted import Script
from wirepin.wire import Exchange, Request, Turn

QUESTION = "What is the status of checkout?"


def tool(tool_name, /, **properties):
    schema = {
        "type": "object",
        "properties": {
            name: {"type": kind} if isinstance(kind, str) else kind for name, kind in properties.items()
        },
        "required": list(properties),
        "additionalProperties": False,
    }
    return {"type": "function", "name": tool_name, "parameters": schema, "strict": False}


STATUS = tool("get_service_status", name="string")


def request(input=QUESTION, **fields):
    body = json.dumps({"model": "m", "input": input, **fields}).encode()
    return Request(
        "POST", "http://127.0.0.1:11434/v1/responses", (("content-type", "application/json"),), body
    )


def ask(script, input=QUESTION, **fields):
    sent = request(input, **fields)
    return Turn(Exchange(sent, script.reply(sent)))


def answered(reply, input=QUESTION, **fields):
    return ask(Script([reply]), input, **fields)


def continued(turn, *results):
    """The input of the request that brings the results of this turn's calls."""
    sent = turn.request["input"]
    history = [{"role": "user", "content": sent}] if isinstance(sent, str) else sent
    outputs = [
        {"type": "function_call_output", "call_id": made.call_id, "output": result}
        for made, result in zip(turn.tool_calls, results, strict=True)
    ]
    return [*history, *turn.output, *outputs]
