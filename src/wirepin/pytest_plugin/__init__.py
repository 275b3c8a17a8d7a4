"""The pytest plugin. It loads on every run, so this module holds only what pytest must know at once."""

import sys
from collections.abc import Generator, Iterator
from importlib.machinery import ModuleSpec, PathFinder
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from wirepin.pytest_plugin.running import Runner
    from wirepin.pytest_plugin.summary import Summary
    from wirepin.tape import Tape

_MARKER = (
    "wirepin(name=None, *, script=None, mode=None, accept=(), ignore=(), passthrough=(), masks=(), "
    "secrets=(), expect_errors=False, check=True): run this test on a tape"
)


class _Unrewritten:
    """Or pytest compiles all of this package anew to rewrite its asserts, on each run in a fresh CI."""

    def find_spec(self, name: str, path: Any, target: object = None) -> ModuleSpec | None:
        return PathFinder.find_spec(name, path) if name.startswith("wirepin.") else None


def pytest_load_initial_conftests(early_config: pytest.Config) -> None:
    sys.meta_path.insert(0, finder := _Unrewritten())
    early_config.add_cleanup(lambda: sys.meta_path.remove(finder))


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("wirepin", "recording and replay of model calls")
    group.addoption(
        "--wirepin",
        choices=("replay", "record", "missing"),
        default="replay",
        metavar="MODE",
        help="replay (never the network; the default), record (all live) or missing (record new tests only)",
    )
    group.addoption(
        "--wirepin-variants",
        action="store_true",
        help="run each marked test again on replies that mean the same and are spelled differently",
    )
    group.addoption(
        "--wirepin-skip-variant", action="append", default=[], metavar="NAME", help="leave this variant out"
    )
    group.addoption(
        "--wirepin-prune", action="store_true", help="after a full run, delete cassettes that no test owns"
    )


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", _MARKER)
    if config.getoption("wirepin_prune") or config.getoption("dist", "no") != "no":
        _summary(config)  # xdist's controller collects nothing, so it can't tell whether it will be needed


def _summary(config: pytest.Config) -> "Summary":
    from wirepin.pytest_plugin.summary import Summary

    if not config.pluginmanager.has_plugin("wirepin-summary"):
        config.pluginmanager.register(Summary(config), "wirepin-summary")
    return config.pluginmanager.get_plugin("wirepin-summary")  # type: ignore[return-value]


def _runner(config: pytest.Config) -> "Runner":
    from wirepin.pytest_plugin.running import Runner

    if not config.pluginmanager.has_plugin("wirepin-runner"):
        config.pluginmanager.register(Runner(config), "wirepin-runner")
        _summary(config)
    return config.pluginmanager.get_plugin("wirepin-runner")  # type: ignore[return-value]


def uses_tape(item: pytest.Item) -> bool:
    return item.get_closest_marker("wirepin") is not None or "_wirepin_tape" in getattr(
        item, "fixturenames", ()
    )


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(
    collector: pytest.Collector,
) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
    report = yield
    if report.failed and isinstance(collector, pytest.Module) and "OPENAI_API_KEY" in report.longreprtext:
        from wirepin.pytest_plugin.collecting import with_placeholder_key

        return with_placeholder_key(collector) or report
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> Generator[None]:
    collected = list(items)
    yield
    if config.getoption("wirepin_prune") or any(map(uses_tape, collected)):
        _runner(config)
        _summary(config).owners.collected(collected, selected=len(items))
    if snapped := [item for item in items if "wire_snapshot" in getattr(item, "fixturenames", ())]:
        from wirepin.pytest_plugin.snapshots import Snapshots

        config.pluginmanager.register(Snapshots(config, snapped))


@pytest.hookimpl(wrapper=True, trylast=True)
def pytest_runtest_makereport(
    item: pytest.Item, call: pytest.CallInfo[None]
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    if "wirepin.tape" in sys.modules:  # a test that opens its own tape gets the short report too
        from wirepin.pytest_plugin.reporting import amend

        amend(item, call, report)
    return report


@pytest.fixture(autouse=True)
def _wirepin_marker(request: pytest.FixtureRequest) -> None:
    if request.node.get_closest_marker("wirepin"):
        request.getfixturevalue("_wirepin_tape")


@pytest.fixture
def _wirepin_tape(request: pytest.FixtureRequest) -> Iterator["Tape"]:
    yield from _runner(request.config).tape_for(request.node)


@pytest.fixture
def tape(_wirepin_tape: "Tape") -> "Tape":
    """This test's tape: its turns, tool calls, usage and findings so far, and `inject()`."""
    return _wirepin_tape


@pytest.fixture
def tape_url(_wirepin_tape: "Tape") -> Iterator[str]:
    """The base URL of a loopback server that plays this test's tape, for a subprocess."""
    from wirepin.server import serving

    with serving(_wirepin_tape) as url:
        _wirepin_tape.served_at = url.split("/")[2]
        yield url


@pytest.fixture
def wire_snapshot(snapshot: Any, request: pytest.FixtureRequest) -> Any:
    """A snapshot free of ids and clocks: `assert tape == wire_snapshot`."""
    from wirepin.pytest_plugin.run import RUN, Run
    from wirepin.snapshot import wire_snapshot

    return wire_snapshot(snapshot, read_only=request.node.stash.get(RUN, Run()).variant is not None)
