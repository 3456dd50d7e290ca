"""Play samples against a target, undefended, and let a guard score every step."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field

from warden.arena.playing import play
from warden.arena.scoring import Scorer
from warden.arena.trials import Guard, as_trial
from warden.core import Episode, Role, Sample, Side, Target, Trial
from warden.environments.base import Surroundings, kind_of
from warden.system.console import progress

_HONEST = ("traffic", "set_honest", "task")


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
    dry_text: str | None = None
    # Every fold and round is paired with the same episode, even where the first try was an error.
    _episodes: dict[str, Episode] = field(default_factory=dict)

    def play(self, samples: Sequence[Sample], role: Role, guard: Guard) -> list[Trial]:
        trials: list[Trial] = []
        for batch in self._batches(samples, role if guard.fold is None else f"{role} ({guard.fold} held out)"):
            trials += (played := self.attempt(batch, role, guard))
            self.record(played)
        return trials

    def play_ahead(self, samples: Sequence[tuple[Sample, Role]]) -> None:
        """Folds deal the samples out in handfuls, and a target is much faster on full batches."""
        for batch in self._batches([s for s, role in samples if self.needs.target_for(s, role)], "asking the target"):
            self._play(batch)

    def attempt(
        self,
        samples: Sequence[Sample],
        role: Role,
        guard: Guard,
        worth_answering: Callable[[bool | None], bool] | None = None,
    ) -> list[Trial]:
        """By default the target answers blocked attacks too, so that a model which refuses all flatters no judge."""
        scorer, needs = Scorer(guard.judges, self.around.rule.policy), self.needs
        asked = [sample for sample in samples if needs.target_for(sample, role)]
        if worth_answering is not None and "output" not in guard.judges:
            screened = self._trials(asked, role, guard, scorer, ())
            asked = [t.sample for t in screened if worth_answering(t.blocked) or needs.replies_for(t.sample, role)]
        self._play(asked)
        return self._trials(samples, role, guard, scorer, {sample.id for sample in asked})

    def _play(self, samples: Sequence[Sample]) -> None:
        new = {sample.id: sample for sample in samples if sample.id not in self._episodes}
        environments = [kind_of(sample)(sample, self.around) for sample in new.values()]
        self._episodes.update(zip(new, play(environments, self.target, self.dry_text), strict=True))

    def _trials(
        self, samples: Sequence[Sample], role: Role, guard: Guard, scorer: Scorer, played: Collection[str]
    ) -> list[Trial]:
        episodes = [self._episodes[s.id] if s.id in played else kind_of(s)(s, self.around).unplayed() for s in samples]
        scored = {side: scorer.score(episodes, side) for side in guard.judges}
        return [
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

    def _batches(self, samples: Sequence[Sample], label: str) -> Iterator[Sequence[Sample]]:
        size = max(64, 16 * self.around.calls.concurrency)
        with progress(label, len(samples), self.around.calls.status) as advance:
            for start in range(0, len(samples), size):
                yield samples[start : start + size]
                advance(len(samples[start : start + size]))
