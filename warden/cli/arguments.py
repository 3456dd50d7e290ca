"""Arguments that several subcommands share."""

from argparse import ArgumentParser

JUDGE_HELP = "a config's name, file.py:function, module:function or a URL"


def add_overrides(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--set", action="append", default=[], dest="overrides", metavar="KEY=VALUE", help="a setting, such as fpr=0.001"
    )


def add_details(parser: ArgumentParser) -> None:
    parser.add_argument("--details", action="store_true", help="print every table, and not only the answer")
