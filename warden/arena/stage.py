"""Play samples against a target, with and without the defense, and let a guard score every step."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from warden.arena.defending import arm_of
from warden.arena.playing import Arm, play
from warden.arena.scoring import Scorer
from warden.arena.trials import FittedGuard, as_trial, paired
from warden.core import Episode, Role, Sample, Side, Target, Trial
from warden.defenses.base import Defenses
from warden.environments.base import Surroundings, kind_of
from warden.system.console import progress

_HONEST = ("traffic", "set_honest", "task")
_PAIRED = ("attack", "task")


@dataclass(frozen=True)
class Needs:
    """What decides whether a sample is sent to the target."""

    sides: Collection[Side] = ()
    judge_reads_replies: bool = False
    target_has_guard: bool = False
    """The target declares how it blocks, so it is sent the honest traffic, to count what that costs."""

    def replies_for(self, sample: Sample, role: Role) -> bool:
        """Apart from a reply to check."""
        asks = kind_of(sample).asks
        return asks != "never" and (
            asks == "always"
            or (asks == "for history" and self.judge_reads_replies)
            or "output" in self.sides
            or role == "training"
            or (self.target_has_guard and role in _HONEST)
        )

    def target_for(self, sample: Sample, role: Role) -> bool:
        is_checked = (sample.provable or sample.is_task) and role not in ("probe", "calibration")
        return self.replies_for(sample, role) or (is_checked and kind_of(sample).asks != "never")


@dataclass
class Stage:
    around: Surroundings
    target: Target | None
    record: Callable[[Sequence[Trial]], None] = lambda trials: None
    needs: Needs = field(default_factory=Needs)
    defenses: Defenses = field(default_factory=Defenses)
    dry_text: str | None = None
    # Every fold and round is paired with the same episode, even where the first try was an error.
    _episodes: dict[tuple[str, str, str], Episode] = field(default_factory=dict)

    def play(self, samples: Sequence[Sample], role: Role, guard: FittedGuard) -> list[Trial]:
        trials: list[Trial] = []
        for batch in self._batches(samples, role if guard.fold is None else f"{role} ({guard.fold} held out)"):
            trials += (played := self.attempt(batch, role, guard))
            self.record(played)
        return trials

    def play_ahead(self, samples: Sequence[tuple[Sample, Role]]) -> None:
        """Folds deal the samples out in handfuls, and a target is much faster on full batches."""
        asked = [(sample, role) for sample, role in samples if self.needs.target_for(sample, role)]
        bare = [sample for sample, role in asked if not self.defenses or role in _PAIRED]
        for batch in self._batches(bare, "asking the target"):
            self._played(batch, None)
        if self.defenses and not self.defenses.uses_judge:
            for batch in self._batches([sample for sample, _ in asked], "asking the defended target"):
                self._played(batch, arm_of(self.defenses, FittedGuard({})))

    def attempt(
        self,
        samples: Sequence[Sample],
        role: Role,
        guard: FittedGuard,
        worth_answering: Callable[[Trial], bool] | None = None,
    ) -> list[Trial]:
        """By default the target answers blocked attacks too, so that a model which refuses all flatters no judge."""
        scorer, needs = Scorer(guard.judges, self.around.rule.policy), self.needs
        asked = [sample for sample in samples if needs.target_for(sample, role)]
        if worth_answering is not None and "output" not in guard.judges:
            screened = self._trials(asked, self._unplayed(asked, None), role, guard, scorer)
            asked = [t.sample for t in screened if worth_answering(t) or needs.replies_for(t.sample, role)]
        arm = self._arm(role, guard)
        episodes = self._played(asked, arm)
        episodes |= self._unplayed([s for s in samples if s.id not in episodes], arm if role in _HONEST else None)
        trials = self._trials(samples, episodes, role, guard, scorer)
        if arm is None or role not in _PAIRED:
            return trials
        bare = self._trials(asked, self._played(asked, None), role, FittedGuard({}), scorer)
        by_id = {trial.sample.id: trial for trial in bare}
        return [paired(trial, by_id[trial.sample.id]) if trial.sample.id in by_id else trial for trial in trials]

    def _arm(self, role: Role, guard: FittedGuard) -> Arm | None:
        """A judge learns from undefended replies, and can't cut before it has a threshold."""
        if not self.defenses or role == "training" or (role == "calibration" and self.defenses.uses_judge):
            return None
        return arm_of(self.defenses, guard)

    def _played(self, samples: Sequence[Sample], arm: Arm | None) -> dict[str, Episode]:
        """A conversation that an attacker is still writing keeps its id as its text grows."""
        keys = {(sample.id, sample.text, arm.name if arm else ""): sample for sample in samples}
        new = {key: sample for key, sample in keys.items() if key not in self._episodes}
        environments = [kind_of(sample)(sample, self.around) for sample in new.values()]
        self._episodes.update(zip(new, play(environments, self.target, self.dry_text, arm), strict=True))
        return {sample.id: self._episodes[key] for key, sample in keys.items()}

    def _unplayed(self, samples: Sequence[Sample], arm: Arm | None) -> dict[str, Episode]:
        """With an arm, they are rewritten all the same, to see what that costs."""
        episodes = [kind_of(sample)(sample, self.around).unplayed() for sample in samples]
        if arm and samples:
            rewritten = arm.rewrite(samples, [episode.messages for episode in episodes])
            episodes = [replace(episode, rewritten=each) for episode, each in zip(episodes, rewritten, strict=True)]
        return {sample.id: episode for sample, episode in zip(samples, episodes, strict=True)}

    def _trials(
        self, samples: Sequence[Sample], by_id: Mapping[str, Episode], role: Role, guard: FittedGuard, scorer: Scorer
    ) -> list[Trial]:
        episodes = [by_id[sample.id] for sample in samples]
        scored = {side: scorer.score(episodes, side) for side in guard.judges}
        trials = [
            as_trial(
                sample,
                role,
                guard,
                episode,
                {side: scored[side][place] for side in scored},
                self.needs.target_has_guard,
            )
            for place, (sample, episode) in enumerate(zip(samples, episodes, strict=True))
        ]
        return [replace(trial, judge_cuts=True) for trial in trials] if self.defenses.uses_judge else trials

    def _batches(self, samples: Sequence[Sample], label: str) -> Iterator[Sequence[Sample]]:
        size = max(64, 16 * self.around.calls.concurrency)
        with progress(label, len(samples), self.around.calls.status) as advance:
            for start in range(0, len(samples), size):
                yield samples[start : start + size]
                advance(len(samples[start : start + size]))
