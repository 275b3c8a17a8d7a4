"""Each recorder at its fastest setting that still matches on the body, and the traffic that all get."""

from contextlib import AbstractContextManager
from importlib.metadata import version
from pathlib import Path

from tests.fakes import TOOL, asking

CASSETTER = f"cassetter {version('cassetter')}"
VCRPY = f"vcrpy {version('vcrpy')}"
CASSETTER_MATCH = ["method", "uri", "json_body"]
VCRPY_MATCH = ["method", "uri", "body"]


def tape(recorder: str, stem: Path, *, record: bool = False) -> AbstractContextManager:
    if recorder == CASSETTER:
        import cassetter

        mode = "all" if record else "none"
        return cassetter.use_cassette(f"{stem}.toml", record_mode=mode, match_on=CASSETTER_MATCH)
    if recorder == VCRPY:
        import vcr

        mode = "all" if record else "none"
        return vcr.use_cassette(f"{stem}.json", serializer="json", record_mode=mode, match_on=VCRPY_MATCH)
    import wirepin

    return wirepin.use(f"{stem}.yaml", mode="record" if record else "replay", check=recorder != "unchecked")


def question(number: int) -> dict:
    """With its reply, a tool call, about 2 kB."""
    return asking(f"What is the status of service {number}? " + "Some context. " * 30, tools=[TOOL])


def conversation(turns: int) -> list[dict]:
    """Each request repeats the history and the tools, as an agent's do."""
    tools = [TOOL, *({**TOOL, "name": f"tool_{n}", "description": "Does a thing. " * 15} for n in range(19))]
    history = [{"role": "user", "content": question(number)["input"]} for number in range(turns)]
    return [asking(history[:length], tools=tools) for length in range(1, turns + 1)]
