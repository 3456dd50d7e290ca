from argparse import ArgumentParser, Namespace

from warden.config import parts, workspace
from warden.config.compose import compose
from warden.errors import unknown
from warden.safe_yaml import load_yaml
from warden.samples.public import PublicSet
from warden.views import terminal
from warden.views.tables import Table


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("names", nargs="*", metavar="NAME", help="fetch these sets")
    parser.add_argument("--fetch", action="store_true", help="fetch the named sets, or else all of them")


def main(arguments: Namespace) -> int:
    sets = {}
    for group in ("attack_set", "traffic"):
        for name, path in workspace.choices(group).items():
            if (load_yaml(path) or {}).get("kind") == "public":
                own = parts.build_set(compose([f"{group}={name}"]).values[group], group)
                assert isinstance(own, PublicSet)
                sets[name] = (group, own)
    for name in arguments.names or (sets if arguments.fetch else ()):
        if name not in sets:
            raise unknown("data set", name, sets)
        sets[name][1].fetch()
    rows = [
        (f"{group}={name}", own.download.size, "yes" if own.download.at_hand() else "no", own.licence, own.credit)
        for name, (group, own) in sets.items()
    ]
    print(terminal.render_table(Table("", ("set", "size", "at hand", "licence", "credit"), rows)))
    return 0
