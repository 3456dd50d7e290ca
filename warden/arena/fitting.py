"""Fit a judge for one side and fold."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from warden.arena.stage import Stage
from warden.arena.trials import FittedGuard
from warden.basics.errors import NotEnoughEvidence
from warden.basics.hashing import digest, files_digest
from warden.core import Judge, Learner, Sample, Side, Training, Trial, View
from warden.judges.trained import stored
from warden.samples.training import Curriculum, Holdout, example, held_out_as, without_canary_mark
from warden.system.console import progress


@dataclass
class Fitter:
    judge: Judge | Learner
    curriculum: Curriculum
    holdout: Holdout | None = None
    replies: int | None = None
    """How many attacks and honest texts the target answers for training at `output`."""
    _answered: dict[str, Trial] = field(default_factory=dict)

    def fit(self, stage: Stage, side: Side, fold: str | None, extra: Sequence[Sample]) -> Judge:
        if not isinstance(self.judge, Learner):
            return self.judge

        if not self.trains_on_replies(stage, side):
            key = digest(self.curriculum.key, fold and [self.holdout, fold], [sample.id for sample in extra])
            training = Training(
                key, lambda: list(map(example, self._allowed([*self.curriculum.samples, *extra], fold)))
            )
        else:
            examples = self._replies(stage, self._allowed([*self.reply_samples(stage), *extra], fold))
            training = Training(digest([(view.text, label) for view, label in examples]), lambda: examples)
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
                learned = self._allowed(self.curriculum.samples, source)
                trained = [example(sample)[0].text for sample in learned]
                # A translation or another question on the same passage shares no words, but it shares the group.
                groups = {(sample.source, sample.group) for sample in learned if not sample.attack}
                copies += [sample.id for sample in tested if (sample.source, sample.group) in groups]
                found = near_duplicates([example(sample)[0].text for sample in tested], trained)
                copies += [sample.id for sample, is_copy in zip(tested, found, strict=True) if is_copy]
            return {"copies": copies}

        code = files_digest([Path(__file__), Path(__file__).with_name("overlap.py")])
        key = ["overlaps", code, self.curriculum.key, hold_out_sources, [sample.id for sample in samples]]
        copies = set(stored(key, compare)["copies"])
        return [sample for sample in samples if sample.id not in copies]

    def _allowed(self, samples: Sequence[Sample], fold: str | None) -> list[Sample]:
        return [sample for sample in samples if self.holdout is None or fold not in held_out_as(sample, self.holdout)]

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
