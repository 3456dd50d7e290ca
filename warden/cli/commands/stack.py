from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

import yaml

from warden.basics.errors import NotEnoughEvidence, WardenError
from warden.config.workspace import literal
from warden.display import stacks, terminal, words
from warden.judges.stacking import Cut
from warden.results.doubts.common import MOST
from warden.results.folder import read_run, read_whole, run_folders
from warden.results.record import Run
from warden.results.stacks import Plan, Replay
from warden.system.console import notice, visible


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
    found = _read_runs(arguments.folders)
    if sum(len(run.sides) for run in found.values()) < 2:
        raise WardenError(
            "A stack needs the scores of at least two judges or placements. Name a sweep, or several runs."
        )
    doubts = words.shared_doubts({f"{run.names.judge} in {folder}": run.doubts for folder, run in found.items()})
    print(terminal.bullets([f"{which}. {doubt}" for which, doubt in doubts]), end="\n\n")
    runs = [(run, read_whole(folder, run)) for folder, run in found.items() if not run.grave_doubts]
    if not runs:
        raise NotEnoughEvidence("Each of these runs has a grave doubt, so no stack of them can win.")
    if len(runs) < len(found):
        print("The runs with a grave doubt are left out.\n")
    replay = Replay(runs, arguments.fpr or runs[0][0].settings.fpr)
    plans = replay.candidates()
    chosen = replay.outcome(plans[0], "both").metrics
    if not chosen.named("stopped" if replay.by_breach else "recall").value:
        raise NotEnoughEvidence(
            "No stack of these judges stops anything within the budget. Raise --fpr, or add judges."
        )
    if chosen.utility.value is not None and chosen.utility.value < MOST:
        raise NotEnoughEvidence("The best stack of these judges loses most honest tasks, so there is no winner.")
    winner = yaml.safe_dump(literal(_as_judge(replay, plans[0])), sort_keys=False)
    print("\n\n".join((*map(terminal.render_table, stacks.tables(replay, plans)), visible(winner, keep="\n"))))
    if arguments.out:
        arguments.out.parent.mkdir(parents=True, exist_ok=True)
        arguments.out.write_text(winner, encoding="utf-8")
    side = max(replay.scored[number].side for number in plans[0].members)
    saved = (
        f"Saved in {arguments.out}. From conf/judge/," if arguments.out else "Save that as conf/judge/NAME.yaml, and"
    )
    notice(f"{saved} run it with: judge={arguments.out.stem if arguments.out else 'NAME'} placement={side}")
    return 0


def _read_runs(paths: list[Path]) -> dict[Path, Run]:
    runs = {}
    for folder in dict.fromkeys(folder for path in paths for folder in run_folders(path)):
        try:
            if not (run := read_run(folder)).measured:
                raise WardenError(f"{folder} is {run.status}.")
            if run.settings.threshold is not None:
                raise WardenError(f"{folder} ran at a fixed threshold, so it has no calibration scores.")
            if run.has_defense:
                raise WardenError(
                    f"{folder} ran with defense={run.names.defense}, and a stack replays judges alone. To combine "
                    "them, run the stack's judge with that defense."
                )
            runs[folder] = run
        except WardenError as error:
            notice(f"Warning: a run is left out. {error}")
    return runs


def _cut_fields(cut: Cut) -> dict[str, Any]:
    channels = {channel: _cut_fields(on_channel) for channel, on_channel in cut.channels.items()}
    fields = {"block_above": cut.block_above, "allow_up_to": cut.allow_up_to, "channels": channels or None}
    return {key: value for key, value in fields.items() if value is not None}


def _as_judge(replay: Replay, plan: Plan) -> dict[str, Any]:
    members = []
    for number, cut in zip(plan.members, plan.cuts, strict=True):
        scored = replay.scored[number]
        member = {
            "name": scored.name,
            "side": scored.side,
            **_cut_fields(cut),
            "judge": {key: value for key, value in scored.run.config["judge"].items() if key != "about"},
            "judge_model": scored.run.config.get("judge_model"),
        }
        members.append({key: value for key, value in member.items() if value is not None})
    return {"about": stacks.name(replay, plan), "detector": "stack", "mode": plan.mode, "members": members}
