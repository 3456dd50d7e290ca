"""Any Hugging Face text classifier as a judge."""

from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path

from pydantic import Field

from warden import registry
from warden.basics import options as base
from warden.core import Judge, Score, Traits, View
from warden.judges.context import Context
from warden.judges.function import timed_scores
from warden.models import neural


@registry.register("detector", "hf")
class Pretrained:
    """A Hugging Face text classifier, by name or from a folder; needs torch."""

    class Options(base.Options):
        model: str
        labels: list[str] | None = None
        chunk_tokens: int = Field(default=512, ge=16)

    traits = Traits(threshold=0)

    def __init__(self, options: Options, context: Context) -> None:
        neural.require_torch("judge=hf")
        self._options, self._context = options, context

    def score(self, views: Sequence[View]) -> list[Score]:
        return timed_scores(partial(self._classifier.logits, [view.text for view in views])) if views else []

    def save(self, folder: Path) -> None:
        self._classifier.save(folder)

    def load(self, folder: Path) -> Judge:
        return Pretrained(self._options.model_copy(update={"model": str(folder)}), self._context)

    @cached_property
    def _classifier(self) -> neural.Classifier:
        return neural.Classifier(self._options.model, self._options.labels, self._options.chunk_tokens)
