from argparse import ArgumentParser, Namespace
from pathlib import Path

from warden.cli.arguments import add_details
from warden.cli.showing import merge_with_report, show_run
from warden.results.folder import run_folders


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folders", nargs="+", type=Path, metavar="DIR", help="shards, or a folder of them")
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="where the whole run goes")
    add_details(parser)


def main(arguments: Namespace) -> int:
    shards = [folder for path in arguments.folders for folder in run_folders(path) if folder != arguments.out]
    return show_run(merge_with_report(shards, arguments.out), arguments.out, arguments.details)
