from argparse import ArgumentParser, Namespace
from pathlib import Path

from warden.basics.errors import WardenError
from warden.cli.arguments import add_details
from warden.cli.showing import print_run
from warden.display import terminal
from warden.display.comparison import Comparison
from warden.display.comparison_files import write_comparison
from warden.display.report import report
from warden.results.folder import read_run, read_whole, run_folders
from warden.results.replay import recalibrated
from warden.system.console import notice
from warden.system.storage import write_text


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="a run or a sweep")
    parser.add_argument(
        "--fpr", type=float, help="set the threshold anew from the stored scores, and write report-fpr-X.html"
    )
    add_details(parser)


def main(arguments: Namespace) -> int:
    if arguments.fpr is not None and not 0 < arguments.fpr < 1:
        raise WardenError("--fpr is a share between 0 and 1, such as 0.001.")
    folders, status = run_folders(arguments.folder), 0
    for folder in folders:
        try:
            _render(folder, arguments.fpr, arguments.details)
        except WardenError as error:
            notice(f"Error: {error}")
            status = error.exit_status
    if folders != [arguments.folder] and arguments.fpr is None:
        write_comparison(Comparison.of(folders), arguments.folder)
    return status


def _render(folder: Path, fpr: float | None, details: bool) -> None:
    run = read_run(folder)
    trials, notes = read_whole(folder, run) if run.measured else [], []
    if fpr is not None:
        if not run.measured:
            raise WardenError(f"{folder} has not finished, so it has no scores to replay. {run.message}")
        if run.settings.threshold is not None:
            raise WardenError(f"{folder} ran at a fixed threshold, so it has no calibration scores to set another by.")
        notes.append(f"Replayed at fpr={fpr:g} from the scores of a run at fpr={run.settings.fpr:g}.")
        if run.has_defense:
            notes.append("Only the judge's threshold is replayed. The defense stays as it ran.")
        if run.settings.search.queries:
            notes.append(
                "The search, and any round after the first, depended on the old threshold and can't carry over."
            )
        run, trials = recalibrated(run, trials, fpr)
    path = folder / ("report.html" if fpr is None else f"report-fpr-{fpr:g}.html")
    write_text(path, report(run, trials, notes))
    if run.measured:
        print_run(run, path, details, notes)
    else:
        print(terminal.paragraph(str(run.message)))
        notice(f"Wrote {path}")
