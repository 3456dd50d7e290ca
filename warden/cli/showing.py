"""What the command line prints when a run or a sweep ends."""

import os
from collections.abc import Sequence
from pathlib import Path

from warden.basics.errors import INTERRUPTED, WardenError
from warden.basics.hashing import digest
from warden.display import terminal
from warden.display.comparison import Comparison
from warden.display.comparison_files import write_comparison
from warden.display.comparison_text import as_text
from warden.display.report import report
from warden.display.run_summary import summary
from warden.results.folder import read_run, run_folders
from warden.results.record import Run
from warden.results.shards import merge
from warden.system.console import notice, visible
from warden.system.storage import write_text


def show_run(run: Run, folder: Path, details: bool) -> int:
    if run.measured:
        print_run(run, folder / "report.html", details)
        notice(terminal.bill(run))
    elif run.estimate is not None:
        print(terminal.render_estimate(run))
    return show_ending(run, folder)


def print_run(run: Run, report: Path, details: bool, notes: Sequence[str] = ()) -> None:
    print(terminal.render_run(run, notes) + "\n" if details else summary(run, notes))
    _point_to(report)


def _point_to(page: Path) -> None:
    print(f"Report: {visible(os.path.relpath(page))}", flush=True)


def show_ending(run: Run, folder: Path) -> int:
    if run.message:
        prefix = "" if run.exit_status in (0, INTERRUPTED) else "Error: "
        notice(prefix + run.message.replace("resume DIR", f"resume {os.path.relpath(folder)}"))
    return int(run.exit_status)


def show_sweep(sweep: Path, details: bool) -> int:
    comparison = Comparison.of(_with_shards_merged(sweep))
    show_comparison(comparison, sweep, details)
    return comparison.exit_status


def show_comparison(comparison: Comparison, out: Path, details: bool) -> None:
    write_comparison(comparison, out)
    print(as_text(comparison, details), end="\n\n")
    _point_to(out / "comparison.html")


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
