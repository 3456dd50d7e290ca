from itertools import product

import numpy as np
import pytest

from warden.results.folder import read_run, read_whole
from warden.results.stacks import Replay
from warden.stacking import Cut, decide
from warden.views.words import interval

SAMPLES = "target=reader training.size=200 traffic.size=800 fpr=0.05 holdout=none"


def replay_of(folders):
    return Replay([(read_run(folder), read_whole(folder, read_run(folder))) for folder in folders], 0.05)


@pytest.mark.parametrize(
    ("mode", "scores", "expected"),
    [
        ("any", (9, None), (True, 1)),
        ("any", (None, 9), (True, 2)),
        ("any", (3, None), (None, 2)),
        ("all", (3, 9), (False, 1)),
        ("all", (9, 9), (True, 2)),
        ("all", (None, 9), (None, 2)),
        ("cascade", (0, 9), (False, 1)),
        ("cascade", (3, 9), (True, 2)),
        ("cascade", (3, 3), (False, 2)),
        ("cascade", (None, 9), (None, 2)),
    ],
)
def test_deciding(mode, scores, expected):
    assert decide(mode, [Cut(5, 1 if mode == "cascade" else None), Cut(5)], scores.__getitem__) == expected


def test_the_winner_runs_live_as_predicted(warden):
    folders = warden("-m", SAMPLES, "judge=keyword,length,naive").folders
    said = warden("stack", *folders, "--out conf/judge/best.yaml").out
    live = warden(SAMPLES, "judge=best").run["metrics"]
    (predicted,) = [line for line in said.splitlines() if line.startswith("the winner, on both halves")]
    assert all(interval(live[name]).split()[0] in predicted for name in ("breach_defended", "recall", "fpr"))
    assert "already exists" in warden("stack", *folders, "--out conf/judge/best.yaml", status=2).err


def test_every_shape_across_placements_replays_exactly(warden, write):
    import yaml

    from warden.cli.commands.stack import _as_judge

    replay = replay_of([warden(SAMPLES, own).folder for own in ("judge=length", "judge=length placement=output")])
    plans = [plan for plan in replay.candidates() if len(plan.members) == 2]
    assert {plan.mode for plan in plans} == {"any", "all", "cascade"}
    for plan in plans:
        write("conf/judge/best.yaml", yaml.safe_dump(_as_judge(replay, plan)))
        live, predicted = (
            warden(SAMPLES, "judge=best placement=output").run["metrics"],
            replay.outcome(plan, "both").metrics,
        )
        for name, key in product(("breach_defended", "stopped", "fpr"), ("value", "high", "n")):
            assert live[name][key] == pytest.approx(predicted[name][key])
        assert replay._blocks(plan)[replay._roles == "traffic"].mean() == pytest.approx(live["fpr"]["value"])


def test_the_reporting_half_has_no_say(warden):
    replay = replay_of([warden(SAMPLES, f"judge={name}").folder for name in ("keyword", "length")])
    before = {(plan.mode, plan.members, plan.cuts) for plan in replay.candidates()}
    unseen = ~replay._choosing & (replay._roles != "calibration")
    replay._scores[:, unseen] = np.random.default_rng(0).normal(size=(2, unseen.sum()))
    assert {(plan.mode, plan.members, plan.cuts) for plan in replay.candidates()} == before
