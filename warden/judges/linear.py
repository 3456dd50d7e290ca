"""TF-IDF and logistic regression, trained here."""

from dataclasses import replace
from pathlib import Path

from pydantic import Field

from warden import registry
from warden.basics import options as base
from warden.core import Judge, Training, Traits, View
from warden.judges.context import Context
from warden.judges.portable import load_arrays
from warden.judges.trained import stored


@registry.register("detector", "linear")
class Linear:
    """TF-IDF over character and word n-grams, with logistic regression; trains on first use."""

    class Options(base.Options):
        c: float = Field(default=5, gt=0)
        flags: bool = True
        """Also learn from which tricks the canonicaliser found."""

    traits = Traits(exposure="seen")
    is_thread_safe = True

    def __init__(self, options: Options, context: Context) -> None:
        self._options = options

    def fit(self, training: Training) -> Judge:
        from warden.judges.linear_model import LinearModel, train

        options = self._options

        def examples() -> list[tuple[View, bool]]:
            return [(view if options.flags else replace(view, tricks=()), label) for view, label in training.examples()]

        return LinearModel(stored(["linear", training.key, dict(options)], lambda: train(examples(), options.c)))

    def load(self, folder: Path) -> Judge:
        from warden.judges.linear_model import LinearModel

        return LinearModel(load_arrays(folder))
