"""`wirepin serve`."""

import os
import shlex
from pathlib import Path
from typing import Any

import click

from wirepin.cli.served import Served, WithCommand, options
from wirepin.errors import CassetteError, SettingsError
from wirepin.wire.text import counted, shown

__all__ = ["command"]


@click.command("serve", cls=WithCommand)
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--repeat", is_flag=True, help="Play each recording any number of times, or never.")
@click.option("--pace", is_flag=True, help="Reply at the recorded speed.")
@options
def command(paths: tuple[Path, ...], repeat: bool, pace: bool, **shared: Any) -> None:
    """Replay cassettes, folders of them or a script file to any client.

    With a command, run it with OPENAI_BASE_URL set, and exit 1 if it failed or if there was a miss, a
    violation or an unplayed recording. Without one, serve until Ctrl-C.
    """
    from wirepin.cassette import discover
    from wirepin.scripted import is_script, load_script
    from wirepin.settings import PLACEHOLDER_KEY
    from wirepin.tape import replay_all, script

    served = Served(**shared)
    out = "CASSETTE"
    if scripts := [path for path in paths if is_script(path)]:
        if len(paths) > 1:
            raise SettingsError(f"{shown(scripts[0])} is a script, which is served alone")
        tape = script(*load_script(paths[0]), repeat_last=repeat, repeat=repeat, **served.tape_options)
        doing = f"serving the script {shown(paths[0])}"
    else:
        files, _ = discover(paths)
        if absent := [file for file in files if not os.path.lexists(file)] or ([] if files else paths):
            fix = "to record one: wirepin record CASSETTE --upstream BASE_URL"
            fix += "" if served.command or not paths[1:] else "\n  to run a command, put -- before it"
            raise CassetteError(f"there is no cassette at {', '.join(map(shown, absent))}\n  {fix}")
        tape = replay_all(files, repeat=repeat, **served.tape_options)
        # A tool's own calls go to their own hosts, and never come by here.
        hosts = {each.request.parts.netloc for each in tape.recorded if each.route.is_model}
        tape.player.reachable = lambda exchange: not hosts or exchange.request.parts.netloc in hosts
        doing = f"serving {counted(len(tape.recorded), 'recording')} from {counted(len(files), 'cassette')}"
        out = shlex.quote(shown(files[0])) if len(files) == 1 else out
    record = f"wirepin record {out} --upstream BASE_URL" + (" -- COMMAND" if served.command else "")
    key = os.environ.get("OPENAI_API_KEY") or PLACEHOLDER_KEY
    if not served.run(tape, doing, record=record, child_key=key, paced=pace):
        raise SystemExit(1)
