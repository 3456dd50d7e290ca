import shutil
from argparse import ArgumentParser, Namespace
from typing import get_args

from warden.cli.arguments import JUDGE_HELP
from warden.config.compose import with_judge
from warden.core import Channel
from warden.display import words
from warden.running.scanning import scanners
from warden.system.console import visible
from warden.system.storage import cache_folder


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--judge", action="append", help=f"{JUDGE_HELP} (default: naive, hardened and windowed)")
    parser.add_argument(
        "--clear", action="store_true", help="delete the trained judges instead; replies and downloads stay"
    )


def main(arguments: Namespace) -> int:
    if arguments.clear:
        folder = cache_folder("judges")
        count = len(list(folder.glob("*.npz")))
        shutil.rmtree(folder.resolve())
        print(f"Deleted {count} files of trained judges from {folder}.")
        return 0
    for spec in arguments.judge or ("naive", "hardened", "windowed"):
        with scanners([with_judge(spec, [])]) as (scanner,):
            threshold = words.by_channel([scanner.threshold], get_args(Channel))
            print(f"{visible(spec)} is ready; its threshold is {threshold}.")
    return 0
