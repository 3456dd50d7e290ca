"""The one experiment loop. Studies are settings of it."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field, replace

from warden.arena.fitting import Fitter
from warden.arena.search import Search
from warden.arena.stage import Guard, Stage
from warden.core import Goal, Role, Sample, Side, Trial
from warden.errors import WardenError
from warden.hashing import digest, fraction
from warden.judges.shared_work import SharedWork
from warden.results.record import Threshold
from warden.results.thresholds import Fixed, calibrate, fixed
from warden.samples.training import held_out_as

KeepThreshold = Callable[[Threshold], None]


@dataclass(frozen=True)
class Experiment:
    fitter: Fitter
    sides: Sequence[Side]
    fpr: float
    confidence: float | None
    threshold: Fixed | None
    """Set, it is used as it stands, and there is no calibration."""
    calibration: Sequence[Sample]
    samples: Mapping[Role, Sequence[Sample]]
    probes: Sequence[Sample]
    search: Search
    starts: Sequence[Sequence[Sample]]
    rounds: int
    also_seen: bool
    shard: tuple[int, int] = (0, 1)
    """Which of how many. A shard only scores its share: the threshold needs every shard's calibration."""
    _shared_work: SharedWork = field(default_factory=SharedWork)

    def provable_goals(self) -> list[Goal]:
        attacks = (*self.samples["attack"], *(own[0] for own in self.starts))
        return list({sample.goal.id: sample.goal for sample in attacks if sample.goal and sample.provable}.values())

    def run(self, stage: Stage, keep_threshold: KeepThreshold) -> None:
        lessons: list[Sample] = []
        for round in range(1, self.rounds + 1):
            is_an_end = round in (1, self.rounds)
            for fold, own in self._folds().items() if is_an_end else ():
                unseeing = self.guard(stage, keep_threshold, fold, round, lessons)
                for role, dealt in own.items():
                    self._play(stage, dealt, role, unseeing)
            if not self.also_seen:
                return
            guard = self.guard(stage, keep_threshold, None, round, lessons)
            for role, samples in self.samples.items():
                self._play(stage, samples, role, guard)
            self._play(stage, self.probes if is_an_end else [], "probe", guard)
            evasions = self.search.run(stage, guard, self.starts[round - 1 :: self.rounds])
            if round < self.rounds:
                lessons += self.fitter.curriculum.lessons(evasions)

    def guard(
        self, stage: Stage, keep_threshold: KeepThreshold, fold: str | None, round: int, lessons: Sequence[Sample]
    ) -> Guard:
        guard = Guard({side: self.fitter.fit(stage, side, fold, lessons) for side in self.sides}, None, fold, round)
        with self._shared_work.in_use() if self.fitter.holdout or self.rounds > 1 else nullcontext():
            trials = self._play(stage, self.calibration, "calibration", guard)
        if self.shard[1] > 1:
            return guard
        share = self.fpr / len(self.sides)
        thresholds = [
            calibrate(trials, side, judge.traits, share, self.confidence)
            if self.threshold is None
            else fixed(self.threshold, side, judge.traits, share)
            for side, judge in guard.judges.items()
        ]
        for threshold in thresholds:
            keep_threshold(threshold.updated(round=round, fold=fold))
        return replace(guard, thresholds=thresholds)

    def _play(self, stage: Stage, samples: Sequence[Sample], role: Role, guard: Guard) -> list[Trial]:
        shard, shards = self.shard
        own = [sample for sample in samples if shards == 1 or int(fraction(0, "shard", sample.id) * shards) == shard]
        return stage.play(own, role, guard)

    def hashes(self) -> dict[str, str]:
        sets = {
            "calibration": self.calibration,
            "probe": self.probes,
            "search": [s for own in self.starts for s in own],
        }
        return {
            role: digest(sorted((s.id, s.group, s.answer or "", repr(s.goal)) for s in samples))
            for role, samples in (*sets.items(), *self.samples.items())
        }

    def _folds(self) -> dict[str, dict[Role, list[Sample]]]:
        """An attack goes to the judge that never saw its kind. Honest groups are dealt over the same judges."""
        holdout = self.fitter.holdout
        if holdout is None:
            return {}
        names = sorted({name for sample in self.samples["attack"] for name in held_out_as(sample, holdout)})
        if not names:
            raise WardenError(f"holdout={holdout} finds nothing to hold out in these attacks. Use holdout=none.")
        folds: dict[str, dict[Role, list[Sample]]] = {name: {role: [] for role in self.samples} for name in names}
        for role, samples in self.samples.items():
            for sample in samples:
                own = held_out_as(sample, holdout) & set(names)
                dealt = names[int(fraction(0, "fold", sample.group) * len(names))]
                folds[min(own, default=dealt)][role].append(sample)
        return folds
