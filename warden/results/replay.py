"""Stored scores at another threshold. Nothing is called."""

from collections.abc import Sequence
from dataclasses import asdict, replace

from warden.core import Traits, Trial
from warden.results.summary import Run, summarise, threshold_table
from warden.results.thresholds import calibrate, verdict


def recalibrated(run: Run, trials: Sequence[Trial], fpr: float) -> tuple[Run, list[Trial]]:
    """A search and the rounds that learned from it belong to the old threshold, and are left out."""
    config = run["config"] | {"fpr": fpr, "rounds": 1, "search": run["config"]["search"] | {"queries": 0}}
    sides, traits = config["placement"]["sides"], Traits(**run["judge"] | {"sides": tuple(run["judge"]["sides"])})
    kept = [trial for trial in trials if trial.round == 1 and trial.role != "search"]
    calibration = [trial for trial in kept if trial.role == "calibration"]
    thresholds = [
        {"round": 1, "fold": fold, "side": side}
        | asdict(
            calibrate([t for t in calibration if t.fold == fold], side, traits, fpr / len(sides), config["confidence"])
        )
        for fold in dict.fromkeys(trial.fold for trial in calibration)
        for side in sides
    ]
    run = run | {"config": config, "thresholds": thresholds}
    table = threshold_table(run)
    judged = [
        trial
        if trial.role in ("calibration", "training")
        else replace(trial, blocked=verdict(trial.score, table[1, trial.fold]))
        for trial in kept
    ]
    return run | summarise(run, judged), judged
