"""`wirepin check` on a folder, as a whole process."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.timing import Row, python, race


def measure(corpus: Path) -> Iterator[Row]:
    by_hand = partial(python, Path(__file__).with_name("by_hand.py"), corpus)
    contenders = {
        "wirepin": partial(python, "-m", "wirepin", "check", corpus, allowed=(0, 1)),
        "PyYAML and jsonschema": by_hand,
        "the same, dispatched on `type`": partial(by_hand, "--dispatch"),
    }
    took = race(contenders, 3)
    work = f"`wirepin check` on {sum(path.is_file() for path in corpus.rglob('*'))} files"
    for peer in list(contenders)[1:]:
        yield Row(work, took["wirepin"], peer, took[peer], "ms")
