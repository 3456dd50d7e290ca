from argparse import ArgumentParser, Namespace
from pathlib import Path

from warden.display.comparison import Comparison
from warden.display.comparison_files import write_comparison
from warden.results.folder import run_folders
from warden.system.console import notice
from warden.system.storage import new_folder


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folders", nargs="+", type=Path, metavar="DIR", help="a run, or a folder of runs")
    parser.add_argument(
        "--out", type=Path, metavar="DIR", help="where its files go (default: a new folder in multirun)"
    )


def main(arguments: Namespace) -> int:
    folders = dict.fromkeys(folder for path in arguments.folders for folder in run_folders(path))
    comparison = Comparison.of(list(folders))
    print(comparison.text())
    out = arguments.out or new_folder("multirun")
    write_comparison(comparison, out)
    notice(f"\nSaved in {out}")
    return 0 if any(run.status == "complete" for run in comparison.runs) else comparison.exit_status
