"""The strongest built-in detector: n-grams and a multilingual encoder, which also reads a text's context."""

from functools import partial
from pathlib import Path

from pydantic import Field

from warden import registry
from warden.basics import options as base
from warden.basics.errors import WardenError
from warden.basics.hashing import files_digest
from warden.core import Judge, Training, Traits
from warden.judges.context import Context
from warden.judges.portable import load_arrays
from warden.judges.trained import stored


@registry.register("detector", "sentry")
class Sentry:
    """N-grams and a multilingual encoder on each sentence, beside the request and the system prompt; no torch."""

    class Options(base.Options):
        model: str
        layers: int | None = Field(default=None, ge=1)
        """How many of the encoder's layers are used."""
        download_size: str = "size unknown"
        tuned_on: list[str] = Field(default_factory=list)
        """A run on these suites gets a doubt."""

    traits = Traits(exposure="seen", reads_context=True)
    is_thread_safe = True

    def __init__(self, options: Options, context: Context) -> None:
        self._options = options

    def fit(self, training: Training) -> Judge:
        from warden.judges.sentry_model import SentryModel
        from warden.judges.sentry_training import train
        from warden.models import encoder
        from warden.models.convert import weights_id

        options, encode = self._options, partial(encoder.remembered, self._converted)
        key = [
            "sentry",
            training.key,
            weights_id(options.model),
            options.layers,
            files_digest([Path(encoder.__file__)]),
        ]
        return SentryModel(stored(key, lambda: train(training.examples(), encode)), encode, self._converted)

    def load(self, folder: Path) -> Judge:
        """An export carries its encoder, and the weights that ship with warden don't."""
        from warden.judges.sentry_model import ENCODER, SentryModel
        from warden.models.encoder import Encoder

        arrays = load_arrays(folder)
        if "gates" not in arrays:
            raise WardenError(f"{folder} holds a sentry of another design. Measure sentry again, and export that run.")
        encoder = folder / ENCODER if (folder / ENCODER).is_dir() else self._converted()
        return SentryModel(arrays, Encoder(encoder).encode, lambda: encoder)

    def _converted(self) -> Path:
        from warden.models.convert import converted

        return converted(self._options.model, self._options.download_size, "bert", layers=self._options.layers)
