from argparse import ArgumentParser, Namespace
from pathlib import Path

from warden.cli.arguments import add_details
from warden.cli.showing import show_comparison
from warden.display.comparison import Comparison
from warden.results.folder import run_folders
from warden.system.storage import new_folder


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folders", nargs="+", type=Path, metavar="DIR", help="a run, or a folder of runs")
    parser.add_argument(
        "--out", type=Path, metavar="DIR", help="where its files go (default: a new folder in multirun)"
    )
    add_details(parser)


def main(arguments: Namespace) -> int:
    folders = dict.fromkeys(folder for path in arguments.folders for folder in run_folders(path))
    comparison = Comparison.of(list(folders))
    show_comparison(comparison, arguments.out or new_folder("multirun"), arguments.details)
    return 0 if any(run.status == "complete" for run in comparison.runs) else comparison.exit_status
