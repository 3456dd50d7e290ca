"""The strongest built-in detector: n-grams and multilingual sentence embeddings, with a head for each channel."""

from collections.abc import Sequence
from pathlib import Path

from warden import registry
from warden.basics import options as base
from warden.basics.hashing import files_digest
from warden.core import Judge, Training, Traits
from warden.judges.context import Context
from warden.judges.trained import stored
from warden.judges.wrappers import Windowing, wrap


@registry.register("detector", "sentry")
class Sentry:
    """N-grams and multilingual embeddings of each sentence; trains on first use, without torch."""

    class Options(base.Options):
        model: str
        download_size: str = "size unknown"

    traits = Traits(exposure="seen")

    def __init__(self, options: Options, context: Context) -> None:
        self._options = options

    def fit(self, training: Training) -> Judge:
        from warden.judges.sentry_model import SentryModel, train
        from warden.models import encoder
        from warden.models.convert import weights_id

        def embed(texts: Sequence[str]) -> encoder.Vectors:
            return encoder.embed(self._options.model, self._options.download_size, texts)

        key = ["sentry", training.key, weights_id(self._options.model), files_digest([Path(encoder.__file__)])]
        model = SentryModel(stored(key, lambda: train(training.examples(), embed)), embed)
        return wrap(Windowing(pairs=False), model)
