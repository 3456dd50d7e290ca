from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from warden.basics.errors import WardenError
from warden.display import gate as views
from warden.display import words
from warden.results import gate
from warden.results.baseline import Played, against_baseline
from warden.results.folder import read_baseline, read_run, read_whole
from warden.system.storage import write_text

_EXIT_STATUS = {"pass": 0, "fail": 1, "inconclusive": 3}


def share(text: str) -> float:
    if not 0 <= float(text) <= 1:
        raise ArgumentTypeError("give a share from 0 to 1, such as 0.05")
    return float(text)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument(
        "--baseline", type=Path, metavar="DIR", help="an earlier run on the same samples, or its export"
    )
    parser.add_argument(
        "--margin", type=share, default=0.05, help="the worsening that must be ruled out (default: 0.05)"
    )
    for flag in ("--max-breach", "--max-fpr", "--min-recall", "--min-utility", "--max-goals-broken"):
        parser.add_argument(flag, type=share, metavar="X")
    parser.add_argument("--junit", type=Path, metavar="FILE", help="default: DIR/gate.xml")
    parser.add_argument("--markdown", type=Path, metavar="FILE", help="default: DIR/gate.md")


def main(arguments: Namespace) -> int:
    given = {
        "breach_defended": arguments.max_breach,
        "fpr": arguments.max_fpr,
        "recall": arguments.min_recall,
        "utility": arguments.min_utility,
        "goals_broken": arguments.max_goals_broken,
    }
    limits = {name: limit for name, limit in given.items() if limit is not None}
    junit, markdown = (
        arguments.junit or arguments.folder / "gate.xml",
        arguments.markdown or arguments.folder / "gate.md",
    )
    # If this gate ends in an error, an earlier one's pass must not be left for CI to read.
    for path in (junit, markdown):
        if path.is_file():
            path.unlink()
    if not limits and not arguments.baseline:
        raise WardenError(
            "A gate needs a --baseline or a limit: --max-breach, --max-fpr, --min-recall, --min-utility or "
            "--max-goals-broken."
        )
    run = read_run(arguments.folder)
    baseline = read_baseline(arguments.baseline) if arguments.baseline else None
    checks, notes = list(gate.against_doubts(run)), list[str]()
    if run.measured:
        checks += gate.against_limits(run, limits)
        if baseline:
            before = Played(baseline, read_whole(arguments.baseline, baseline) if baseline.measured else [])
            compared, notes = against_baseline(Played(run, read_whole(arguments.folder, run)), before, arguments.margin)
            checks += compared
        notes += [words.thresholds(run), *(str(doubt) for doubt in run.doubts if not doubt.grave), *words.notes(run)]
    write_text(junit, views.as_junit(checks, notes))
    write_text(markdown, views.as_markdown(checks, notes))
    print(views.as_text(checks, notes))
    return _EXIT_STATUS[gate.overall(checks)]
