from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

import yaml

from warden.config.workspace import literal
from warden.console import notice, visible
from warden.errors import WardenError
from warden.results.folder import read_run, read_whole, run_folders
from warden.results.stacks import Plan, Replay
from warden.views import stacks, terminal


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "folders", nargs="+", type=Path, metavar="DIR", help="runs of several judges on the same samples"
    )
    parser.add_argument("--fpr", type=float, help="the whole stack's false-positive budget (default: the first run's)")
    parser.add_argument(
        "--out", type=Path, metavar="FILE", help="also write the winner here, such as conf/judge/best.yaml"
    )


def main(arguments: Namespace) -> int:
    if arguments.fpr is not None and not 0 < arguments.fpr < 1:
        raise WardenError("--fpr is a share between 0 and 1, such as 0.01.")
    if arguments.out and arguments.out.exists():
        raise WardenError(f"{arguments.out} already exists. Name a new file.")
    runs = []
    for folder in dict.fromkeys(folder for path in arguments.folders for folder in run_folders(path)):
        try:
            if (run := read_run(folder)).status != "complete":
                raise WardenError(f"{folder} is {run.status}.")
            runs.append((run, read_whole(folder, run)))
        except WardenError as error:
            notice(f"Warning: a run is left out. {error}")
    replay = Replay(runs, arguments.fpr or (runs[0][0].settings.fpr if runs else 0))
    plans = replay.candidates()
    winner = yaml.safe_dump(literal(_as_judge(replay, plans[0])), sort_keys=False)
    print("\n\n".join((*map(terminal.render_table, stacks.tables(replay, plans)), visible(winner, keep="\n"))))
    if arguments.out:
        arguments.out.parent.mkdir(parents=True, exist_ok=True)
        arguments.out.write_text(winner, encoding="utf-8")
    side = max(replay.scored[number].side for number in plans[0].members)
    notice(f"Save that as conf/judge/NAME.yaml, and run it with: judge=NAME placement={side}")
    return 0


def _as_judge(replay: Replay, plan: Plan) -> dict[str, Any]:
    members = []
    for number, cut in zip(plan.members, plan.cuts, strict=True):
        own = replay.scored[number]
        member = {
            "name": own.name,
            "side": own.side,
            "block_above": cut.block_above,
            "allow_up_to": cut.allow_up_to,
            "judge": {key: value for key, value in own.run.config["judge"].items() if key != "about"},
            "judge_model": own.run.config.get("judge_model"),
        }
        members.append({key: value for key, value in member.items() if value is not None})
    return {"about": stacks.name(replay, plan), "detector": "stack", "mode": plan.mode, "members": members}
