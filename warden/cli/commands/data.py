from argparse import ArgumentParser, Namespace

from warden.basics.errors import unknown
from warden.config import workspace
from warden.config.compose import compose
from warden.config.sampling import build_set
from warden.config.targets import options_of
from warden.display import terminal
from warden.display.tables import Table
from warden.samples.public import PublicSet
from warden.samples.recordings import Recordings
from warden.system.safe_yaml import load_yaml


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("names", nargs="*", metavar="NAME", help="fetch these sets")
    parser.add_argument("--fetch", action="store_true", help="fetch the named sets, or else all of them")


def main(arguments: Namespace) -> int:
    sets: dict[str, tuple[str, PublicSet | Recordings]] = {}
    for group in ("attack_set", "traffic"):
        for name, path in workspace.choices(group).items():
            if (load_yaml(path) or {}).get("kind") == "public":
                public = build_set(compose([f"{group}={name}"]).values[group], group)
                assert isinstance(public, PublicSet)
                sets[name] = (group, public)
    recordings = options_of(compose(["target=recorded"]).values["target"])
    assert isinstance(recordings, Recordings)
    sets["agentdojo"] = ("experiment", recordings)
    for name in arguments.names or (sets if arguments.fetch else ()):
        if name not in sets:
            raise unknown("data set", name, sets)
        sets[name][1].fetch()
    rows = [
        (
            f"{group}={name}",
            public.download.size,
            "yes" if public.download.at_hand() else "no",
            public.licence,
            public.credit,
        )
        for name, (group, public) in sets.items()
    ]
    print(terminal.render_table(Table("", ("set", "size", "at hand", "licence", "credit"), rows)))
    return 0
