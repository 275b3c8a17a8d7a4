"""The two tables in docs/faults.md, measured again. When a library changes, correct the table."""

from pathlib import Path

import pytest

import wirepin
from tests.faults.real_clients import CLIENTS
from wirepin import call, faults, say, think
from wirepin.faults.variants import VARIANTS

PAGE = (Path(__file__).parents[2] / "docs/faults.md").read_text(encoding="utf-8")
ANSWER, THOUGHT = "Café and checkout are up ✅", "Look both up."
ENDINGS = {
    "`failed()`": faults.failed(after_events=6),
    "`error_event()`": faults.error_event(after_events=6),
    "`error_event(nested=False)`": faults.error_event(after_events=6, nested=False),
    "`truncated()`": faults.truncated(),
    "`cut(clean=True)`": faults.cut(after_events=6, clean=True),
}
# The SDK warns when a framework dumps an event of a type that it does not know.
pytestmark = pytest.mark.filterwarnings("ignore:Pydantic serializer warnings")


def documented(corner, client):
    """One client's column of the table whose first heading is `corner`."""
    table = next(block for block in PAGE.split("\n\n") if block.startswith(f"| {corner} |"))
    head, _, *rows = ([cell.strip() for cell in line.split("|")[1:-1]] for line in table.splitlines())
    return {row[0]: row[head.index(client)] for row in rows}


async def run(client, *, variant=None, fault=None):
    """What the user got and what the tools were asked, or None if the client reported an error."""
    calls = call("get_service_status", name="café") + call("get_service_status", name="checkout")
    with wirepin.script(think(THOUGHT, raw=True) + calls, say(ANSWER)) as tape:
        tape.player.respell = variant and variant.apply
        if fault:
            tape.inject(fault, turn=2)
        try:
            text, thought = await CLIENTS[client](tape)
        except wirepin.WirepinError:
            raise
        except Exception:
            tape.close(passed=False)
            return None
    return text, thought, [item["output"] for item in tape.turns[1].request["input"] if "output" in item]


@pytest.mark.parametrize("client", CLIENTS)
async def test_the_docs_say_what_the_variants_find(client):
    text, thought, results = usual = await run(client)
    assert (text, results) == (ANSWER, ["café is up", "checkout is up"])
    assert thought == ("" if client == "LangChain" else THOUGHT)
    found = {}
    for name, variant in VARIANTS.items():
        if (got := await run(client, variant=variant)) != usual:
            found[f"`{name}`"] = {None: "fails", (text, ""): "loses the reasoning"}[got and got[:2]]
    assert found == {name: cell for name, cell in documented("Found by", client).items() if cell != "same"}


@pytest.mark.parametrize("client", CLIENTS)
async def test_the_docs_say_who_takes_half_an_answer_for_a_whole_one(client):
    found = {
        name: "silent" if await run(client, fault=fault) else "reports" for name, fault in ENDINGS.items()
    }
    assert found == documented("Stream ends by", client)


def test_the_docs_list_every_fault_and_variant():
    assert [name for name, each in VARIANTS.items() if f"| `{name}` | {each.summary} |" not in PAGE] == []
    assert [name for name in faults.__all__ if f"| `{name}(" not in PAGE] == ["Fault"]
