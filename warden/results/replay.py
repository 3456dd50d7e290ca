"""Stored scores at another threshold. Nothing is called."""

from collections.abc import Sequence

from warden.basics.errors import WardenError
from warden.core import Trial
from warden.results.record import Run, Threshold
from warden.results.summary import summarise
from warden.results.thresholds import ThresholdTable, thresholds_for


def thresholds_from(run: Run, trials: Sequence[Trial]) -> list[Threshold]:
    """What the run's settings make of these trials' calibration scores."""
    settings, judges = run.settings, dict.fromkeys(run.sides, run.judge)
    calibrations: dict[tuple[int, str | None], list[Trial]] = {}
    for trial in trials:
        if trial.role != "training":
            calibrations.setdefault((trial.round, trial.fold), []).extend([trial] * (trial.role == "calibration"))
    return [
        threshold.updated(round=round, fold=fold)
        for (round, fold), calibration in calibrations.items()
        for threshold in thresholds_for(calibration, judges, settings.fpr, settings.confidence, settings.threshold)
    ]


def rejudged(trials: Sequence[Trial], table: ThresholdTable) -> list[Trial]:
    return [trial if trial.role in ("calibration", "training") else table.judged(trial) for trial in trials]


def recalibrated(run: Run, trials: Sequence[Trial], fpr: float) -> tuple[Run, list[Trial]]:
    """A search and the rounds that learned from it belong to the old threshold, and are left out."""
    if run.judge_cuts:
        raise WardenError(
            "This run can't be replayed at another threshold: with defense=strip, the target read what was cut at "
            f"the old one. Run it again with fpr={fpr:g}; cached replies cost nothing."
        )
    run = run.updated(config=run.config | {"fpr": fpr, "rounds": 1, "search": run.config["search"] | {"queries": 0}})
    kept = [trial for trial in trials if trial.round == 1 and trial.role != "search"]
    run = run.updated(thresholds=thresholds_from(run, kept))
    judged = rejudged(kept, ThresholdTable(run.thresholds))
    return summarise(run, judged), judged
