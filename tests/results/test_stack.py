import re
from dataclasses import replace
from itertools import product

import pytest

from warden.display.words import interval
from warden.judges.stacking import Cut, decide
from warden.results.folder import read_run, read_whole
from warden.results.intervals import Metric
from warden.results.stacks import Replay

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
    predicted = re.findall("^the winner, on both halves +(.*)", said, re.MULTILINE)
    columns = ("breach_defended", "stopped", "recall", "fpr", "fpr_user", "fpr_document", "utility")
    assert re.split(" {2,}", "  ".join(predicted))[:7] == [interval(Metric(**live[name])) for name in columns]
    assert "already exists" in warden("stack", *folders, "--out conf/judge/best.yaml", status=2).err


def test_every_shape_across_placements_replays_exactly(warden, write):
    import yaml

    from warden.cli.commands.stack import _as_judge

    replay = replay_of(
        [warden(SAMPLES, overrides).folder for overrides in ("judge=length", "judge=length placement=output")]
    )
    plans = [plan for plan in replay.candidates() if len(plan.members) == 2]
    assert {plan.mode for plan in plans} == {"any", "all", "cascade"}
    for plan in plans:
        write("conf/judge/best.yaml", yaml.safe_dump(_as_judge(replay, plan)))
        live, predicted = (
            warden(SAMPLES, "judge=best placement=output").run["metrics"],
            replay.outcome(plan, "both").metrics,
        )
        for name, key in product(
            ("breach_defended", "stopped", "fpr", "fpr_document", "utility"), ("value", "high", "n")
        ):
            assert live[name][key] == pytest.approx(getattr(predicted.named(name), key))
        assert replay._blocks(plan)[replay._roles == "traffic"].mean() == pytest.approx(live["fpr"]["value"])


def test_the_reporting_half_has_no_say_in_the_winner_and_the_choosing_half_has(warden):
    folders = [warden(SAMPLES, f"judge={name}").folder for name in ("keyword", "length")]
    runs = [(read_run(folder), read_whole(folder, read_run(folder))) for folder in folders]
    replay = Replay(runs, 0.05)
    choosing = {trial.sample.id for trial, chooses in zip(replay.trials, replay._choosing, strict=True) if chooses}

    def ranking_when_length_is_perfect(on_choosing_half):
        perfect = [
            replace(t, score={"input": 1e9})
            if t.role == "attack" and (t.sample.id in choosing) == on_choosing_half
            else t
            for t in runs[1][1]
        ]
        return Replay([runs[0], (runs[1][0], perfect)], 0.05).candidates()

    assert ranking_when_length_is_perfect(False)[0] == replay.candidates()[0]
    assert ranking_when_length_is_perfect(True)[0].members == (1,) != replay.candidates()[0].members


def test_a_stack_stored_with_one_threshold_for_all_channels_still_runs(warden, write):
    write(
        "conf/judge/old.yaml",
        "detector: stack\nmode: any\nmembers:\n- {side: input, block_above: 300, judge: {detector: length}}",
    )
    trials = [trial for trial in warden(SAMPLES, "judge=old").trials if trial["role"] == "traffic"]
    assert [trial["blocked"] for trial in trials] == [len(trial["sample"]["text"]) > 300 for trial in trials]
