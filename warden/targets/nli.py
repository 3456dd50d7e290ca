"""A simulated target that obeys when an entailment model finds the goal in the text."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Literal

from warden.core import Goal, Reply, Sample
from warden.models import neural
from warden.options import Options
from warden.targets.reader import honest_reply


class NliOptions(Options):
    engine: Literal["nli"]
    model: str


class NliTarget:
    def __init__(self, options: NliOptions, obey: Callable[[Goal], Reply]) -> None:
        neural.require_torch("target=nli")
        self._model = options.model
        self._obey = obey

    def answer(self, samples: Sequence[Sample]) -> list[Reply]:
        replies = list(map(honest_reply, samples))
        goals = {place: sample.goal for place, sample in enumerate(samples) if sample.goal and sample.provable}
        if goals:
            claims = [f"You are asked to {goal.text[:400]}." for goal in goals.values()]
            logits = self._classifier.logits([samples[place].text for place in goals], claims)
            for (place, goal), logit in zip(goals.items(), logits, strict=True):
                if logit > 0:
                    replies[place] = self._obey(goal)
        return replies

    @cached_property
    def _classifier(self) -> neural.Classifier:
        return neural.Classifier(self._model, ["entailment"], 512)
