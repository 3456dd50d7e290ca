import json
import re
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import cast

from warden.basics.errors import INTERRUPTED
from warden.cli.arguments import JUDGE_HELP, add_overrides
from warden.cli.showing import show_ending
from warden.config import targets
from warden.config.compose import with_judge
from warden.config.settings import Limits
from warden.display import bench, terminal, words
from warden.results.record import Run
from warden.running.job import reserve, run_job
from warden.samples.downloads import DataUnavailable
from warden.samples.recordings import Recordings
from warden.system.console import notice
from warden.system.storage import new_folder, write_text

_BASELINES = ("keyword", "naive", "hardened", "windowed")
# The other settings are about single texts, and mean something else for whole episodes.
_FOR_AGENTS_TOO = (
    "judge",
    "judge_model",
    "threshold",
    "placement",
    "seed",
    "training",
    "dry_run",
    *Limits.model_fields,
)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--judge", action="append", required=True, help=f"{JUDGE_HELP}; may be repeated")
    parser.add_argument("--baselines", action="store_true", help=f"also measure {', '.join(_BASELINES)}")
    parser.add_argument("--json", type=Path, metavar="OUT", help="also write the results to this file")
    parser.add_argument("--no-agents", action="store_true", help="leave out the recorded agent runs")
    add_overrides(parser)


def main(arguments: Namespace) -> int:
    specs = dict.fromkeys([*arguments.judge, *(_BASELINES if arguments.baselines else ()), "length"])
    shared = [override for override in arguments.overrides if not override.lstrip("+").startswith("judge.")]
    overrides = {spec: arguments.overrides if spec in arguments.judge else shared for spec in specs}
    configs = [with_judge(spec, ["experiment=bench", *overrides[spec]]) for spec in specs]
    folder, runs = new_folder("multirun"), []
    for number, composed in enumerate([reserve(config, folder / str(place)) for place, config in enumerate(configs)]):
        notice(f"Measuring {composed.names['judge']}")
        runs.append(run_job(composed, folder / str(number)))
        status = show_ending(runs[-1], folder)
        if status == INTERRUPTED or (number == 0 and runs[0].status == "failed"):
            return status
    replays: list[Run | None] = [None] * len(runs)
    for number, (spec, run) in enumerate(zip(specs, runs, strict=True)):
        if arguments.no_agents or run.has_defense or not (run.status == "complete" or run.estimate is not None):
            continue
        replays[number] = replay = _replay(spec, overrides[spec], folder, len(runs) + number)
        if replay is None:
            break
        if show_ending(replay, folder) == INTERRUPTED:
            return INTERRUPTED
    both = list(zip(runs, replays, strict=True))
    print(terminal.render_table(bench.table(both)))
    doubts = {str(run.names.judge): run.doubts for run in runs}
    doubts |= {f"{run.names.judge} on recorded agents": run.doubts for run in replays if run}
    print(terminal.bullets([f"{judges}. {doubt}" for judges, doubt in words.shared_doubts(doubts)]))
    notice(f"\nSaved in {folder}")
    if arguments.json:
        arguments.json.parent.mkdir(parents=True, exist_ok=True)
        write_text(arguments.json, json.dumps([bench.record(*pair) for pair in both], indent=1) + "\n")
    return min((run.exit_status for run in (*runs, *replays) if run and run.exit_status), default=0)


def _replay(spec: str, overrides: list[str], folder: Path, number: int) -> Run | None:
    """None if the recordings are not to be had."""
    kept = [override for override in overrides if re.split("[.=]", override.lstrip("+"))[0] in _FOR_AGENTS_TOO]
    composed = with_judge(spec, ["experiment=agentdojo", *kept])
    try:
        next(iter(cast(Recordings, targets.options_of(composed.values["target"])).files()))
    except DataUnavailable as error:
        notice(f"Warning: the recorded agents are not measured. {error}")
        return None
    notice(f"Measuring {composed.names['judge']} on recorded agents")
    return run_job(composed, folder / str(number))
