"""A run or a sweep, under Hydra."""

import argparse
import os
import sys
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from unittest.mock import patch

import hydra
from hydra._internal.core_plugins.basic_sweeper import BasicSweeper
from hydra.core.global_hydra import GlobalHydra
from hydra.core.hydra_config import HydraConfig
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.experimental.callback import Callback
from hydra.types import RunMode
from omegaconf import DictConfig

from warden.basics.errors import INTERRUPTED
from warden.cli.claiming import claim, claims
from warden.cli.showing import show_run, show_sweep
from warden.config import workspace
from warden.config.compose import for_hydra, hydra_errors, quoted, resolved
from warden.display import words
from warden.running.job import run_job
from warden.system.console import notice, results_kept_clean
from warden.system.keys import load_environment


@dataclass
class _Sweep:
    details: bool
    jobs: int = 0


_sweeps: dict[Path, _Sweep] = {}
_exit_statuses: list[int] = []


class SweepFolder(Callback):
    """Notes where a sweep writes. Hydra skips on_multirun_end after a crash, so the merge doesn't wait for that."""

    def on_run_start(self, config: DictConfig, **kwargs: Any) -> None:
        claim(Path(config.hydra.run.dir), bool(config.resume))

    def on_multirun_start(self, config: DictConfig, **kwargs: Any) -> None:
        hydra_config, folder = config.hydra, Path(config.hydra.sweep.dir)
        is_numbered = hydra_config.sweep._get_node("subdir")._value() == "${hydra.job.num}"
        claim(folder, bool(config.resume), alone=is_numbered)
        _sweeps[folder] = _Sweep(config.details is True)
        if hydra_config.runtime.choices["hydra/launcher"] not in ("basic", "joblib"):
            notice(f"Workers on other machines must share this disk: {Path.cwd()} and the files that the config names.")
        if hydra_config.runtime.choices["hydra/sweeper"] == "basic" and is_numbered:
            overrides = [
                *(f"{key}={value}" for key, value in (hydra_config.sweeper.params or {}).items()),
                *hydra_config.overrides.task,
            ]
            parser = OverridesParser.create(GlobalHydra.instance().config_loader())
            _sweeps[folder].jobs = len(BasicSweeper.split_arguments(parser.parse_overrides(overrides), None)[0])


def job(config: DictConfig) -> None:
    load_environment()
    hydra_config = HydraConfig.get()
    folder = Path(hydra_config.runtime.output_dir)
    with results_kept_clean():
        run = run_job(resolved(config, hydra_config.runtime.choices), folder)
    if hydra_config.mode != RunMode.MULTIRUN:
        _exit_statuses.append(show_run(run, folder, config.details is True))
    elif run.exit_status == INTERRUPTED:
        notice(f"To go on: warden resume {os.path.relpath(folder.parent)}")
        raise KeyboardInterrupt
    else:
        doubted = ", with a grave doubt" if run.measured and run.grave_doubts else ""
        status = "left out, with nothing to measure" if run.nothing_to_measure else run.status
        notice(f"Job {hydra_config.job.num}, {words.guard_name(run)}: {status}{doubted}")


def main(arguments: list[str], sweep_folder: Path | None = None) -> int:
    workspace.install()
    for warning in workspace.ignored_files():
        notice(f"Warning: {warning}")
    _sweeps.clear()
    _exit_statuses.clear()
    # Hydra refuses a flag that stands between overrides.
    flags = [argument for argument in arguments if argument in ("-m", "--multirun")]
    overrides = [for_hydra(argument) for argument in arguments if argument not in flags]
    overrides += [f"hydra.sweep.dir={quoted(str(sweep_folder))}"] if sweep_folder else []
    try:
        with ExitStack() as stack:
            stack.enter_context(claims())
            stack.enter_context(hydra_errors())
            stack.enter_context(patch.object(sys, "argv", ["warden", *flags, *overrides]))
            # Under `uv run`, Ray would run the jobs in a copy of this folder, and their results would stay there.
            stack.enter_context(patch.dict(os.environ, HYDRA_FULL_ERROR="1", RAY_ENABLE_UV_RUN_RUNTIME_ENV="0"))
            if sys.version_info >= (3, 14):
                # This argparse rejects a help object that Hydra 1.3 passes.
                stack.enter_context(patch.object(argparse.ArgumentParser, "_check_help", lambda *_: None))
            hydra.main("pkg://warden.conf", "config", version_base="1.3")(job)()
    finally:
        for folder, sweep in _sweeps.items():
            if any(folder.glob("*/.hydra")) or sys.exception() is None:
                # A job that never started, or wrote to another disk, must show as failed.
                for number in range(sweep.jobs):
                    (folder / str(number) / ".hydra").mkdir(parents=True, exist_ok=True)
                _exit_statuses.append(show_sweep(folder, sweep.details))
    return max(_exit_statuses, default=0)
