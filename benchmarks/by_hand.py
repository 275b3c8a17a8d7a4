"""The checker that a user would write: PyYAML, and jsonschema on the schemas of the SDK's types.

`python benchmarks/by_hand.py FOLDER [--dispatch]`. `--dispatch` picks one schema by an event's `type`.
"""

import gzip
import json
import sys
from pathlib import Path

import yaml
from jsonschema import Draft202012Validator
from openai.types.responses import Response, ResponseStreamEvent
from pydantic import TypeAdapter


class Loader(yaml.CSafeLoader):
    pass


Loader.add_multi_constructor("", lambda *_: None)


def replies(path):
    if path.suffix not in (".yaml", ".yml"):
        yield path.read_text()
        return
    document = yaml.load(path.read_bytes(), Loader)
    for exchange in document.get("interactions") or document.get("http_interactions") or []:
        if "/responses" in exchange["request"]["uri"]:
            body = exchange["response"].get("parsed_body") or exchange["response"].get("body") or ""
            if isinstance(body, dict):
                body = body.get("string") or body.get("content") or body
            if isinstance(body, bytes):
                body = (gzip.decompress(body) if body[:2] == b"\x1f\x8b" else body).decode(errors="replace")
            yield body if isinstance(body, str) else json.dumps(body)


def documents(text):
    for piece in [text] if text.lstrip().startswith("{\n") else text.splitlines():
        try:
            document = json.loads(piece.removeprefix("data:"))
        except ValueError:
            continue
        if isinstance(document, dict):
            yield document


def main(folder, dispatch):
    response = Draft202012Validator(Response.model_json_schema())
    events = TypeAdapter(ResponseStreamEvent).json_schema()
    any_event = Draft202012Validator(events)
    by_type = {
        events["$defs"][each["$ref"].split("/")[-1]]["properties"]["type"].get("const"): Draft202012Validator(
            {**each, "$defs": events["$defs"]}
        )
        for each in (events.get("anyOf") or events["oneOf"] if dispatch else ())
    }
    checked = errors = 0
    for path in Path(folder).rglob("*"):
        if path.suffix in (".yaml", ".yml", ".json", ".txt"):
            for document in (each for reply in replies(path) for each in documents(reply)):
                validator = by_type.get(document["type"], any_event) if "type" in document else response
                checked += 1
                errors += len(list(validator.iter_errors(document)))
    print(f"{checked} replies and events, {errors} errors")


main(sys.argv[1], "--dispatch" in sys.argv)
