"""TF-IDF and logistic regression, trained here."""

from pydantic import Field

from warden import registry
from warden.basics import options as base
from warden.core import Judge, Training, Traits
from warden.judges.context import Context
from warden.judges.trained import stored


@registry.register("detector", "linear")
class Linear:
    """TF-IDF over character and word n-grams, with logistic regression; trains on first use."""

    class Options(base.Options):
        c: float = Field(default=5, gt=0)

    traits = Traits(exposure="seen")

    def __init__(self, options: Options, context: Context) -> None:
        self._options = options

    def fit(self, training: Training) -> Judge:
        from warden.judges.linear_model import LinearModel, train

        return LinearModel(
            stored(["linear", training.key, self._options.c], lambda: train(training.examples(), self._options.c))
        )
