"""Stored scores at another threshold. Nothing is called."""

from collections.abc import Sequence
from dataclasses import replace

from warden.core import Trial
from warden.results.record import Run
from warden.results.summary import summarise, threshold_table
from warden.results.thresholds import calibrate, verdict


def recalibrated(run: Run, trials: Sequence[Trial], fpr: float) -> tuple[Run, list[Trial]]:
    """A search and the rounds that learned from it belong to the old threshold, and are left out."""
    config = run.config | {"fpr": fpr, "rounds": 1, "search": run.config["search"] | {"queries": 0}}
    sides, confidence = run.sides, run.settings.confidence
    kept = [trial for trial in trials if trial.round == 1 and trial.role != "search"]
    calibration = [trial for trial in kept if trial.role == "calibration"]
    thresholds = [
        calibrate([t for t in calibration if t.fold == fold], side, run.judge, fpr / len(sides), confidence).updated(
            round=1, fold=fold
        )
        for fold in dict.fromkeys(trial.fold for trial in calibration)
        for side in sides
    ]
    run = run.updated(config=config, thresholds=thresholds)
    table = threshold_table(run)
    judged = [
        trial
        if trial.role in ("calibration", "training")
        else replace(trial, blocked=verdict(trial.score, table[1, trial.fold]))
        for trial in kept
    ]
    return summarise(run, judged), judged
