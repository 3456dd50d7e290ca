from argparse import ArgumentParser, Namespace
from pathlib import Path

from warden.registry import builtin_folder
from warden.system.console import visible

_STARTER = Path(__file__).parents[1] / "starter"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", nargs="?", type=Path, default=Path(), metavar="DIR", help="default: here")


def main(arguments: Namespace) -> int:
    files = {path.relative_to(_STARTER): path for path in _STARTER.rglob("*.*") if "__pycache__" not in path.parts}
    files[Path("strategies.yaml")] = builtin_folder("plugins") / "strategies.yaml"
    for name, source in sorted(files.items()):
        path = arguments.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with path.open("xb") as file:
                file.write(source.read_bytes())
            print(visible(f"wrote {path}"))
        except FileExistsError:
            print(visible(f"kept  {path}, which was already there"))
    print("\nIn that folder, run: warden experiment=mine")
    return 0
