from argparse import ArgumentParser, Namespace
from pathlib import Path

from warden.basics.errors import WardenError
from warden.basics.options import parse
from warden.cli import run as hydra_run
from warden.cli.arguments import add_overrides
from warden.cli.showing import show_run, show_sweep
from warden.config.compose import Composed, compose
from warden.config.settings import Limits
from warden.results.folder import read_run, run_folders
from warden.running.job import run_job
from warden.running.resuming import MAY_CHANGE
from warden.system.safe_yaml import load_yaml


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "folder", type=Path, metavar="DIR", help="a run or a sweep; resume it from where it was started"
    )
    add_overrides(parser)


def main(arguments: Namespace) -> int:
    folder, changes = arguments.folder, [*arguments.overrides, "resume=true"]
    if any(change.partition("=")[0].partition(".")[0] not in MAY_CHANGE for change in changes):
        raise WardenError(f"Only these may change in a resumed run: {', '.join(MAY_CHANGE[1:])}.")
    limits = parse(Limits, {key: value for key, value in compose(changes).values.items() if key in MAY_CHANGE}, "")
    if (folder / "multirun.yaml").is_file():
        saved = load_yaml(folder / "multirun.yaml")["hydra"]["overrides"]
        launcher = [
            override for override in saved["hydra"] if not override.startswith(("hydra.mode", "hydra.sweep.dir"))
        ]
        return hydra_run.main(["-m", *_updated(saved["task"], changes), *launcher], sweep_folder=folder)
    folders = run_folders(folder)
    runs = [run_job(_config(job, changes), job) for job in folders]
    return show_run(runs[0], folder, limits.details) if folders == [folder] else show_sweep(folder, limits.details)


def _updated(saved: list[str], changes: list[str]) -> list[str]:
    return list({override.lstrip("+").partition("=")[0]: override for override in (*saved, *changes)}.values())


def _config(folder: Path, changes: list[str]) -> Composed:
    """Composed anew where Hydra ran it, so that an edit to a YAML file is noticed."""
    if (folder / ".hydra/overrides.yaml").is_file():
        return compose(_updated(load_yaml(folder / ".hydra/overrides.yaml") or [], changes))
    run, changed = read_run(folder), compose(changes).values
    keys = {change.partition("=")[0].partition(".")[0] for change in changes}
    return Composed(run.config | {key: changed[key] for key in keys}, dict(run.names))
