"""The command line. A first word that names a subcommand runs it; anything else is Hydra's."""

import importlib
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from contextlib import ExitStack, redirect_stderr, redirect_stdout
from typing import TextIO, cast

from warden.basics.errors import INTERRUPTED, WardenError, explained, unknown
from warden.system.console import OutlivesItsReader, notice
from warden.system.keys import load_environment, redact
from warden.version import VERSION

# Each is a module in commands/ with `add_arguments(parser)` and `main(arguments)`, imported only when it is used.
COMMANDS = {
    "init": "leave a small workspace to edit",
    "scan": "score texts, and show what they hide",
    "attack": "evolve attacks on your own goal against a judge",
    "bench": "measure one judge on families, an attacker and real data",
    "serve": "open the playground in a browser, or serve an exported guard",
    "warm": "train the built-in judges now, or clear the cache",
    "data": "list the public data sets, or fetch them",
    "list": "show every choice, with a line about it",
    "resume": "finish a run or a sweep, and try its errors again",
    "merge": "put the shards of a run together",
    "compare": "merge finished runs into one table",
    "report": "render a run's report again, at another false-positive rate too",
    "gate": "pass or fail a run, against limits or a baseline",
    "stack": "find the best combination of judges from stored scores",
    "export": "write a run's guard for deployment, or a baseline that holds no text",
    "leaderboard": "check, measure and render the board",
}

_USAGE = """\
warden measures prompt-injection defenses.

usage: warden [-m] [GROUP=CHOICE ...] [SETTING=VALUE ...]
       warden COMMAND [--help]

groups: target, judge, judge_model, placement, defense, rule, attack_set, attacker_model, traffic, experiment

  warden                                         attack a small local model; no key needed
  warden target=glm46 judge=j2 placement=output  one experiment
  warden -m judge=keyword,j2 seed=0,1            a sweep, merged into one table
  warden --cfg job                               show every setting

commands:
{commands}

exit status: 0 done, 1 a gate failed, 2 bad usage, config or input, 3 not enough evidence"""


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(errors="backslashreplace")
    with ExitStack() as stack:
        for stream, redirect in ((sys.stdout, redirect_stdout), (sys.stderr, redirect_stderr)):
            if stream is not None:
                stack.callback(stack.enter_context(redirect(cast(TextIO, OutlivesItsReader(stream)))).flush)
        return _reporting_errors(arguments)


def _reporting_errors(arguments: list[str]) -> int:
    try:
        return _dispatch(arguments)
    except (WardenError, OSError) as error:
        notice(f"Error: {redact(explained(error))}")
        return error.exit_status if isinstance(error, WardenError) else WardenError.exit_status
    except KeyboardInterrupt:
        notice("Interrupted.")
        return INTERRUPTED


def _dispatch(arguments: list[str]) -> int:
    first = arguments[0] if arguments else ""
    if first == "--version":
        print(f"warden {VERSION}")
        return 0
    if first not in COMMANDS and {"-h", "--help"} & set(arguments):
        print(_USAGE.format(commands="\n".join(f"  {name:<13}{about}" for name, about in COMMANDS.items())))
        return 0
    load_environment()
    if first in COMMANDS:
        command = importlib.import_module(f"warden.cli.commands.{first}")
        parser = ArgumentParser(f"warden {first}", description=COMMANDS[first])
        command.add_arguments(parser)
        status: int = command.main(parser.parse_intermixed_args(arguments[1:]))
        return status
    if first.isidentifier():
        raise unknown("command", first, COMMANDS)
    from warden.cli import run

    return run.main(arguments)
