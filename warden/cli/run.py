"""A run or a sweep, under Hydra."""

import argparse
import os
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Any
from unittest.mock import patch

import hydra
from hydra.core.hydra_config import HydraConfig
from hydra.experimental.callback import Callback
from hydra.types import RunMode
from omegaconf import DictConfig

from warden.config import workspace
from warden.config.compose import for_hydra, hydra_errors, resolved
from warden.console import notice
from warden.errors import INTERRUPTED

_sweep_folders: list[Path] = []
_exit_statuses: list[int] = []


class SweepFolder(Callback):
    """Notes where a sweep writes. Hydra skips on_multirun_end after a crash, so the merge doesn't wait for that."""

    def on_multirun_start(self, config: DictConfig, **kwargs: Any) -> None:
        _sweep_folders.append(Path(config.hydra.sweep.dir))


def job(config: DictConfig) -> None:
    from warden.config.job import run_job
    from warden.views import terminal, words

    own = HydraConfig.get()
    folder = Path(own.runtime.output_dir)
    run = run_job(resolved(config, own.runtime.choices), folder)
    if run["exit_status"] == INTERRUPTED:
        raise KeyboardInterrupt
    if own.mode == RunMode.MULTIRUN:
        notice(f"Job {own.job.num}, {words.title(run)}: {run['status']}")
        return
    _exit_statuses.append(run["exit_status"])
    if run["metrics"]:
        print(terminal.render_run(run))
        notice(f"\n{terminal.bill(run)} Saved in {os.path.relpath(folder)}")
    if run["message"]:
        notice(f"Error: {run['message']}")


def main(arguments: list[str]) -> int:
    workspace.install()
    for warning in workspace.ignored_files():
        notice(f"Warning: {warning}")
    _sweep_folders.clear()
    _exit_statuses.clear()
    # Hydra refuses a flag that stands between overrides.
    flags = [argument for argument in arguments if argument in ("-m", "--multirun")]
    overrides = [for_hydra(argument) for argument in arguments if argument not in flags]
    try:
        with ExitStack() as stack:
            stack.enter_context(hydra_errors())
            stack.enter_context(patch.object(sys, "argv", ["warden", *flags, *overrides]))
            stack.enter_context(patch.dict(os.environ, HYDRA_FULL_ERROR="1"))
            if sys.version_info >= (3, 14):
                # This argparse rejects a help object that Hydra 1.3 passes.
                stack.enter_context(patch.object(argparse.ArgumentParser, "_check_help", lambda *_: None))
            hydra.main("pkg://warden.conf", "config", version_base="1.3")(job)()
    finally:
        for folder in _sweep_folders:
            if any(folder.glob("*/.hydra")):
                _exit_statuses.append(_merge(folder))
    return max(_exit_statuses, default=0)


def _merge(folder: Path) -> int:
    from warden.results.folder import run_folders
    from warden.views.comparison import Comparison

    comparison = Comparison.of(run_folders(folder))
    comparison.write(folder)
    print(comparison.text())
    notice(f"\nSaved in {folder}")
    return comparison.exit_status
