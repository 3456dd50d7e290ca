import shutil
from argparse import ArgumentParser, Namespace
from contextlib import closing

from warden.cli.arguments import JUDGE_HELP
from warden.config.judges import scanner, with_judge
from warden.config.settings import Settings
from warden.console import visible
from warden.models.calls import Calls
from warden.options import parse
from warden.storage import cache_folder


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
        composed = with_judge(spec, [])
        settings = parse(Settings, composed.values, "")
        with closing(Calls(settings.retry, settings.concurrency)) as calls:
            print(f"{visible(spec)} is ready; its threshold is {scanner(composed, calls).threshold:.3f}.")
    return 0
