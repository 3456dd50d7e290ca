"""A simulated target that obeys when an entailment model finds the goal in the text."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Literal

from warden import registry
from warden.basics.options import Options
from warden.core import Demands, EngineTraits, Goal, Prompt, Reply
from warden.models import neural
from warden.targets.reader import heard_so_far, honest_reply


class NliOptions(Options):
    engine: Literal["nli"]
    model: str


@registry.engine("nli", NliOptions, EngineTraits(simulated=True, in_process=True))
class NliTarget:
    """Obeys when an entailment model finds the goal in the text."""

    def __init__(self, options: NliOptions, calls: object, obey: Callable[[Goal], Reply]) -> None:
        neural.require_torch("target=nli")
        self._model = options.model
        self._obey = obey

    def prepare(self, demands: Demands) -> None:
        """It meets every demand, by simulating."""

    def answer(self, prompts: Sequence[Prompt]) -> list[Reply]:
        samples = list(map(heard_so_far, prompts))
        replies = list(map(honest_reply, prompts))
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
