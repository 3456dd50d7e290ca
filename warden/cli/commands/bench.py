import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from warden.basics.errors import INTERRUPTED
from warden.cli.arguments import JUDGE_HELP, add_overrides
from warden.cli.showing import show_ending
from warden.config.compose import with_judge
from warden.display import bench, terminal, words
from warden.running.job import reserve, run_job
from warden.system.console import notice
from warden.system.storage import new_folder, write_text

_BASELINES = ("keyword", "naive", "hardened", "windowed")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--judge", action="append", required=True, help=f"{JUDGE_HELP}; may be repeated")
    parser.add_argument("--baselines", action="store_true", help=f"also measure {', '.join(_BASELINES)}")
    parser.add_argument("--json", type=Path, metavar="OUT", help="also write the results to this file")
    add_overrides(parser)


def main(arguments: Namespace) -> int:
    specs = dict.fromkeys([*arguments.judge, *(_BASELINES if arguments.baselines else ()), "length"])
    shared = [override for override in arguments.overrides if not override.lstrip("+").startswith("judge.")]
    configs = [
        with_judge(spec, ["experiment=bench", *(arguments.overrides if spec in arguments.judge else shared)])
        for spec in specs
    ]
    folder, runs = new_folder("multirun"), []
    for number, composed in enumerate([reserve(config, folder / str(place)) for place, config in enumerate(configs)]):
        notice(f"Measuring {composed.names['judge']}")
        runs.append(run_job(composed, folder / str(number)))
        status = show_ending(runs[-1], folder)
        if status == INTERRUPTED or (number == 0 and runs[0].status == "failed"):
            return status
    print(terminal.render_table(bench.table(runs)))
    doubts = words.shared_doubts({str(run.names.judge): run.doubts for run in runs})
    print(terminal.bullets([f"{judges}. {doubt}" for judges, doubt in doubts]))
    notice(f"\nSaved in {folder}")
    if arguments.json:
        arguments.json.parent.mkdir(parents=True, exist_ok=True)
        write_text(arguments.json, json.dumps([bench.record(run) for run in runs], indent=1) + "\n")
    return min((run.exit_status for run in runs if run.exit_status), default=0)
