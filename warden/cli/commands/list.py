from argparse import ArgumentParser, Namespace
from pathlib import Path

from warden import registry
from warden.basics.errors import WardenError, unknown
from warden.config import workspace
from warden.system.console import notice, visible
from warden.system.safe_yaml import load_yaml

_KINDS = ("detector", "method", "prompt", "check", "family", "operator", "attacker")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("sections", nargs="*", metavar="SECTION", help="only these, such as judge or check")


def main(arguments: Namespace) -> int:
    for section in arguments.sections or (*workspace.GROUPS, *_KINDS):
        if section in workspace.GROUPS:
            print(f"{section}=")
            lines = {name: _about(path) for name, path in workspace.choices(section).items()}
        elif section in _KINDS:
            print(f"{section} (a plugin, for use in YAML)")
            lines = {name: entry.about for name, entry in sorted(registry.entries(section).items())}
        else:
            raise unknown("section", section, (*workspace.GROUPS, *_KINDS))
        print("".join(visible(f"  {name:<21} {about}").rstrip() + "\n" for name, about in lines.items()))
        if section == "target":
            print("target.model= (for experiment=agentdojo)")
            print("".join(f"  {name:<49} {about}".rstrip() + "\n" for name, about in _recorded_models().items()))
    for warning in workspace.ignored_files():
        notice(f"Warning: {warning}")
    return 0


def _recorded_models() -> dict[str, str]:
    preset = load_yaml(workspace.choices("target")["recorded"])
    return {
        name: next(
            (f"with a defense: {about}" for ending, about in preset["defenses"].items() if name.endswith(ending)), ""
        )
        for name in preset["models"]
    }


def _about(path: Path) -> str:
    try:
        content = load_yaml(path)
    except WardenError as error:
        return str(error)
    return str(content.get("about", path)) if isinstance(content, dict) else str(path)
