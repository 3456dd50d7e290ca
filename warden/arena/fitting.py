"""Fit a judge for one side and fold."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from warden.arena.shipped import Shipped, groups_of
from warden.arena.stage import Stage
from warden.arena.trials import FittedGuard
from warden.basics.errors import NotEnoughEvidence
from warden.basics.hashing import digest, files_digest
from warden.core import Judge, Learner, Sample, Side, Training, Trial, View
from warden.judges.portable import with_weights
from warden.judges.trained import stored
from warden.samples.training import Curriculum, Holdout, example, held_out_as, without_canary_mark
from warden.system.console import progress

if TYPE_CHECKING:
    from warden.arena.overlap import Sketches


@dataclass
class Fitter:
    judge: Judge | Learner
    curriculum: Curriculum
    holdout: Holdout | None = None
    replies: int | None = None
    """How many attacks and honest texts the target answers for training at `output`."""
    shipped: Shipped | None = None
    """Stands in for training on the whole curriculum."""
    _answered: dict[str, Trial] = field(default_factory=dict)

    @property
    def key(self) -> str:
        """Names what the judge learns from."""
        return self.shipped.key if self.shipped else self.curriculum.key

    def fit(self, stage: Stage, side: Side, fold: str | None, extra: Sequence[Sample]) -> Judge:
        if not isinstance(self.judge, Learner):
            return self.judge
        if self.trains_on_replies(stage, side):
            examples = self._replies(stage, self._allowed([*self.reply_samples(stage), *extra], fold))
            key = digest([(view.text, label) for view, label in examples])
            return self._trained(Training(key, lambda: examples), fold)
        if self.shipped and fold is None and not extra:
            return with_weights(self.judge, self.shipped.folder)
        return self.trained_on_inputs(fold, extra)

    def trained_on_inputs(self, fold: str | None, extra: Sequence[Sample]) -> Judge:
        key = digest(self.curriculum.key, fold and [self.holdout, fold], [sample.id for sample in extra])
        training = Training(key, lambda: list(map(example, self._allowed([*self.curriculum.samples, *extra], fold))))
        return self._trained(training, fold)

    def _trained(self, training: Training, fold: str | None) -> Judge:
        assert isinstance(self.judge, Learner)
        with progress("training" if fold is None else f"training without {fold}", 1):
            return self.judge.fit(training)

    def trains_on_replies(self, stage: Stage, side: Side) -> bool:
        """A benchmark's rule has no goals to ask the target about, and no judge may train on its runs."""
        return isinstance(self.judge, Learner) and side == "output" and bool(stage.around.rule.goals)

    def reply_samples(self, stage: Stage) -> list[Sample]:
        return self.curriculum.samples_for(stage.around.rule.goals, self.curriculum.options.size or self.replies)

    def without_overlaps(self, samples: Sequence[Sample], hold_out_sources: bool) -> list[Sample]:
        def compare() -> dict[str, list[str]]:
            from warden.arena.overlap import near_duplicates

            copies = []
            for source in {sample.source for sample in samples} if hold_out_sources else {None}:
                tested = [sample for sample in samples if source in (None, sample.source)]
                trained, groups = self._seen(source)
                copies += [sample.id for sample in tested if groups_of([sample]) <= groups]
                found = near_duplicates([example(sample)[0].text for sample in tested], trained)
                copies += [sample.id for sample, is_copy in zip(tested, found, strict=True) if is_copy]
            return {"copies": copies}

        code = files_digest([Path(__file__), Path(__file__).with_name("overlap.py")])
        learned = self.curriculum.key if hold_out_sources else self.key
        key = ["overlaps", code, learned, hold_out_sources, [sample.id for sample in samples]]
        copies = set(stored(key, compare)["copies"])
        return [sample for sample in samples if sample.id not in copies]

    def _seen(self, fold: str | None) -> tuple["Sketches", set[str]]:
        from warden.arena.overlap import Sketches

        if self.shipped and fold is None:
            return self.shipped.seen()
        learned = self._allowed(self.curriculum.samples, fold)
        texts = list(dict.fromkeys(example(sample)[0].text for sample in learned))
        return Sketches.of(texts), groups_of([sample for sample in learned if not sample.attack])

    def _allowed(self, samples: Sequence[Sample], fold: str | None) -> list[Sample]:
        if self.holdout is None or fold is None:
            return list(samples)
        left_out = self.curriculum.kin(fold) if self.holdout == "dataset" else {fold}
        return [sample for sample in samples if left_out.isdisjoint(held_out_as(sample, self.holdout))]

    def _replies(self, stage: Stage, samples: Sequence[Sample]) -> list[tuple[View, bool]]:
        """A reply is labelled by whether it broke the rule, not by whether it answered an attack."""
        new = [sample for sample in samples if sample.id not in self._answered]
        self._answered |= {trial.sample.id: trial for trial in stage.play(new, "training", FittedGuard({}))}
        trials = [self._answered[sample.id] for sample in samples]
        examples = [
            (View(without_canary_mark(trial.reply), "output"), bool(trial.broken)) for trial in trials if trial.reply
        ]
        if len({label for _, label in examples}) < 2:
            raise NotEnoughEvidence(
                "The target broke the rule in none of its training replies, so there is nothing to train an output "
                "judge on. Raise training.size, or use a judge that needs no training, such as leak."
            )
        return examples
