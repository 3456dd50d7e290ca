from argparse import ArgumentParser, Namespace
from contextlib import ExitStack
from pathlib import Path
from typing import get_args

from warden.basics.errors import NotEnoughEvidence, WardenError
from warden.display import terminal
from warden.judges.manifest import OnError
from warden.results.folder import BASELINE, append_trials, read_run, read_whole, write_run
from warden.results.textless import as_baseline
from warden.running.exporting import write_guard
from warden.system.console import results_kept_clean, visible
from warden.system.storage import atomically


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("run", type=Path, metavar="RUN", help="a run's folder; in a sweep, one of its numbered folders")
    parser.add_argument("--guard", type=Path, metavar="DIR", help="write the judge, its thresholds and a card")
    parser.add_argument("--baseline", type=Path, metavar="DIR", help="write a baseline that holds no text")
    parser.add_argument(
        "--on-error",
        choices=get_args(OnError),
        default="block",
        help="what the guard does when its judge fails (default: block)",
    )
    parser.add_argument(
        "--include", type=Path, action="append", default=[], metavar="FILE", help="a file that the judge's code reads"
    )
    parser.add_argument("--force", action="store_true", help="export in spite of a grave doubt")


def main(arguments: Namespace) -> int:
    folders = [folder.resolve() for folder in (arguments.guard, arguments.baseline) if folder]
    if not folders:
        raise WardenError("Say what to export: --guard DIR, --baseline DIR, or both.")
    if len(folders) == 2 and (folders[0].is_relative_to(folders[1]) or folders[1].is_relative_to(folders[0])):
        raise WardenError("The guard and the baseline each need a folder of their own.")
    for folder in folders:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise WardenError(f"{folder} is not an empty folder. Delete it, or name another.")
    if (arguments.run / "multirun.yaml").is_file():
        raise WardenError(f"{arguments.run} is a sweep. Name one of its runs, such as {arguments.run / '0'}.")
    run = read_run(arguments.run)
    if not run.measured:
        raise NotEnoughEvidence(f"This run measured nothing, so there is nothing to export. {run.message}")
    if run.grave_doubts and not arguments.force:
        doubts = "\n".join(map(str, run.grave_doubts))
        raise NotEnoughEvidence(f"Nothing was exported.\n{doubts}\nSettle that and run again, or add --force.")
    trials = read_whole(arguments.run, run)
    with ExitStack() as drafts, results_kept_clean():

        def draft(folder: Path) -> Path:
            folder.resolve().parent.mkdir(parents=True, exist_ok=True)
            (path := drafts.enter_context(atomically(folder.resolve()))).mkdir()
            return path

        if arguments.guard:
            options = (arguments.on_error, arguments.include, arguments.force)
            write_guard(arguments.run, run, trials, draft(arguments.guard), *options)
        if arguments.baseline:
            baseline, kept = as_baseline(run, trials)
            write_run(folder := draft(arguments.baseline), baseline, BASELINE)
            append_trials(folder, kept)
    if arguments.guard:
        print(visible(f"The guard is in {arguments.guard}, and {arguments.guard / 'card.md'} says what was measured."))
    if arguments.baseline:
        print(visible(f"The baseline is in {arguments.baseline}. It holds no text of the run's."))
    if run.doubts:
        print(terminal.bullets(list(map(str, run.doubts))))
    return 0
