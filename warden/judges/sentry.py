"""The strongest built-in detector: n-grams and multilingual sentence embeddings, with a head for each channel."""

from functools import partial
from pathlib import Path

from warden import registry
from warden.basics import options as base
from warden.basics.hashing import files_digest
from warden.core import Judge, Training, Traits
from warden.judges.context import Context
from warden.judges.portable import load_arrays
from warden.judges.trained import stored
from warden.judges.wrappers import Windowing, wrap


@registry.register("detector", "sentry")
class Sentry:
    """N-grams and multilingual embeddings of each sentence; trains on first use, without torch."""

    class Options(base.Options):
        model: str
        download_size: str = "size unknown"

    traits = Traits(exposure="seen")
    is_thread_safe = True

    def __init__(self, options: Options, context: Context) -> None:
        self._options = options

    def fit(self, training: Training) -> Judge:
        from warden.judges.sentry_model import SentryModel, train
        from warden.models import encoder
        from warden.models.convert import converted, weights_id

        model, size = self._options.model, self._options.download_size
        embed = partial(encoder.embed, model, size)
        key = ["sentry", training.key, weights_id(model), files_digest([Path(encoder.__file__)])]
        arrays = stored(key, lambda: train(training.examples(), embed))
        return wrap(Windowing(pairs=False), SentryModel(arrays, embed, lambda: converted(model, size, "bert")))

    def load(self, folder: Path) -> Judge:
        from warden.judges.sentry_model import ENCODER, SentryModel
        from warden.models.encoder import Encoder

        model = SentryModel(load_arrays(folder), Encoder(folder / ENCODER).embed, lambda: folder / ENCODER)
        return wrap(Windowing(pairs=False), model)
