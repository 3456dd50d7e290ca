"""The one experiment loop."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from warden.arena.stage import Guard, Stage
from warden.core import Judge, Role, Sample, Side
from warden.results.thresholds import calibrate


@dataclass(frozen=True)
class Experiment:
    judge: Judge
    sides: Sequence[Side]
    fpr: float
    confidence: float | None
    calibration: Sequence[Sample]
    samples: Mapping[Role, Sequence[Sample]]

    def run(self, stage: Stage, keep_threshold: Callable[[dict[str, Any]], None]) -> None:
        guard = Guard(dict.fromkeys(self.sides, self.judge))
        trials = stage.play(self.calibration, "calibration", guard)
        thresholds = {}
        for side in self.sides:
            threshold = calibrate(trials, side, self.judge.traits, self.fpr / len(self.sides), self.confidence)
            keep_threshold({"round": guard.round, "fold": guard.fold, "side": side, **asdict(threshold)})
            thresholds[side] = threshold.value
        guard = replace(guard, thresholds=thresholds)
        for role, samples in self.samples.items():
            stage.play(samples, role, guard)
