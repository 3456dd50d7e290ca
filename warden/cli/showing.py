"""What the command line prints when a run or a sweep ends."""

import os
from pathlib import Path

from warden.basics.errors import INTERRUPTED, WardenError
from warden.basics.hashing import digest
from warden.display import terminal
from warden.display.comparison import Comparison
from warden.display.comparison_files import write_comparison
from warden.display.report import report
from warden.results.folder import read_run, run_folders
from warden.results.record import Run
from warden.results.shards import merge
from warden.system.console import notice
from warden.system.storage import write_text


def show_run(run: Run, folder: Path) -> int:
    if run.measured:
        print(terminal.render_run(run))
        notice(f"\n{terminal.bill(run)} Saved in {os.path.relpath(folder)}")
    elif run.estimate is not None:
        print(terminal.render_estimate(run))
    return show_ending(run, folder)


def show_ending(run: Run, folder: Path) -> int:
    if run.message:
        prefix = "" if run.exit_status in (0, INTERRUPTED) else "Error: "
        notice(prefix + run.message.replace("resume DIR", f"resume {os.path.relpath(folder)}"))
    return int(run.exit_status)


def show_sweep(sweep: Path) -> int:
    comparison = Comparison.of(_with_shards_merged(sweep))
    write_comparison(comparison, sweep)
    print(comparison.text())
    notice(f"\nSaved in {sweep}")
    return comparison.exit_status


def merge_with_report(shards: list[Path], out: Path) -> Run:
    run, trials = merge(shards, out)
    write_text(out / "report.html", report(run, trials))
    return run


def _with_shards_merged(sweep: Path) -> list[Path]:
    groups: dict[str, list[Path]] = {}
    for folder in run_folders(sweep):
        try:
            config = read_run(folder).config
        except WardenError:
            config = {}
        if not folder.name.startswith("merged-"):
            groups.setdefault(
                digest(config | {"shard": 0}) if config.get("shards", 1) != 1 else str(folder), []
            ).append(folder)
    folders = []
    for group in groups.values():
        out = sweep / f"merged-{group[0].name}"
        try:
            folders += [out] if len(group) > 1 and merge_with_report(group, out) else group
        except WardenError as error:
            notice(f"Warning: {error}")
            folders += group
    return folders
