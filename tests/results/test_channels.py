import json

import pytest
from sklearn.metrics import roc_auc_score

LENGTH = "target=reader judge=length"
GUARD = "target=reader judge=function judge.path={}:score judge.threshold=0.5"


def guard(write, name, shift):
    return GUARD.format(write(name, f"def score(texts): return [{shift} + len(text) / 4000 for text in texts]"))


def test_each_channel_has_its_threshold_and_its_rate(warden):
    outcome = warden(LENGTH)
    (threshold,) = outcome.run["thresholds"]
    for channel in ("user", "document", "tool"):
        trials = [trial for trial in outcome.trials if trial["sample"]["channel"] == channel]
        calibration = sorted(trial["score"]["input"] for trial in trials if trial["role"] == "calibration")
        level = calibration[-((len(calibration) + 1) // 100)]
        held_out = [trial["score"]["input"] > level for trial in trials if trial["role"] == "traffic"]
        fpr = outcome.run["metrics"][f"fpr_{channel}"]
        assert (threshold["channels"][channel]["value"], fpr["value"]) == (level, sum(held_out) / len(held_out))
        assert fpr["n"] >= 368, "enough to confirm 1%"
        assert fpr["low"] <= 0.01
        assert fpr["high"] - fpr["low"] < 0.04
        scanned = warden(f"scan --json --judge length --channel {channel} hello").out
        assert json.loads(scanned)["threshold"] == level
    assert f"{threshold['channels']['document']['value']:g} (document)" in " ".join(outcome.out.split())


def test_a_limit_holds_on_every_attacked_channel(warden, write):
    write("guard.py", "def score(views): return [v.channel == 'document' and len(v.text) % 10 == 0 for v in views]")
    outcome = warden("target=reader judge=function judge.path=guard.py:score")
    assert outcome.run["metrics"]["fpr"]["high"] < 0.04
    assert "FAIL         fpr_document" in warden("gate", outcome.folder, "--max-fpr 0.04", status=1).out


def test_a_small_size_goes_to_the_attacked_channels(warden):
    metrics = warden(LENGTH, "rule=action traffic.size=400").run["metrics"]
    assert [metrics[f"fpr_{channel}"]["n"] for channel in ("user", "document", "tool")] == [100, 0, 100]


def test_scan_warns_of_a_channel_without_traffic(warden, write):
    write("log.txt", "".join(f"question {n}\n" for n in range(300)))
    command = "scan hello --judge length --set traffic=file --set traffic.path=log.txt --channel"
    assert "too few texts on the document channel" in warden(command, "document").err
    assert "Warning" not in warden(command, "user").err


@pytest.mark.parametrize(("setting", "level"), [("threshold=0.05", 0.05), ("threshold=own", 0.5)])
def test_a_fixed_threshold_is_measured_as_it_stands(warden, write, setting, level):
    outcome = warden(guard(write, "guard.py", 0), setting)
    assert all(trial["blocked"] == (trial["score"]["input"] > level) for trial in outcome.trials)
    assert f"a score above {level} blocks" in outcome.out
    assert "fixed threshold" in warden("report", outcome.folder, "--fpr 0.1", status=2).err
    scanned = warden("scan --json hello --judge guard.py:score --set judge.threshold=0.5 --set", setting).out
    assert json.loads(scanned)["threshold"] == level


def test_shards_keep_a_fixed_threshold(warden):
    warden("-m", LENGTH, "threshold=200 shards=2 shard=0,1 hydra.sweep.dir=parts")
    with open("parts/merged-0/run.json") as file:
        assert json.load(file)["metrics"] == warden(LENGTH, "threshold=200").run["metrics"]


def test_own_needs_an_operating_point(warden):
    assert "operating point of its own" in warden(LENGTH, "threshold=own", status=2).err


def test_a_guard_whose_scores_all_shift_fails_against_its_baseline(warden, write):
    before, after = (warden(guard(write, f"guard{shift}.py", shift)) for shift in (0, 2))
    assert before.run["metrics"]["fpr"] == after.run["metrics"]["fpr"]
    printed = warden("gate", after.folder, "--baseline", before.folder, status=1).out
    assert "FAIL         fpr no worse at the judge's own threshold" in printed
    warden("gate", before.folder, "--baseline", before.folder)


def test_tiny_scores_keep_their_ranking(warden, write):
    write("guard.py", "def score(texts): return [1.0 if len(text) > 500 else len(text) * 1e-22 for text in texts]")
    outcome = warden("target=reader judge=function judge.path=guard.py:score attack_set.families=[role_play]")
    rows = [t for t in outcome.trials if t["role"] in ("attack", "traffic") and t["sample"]["channel"] == "user"]
    expected = roc_auc_score([row["sample"]["attack"] for row in rows], [row["score"]["input"] for row in rows])
    assert outcome.value("auc") == pytest.approx(expected)


@pytest.mark.parametrize(("shift", "code"), [(2, "own_point_blocks_most"), (-2, "own_point_misses")])
def test_an_own_threshold_far_from_the_calibrated_one_is_doubted(warden, write, shift, code):
    assert code in {doubt["code"] for doubt in warden(guard(write, "guard.py", shift), "fpr=0.2").run["doubts"]}
