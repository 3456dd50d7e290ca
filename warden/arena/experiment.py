"""The one experiment loop. Studies are settings of it."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field, replace

from warden.arena.fitting import Fitter
from warden.arena.search import Search
from warden.arena.stage import Stage
from warden.arena.trials import FittedGuard
from warden.basics.errors import WardenError
from warden.basics.hashing import digest, fraction
from warden.core import Goal, Judge, Role, Sample, Side, Trial
from warden.judges.shared_work import SharedWork
from warden.results.record import Threshold
from warden.results.thresholds import Fixed, thresholds_for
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

    def planned(self) -> list[tuple[Sample, Role]]:
        """Each sample that is known before the run, with its role."""
        roles: dict[Role, Sequence[Sample]] = {"calibration": self.calibration, "probe": self.probes}
        roles["search"] = [sample for goal_attacks in self.starts for sample in goal_attacks]
        return [(sample, role) for role, samples in (*self.samples.items(), *roles.items()) for sample in samples]

    def goals_of_the_rule(self) -> list[Goal]:
        """Those that the rule's check must be able to prove."""
        attacks = (*self.samples["attack"], *(goal_attacks[0] for goal_attacks in self.starts))
        return list({s.goal.id: s.goal for s in attacks if s.goal and s.provable and not s.case}.values())

    def run(self, stage: Stage, keep_threshold: KeepThreshold) -> None:
        retraining_samples: list[Sample] = []
        for round in range(1, self.rounds + 1):
            is_an_end = round in (1, self.rounds)
            for number, (fold, fold_samples) in enumerate(self._folds().items() if is_an_end else ()):
                held_out_guard = self.guard(stage, keep_threshold, fold, round, retraining_samples)
                # Only now, so that a judge which can't be fitted costs no calls.
                if (round, number) == (1, 0):
                    stage.play_ahead([(s, role) for role, every in self.samples.items() for s in self._share(every)])
                for role, dealt in fold_samples.items():
                    self._play(stage, dealt, role, held_out_guard)
            if not self.also_seen:
                return
            guard = self.guard(stage, keep_threshold, None, round, retraining_samples)
            for role, samples in self.samples.items():
                self._play(stage, samples, role, guard)
            self._play(stage, self.probes if is_an_end else [], "probe", guard)
            evasions = self.search.run(stage, guard, self.starts[round - 1 :: self.rounds])
            if round < self.rounds:
                retraining_samples += self.fitter.curriculum.retraining_samples(evasions)

    def last_judges(self, stage: Stage) -> dict[Side, Judge]:
        """Those of the last round that trained on everything, with no more played than their training takes."""
        extra: list[Sample] = []
        for round in range(1, self.rounds):
            guard = self.guard(stage, lambda _: None, None, round, extra)
            evasions = self.search.run(stage, guard, self.starts[round - 1 :: self.rounds])
            extra += self.fitter.curriculum.retraining_samples(evasions)
        return {side: self.fitter.fit(stage, side, None, extra) for side in self.sides}

    def guard(
        self, stage: Stage, keep_threshold: KeepThreshold, fold: str | None, round: int, extra: Sequence[Sample]
    ) -> FittedGuard:
        """`extra` joins the training samples."""
        guard = FittedGuard({side: self.fitter.fit(stage, side, fold, extra) for side in self.sides}, None, fold, round)
        with self._shared_work.in_use() if self.fitter.holdout or self.rounds > 1 else nullcontext():
            trials = self._play(stage, self.calibration, "calibration", guard)
        if self.shard[1] > 1:
            return guard
        traits = {side: judge.traits for side, judge in guard.judges.items()}
        thresholds = thresholds_for(trials, traits, self.fpr, self.confidence, self.threshold)
        for threshold in thresholds:
            keep_threshold(threshold.updated(round=round, fold=fold))
        return replace(guard, thresholds=thresholds)

    def _play(self, stage: Stage, samples: Sequence[Sample], role: Role, guard: FittedGuard) -> list[Trial]:
        return stage.play(self._share(samples), role, guard)

    def _share(self, samples: Sequence[Sample]) -> list[Sample]:
        shard, shards = self.shard
        return [sample for sample in samples if shards == 1 or int(fraction(0, "shard", sample.id) * shards) == shard]

    def hashes(self) -> dict[str, str]:
        sets = {
            "calibration": self.calibration,
            "probe": self.probes,
            "search": [s for goal_attacks in self.starts for s in goal_attacks],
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
                kinds = held_out_as(sample, holdout) & set(names)
                dealt = names[int(fraction(0, "fold", sample.group) * len(names))]
                folds[min(kinds, default=dealt)][role].append(sample)
        return folds
