from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from warden.errors import WardenError
from warden.results import gate
from warden.results.folder import read_run, read_whole
from warden.storage import write_text
from warden.views import gate as views
from warden.views import words

_EXIT_STATUS = {"pass": 0, "fail": 1, "inconclusive": 3}


def share(text: str) -> float:
    if not 0 <= float(text) <= 1:
        raise ArgumentTypeError("give a share from 0 to 1, such as 0.05")
    return float(text)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument("--baseline", type=Path, metavar="DIR", help="an earlier run on the same samples")
    parser.add_argument(
        "--margin", type=share, default=0.05, help="the worsening that must be ruled out (default: 0.05)"
    )
    for flag in ("--max-breach", "--max-fpr", "--min-recall"):
        parser.add_argument(flag, type=share, metavar="X")
    parser.add_argument("--junit", type=Path, metavar="FILE", help="default: DIR/gate.xml")
    parser.add_argument("--markdown", type=Path, metavar="FILE", help="default: DIR/gate.md")


def main(arguments: Namespace) -> int:
    given = {"breach_defended": arguments.max_breach, "fpr": arguments.max_fpr, "recall": arguments.min_recall}
    limits = {name: limit for name, limit in given.items() if limit is not None}
    if not limits and not arguments.baseline:
        raise WardenError("A gate needs a --baseline or a limit: --max-breach, --max-fpr or --min-recall.")
    run = read_run(arguments.folder)
    baseline = read_run(arguments.baseline) if arguments.baseline else run
    checks = [*gate.finished("the run", run), *(gate.finished("the baseline", baseline) if arguments.baseline else ())]
    if run.measured:
        checks += [
            gate.within_limit(name, run.metrics.named(name), limit, name == "recall") for name, limit in limits.items()
        ]
        if arguments.baseline and baseline.measured:
            pair = (run, read_whole(arguments.folder, run)), (baseline, read_whole(arguments.baseline, baseline))
            checks += gate.against_baseline(*pair, arguments.margin)
    notes = words.caveats(run) if run.measured else []
    print(views.as_text(checks, notes))
    write_text(arguments.junit or arguments.folder / "gate.xml", views.as_junit(checks))
    write_text(arguments.markdown or arguments.folder / "gate.md", views.as_markdown(checks, notes))
    return _EXIT_STATUS[gate.overall(checks)]
