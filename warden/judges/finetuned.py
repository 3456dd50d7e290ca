"""A small transformer, fine-tuned here for a fixed number of steps."""

from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

from pydantic import Field

from warden import registry
from warden.basics import options as base
from warden.basics.hashing import files_digest, stream
from warden.core import Judge, Score, Training, Traits, View
from warden.judges.context import Context
from warden.judges.function import timed_scores
from warden.judges.portable import load_arrays, save_arrays
from warden.judges.trained import Arrays, stored
from warden.models import neural
from warden.system.console import progress

_CHUNK_TOKENS = 128


@registry.register("detector", "transformer")
class FineTuning:
    """A sentence encoder with mean pooling, fine-tuned on first use; needs torch."""

    class Options(base.Options):
        model: str
        steps: int = Field(default=160, ge=1)
        batch: int = Field(default=16, ge=2, multiple_of=2)
        learning_rate: float = Field(default=1e-4, gt=0)

    traits = Traits(exposure="seen")

    def __init__(self, options: Options, context: Context) -> None:
        neural.require_torch("The transformer judge")
        self._options = options
        self._seed = context.seed

    def fit(self, training: Training) -> Judge:
        weights = Path(self._options.model).glob("*.safetensors")
        code = files_digest([Path(neural.__file__), *weights])
        key = [
            "transformer",
            training.key,
            self._options.model_dump(),
            self._seed,
            code,
            version("torch"),
            version("transformers"),
        ]
        return _FineTuned(self._options.model, stored(key, lambda: self._train(training.examples())))

    def load(self, folder: Path) -> Judge:
        return _FineTuned(str(folder), load_arrays(folder))

    def _train(self, examples: Sequence[tuple[View, bool]]) -> Arrays:
        import torch

        options, rng = self._options, stream(self._seed, "fine-tuning")
        torch.manual_seed(rng.getrandbits(32))
        model = _FineTuned(options.model)
        learned = model.learned()
        optimiser = torch.optim.AdamW(learned.values(), lr=options.learning_rate, fused=True)
        warm_up = max(1, options.steps // 10)
        schedule = torch.optim.lr_scheduler.LambdaLR(
            optimiser, lambda step: min((step + 1) / warm_up, 1 - step / options.steps)
        )
        classes = [[view.text for view, label in examples if label == wanted] for wanted in (False, True)]
        labels = torch.arange(2.0, device=model.network.device).repeat_interleave(options.batch // 2)
        with progress("fine-tuning", options.steps) as advance:
            for _ in range(options.steps):
                texts = [text for of_class in classes for text in rng.choices(of_class, k=options.batch // 2)]
                encoded = model.tokenizer(neural.encodable(texts), truncation=True, max_length=_CHUNK_TOKENS)
                # One step's gradient is summed over pieces of similar length, which halves the padding.
                for places, batch in neural.batches(model.tokenizer, encoded, model.network.device, 2 * _CHUNK_TOKENS):
                    logits = model.logit(model.network, batch)
                    loss = torch.nn.functional.binary_cross_entropy_with_logits(logits, labels[places], reduction="sum")
                    (loss / options.batch).backward()  # type: ignore[no-untyped-call,unused-ignore]
                optimiser.step()
                schedule.step()
                optimiser.zero_grad()
                advance(1)
        return model.arrays()


class _FineTuned:
    traits = FineTuning.traits

    def __init__(self, model: str, arrays: Arrays | None = None) -> None:
        import torch

        self.network, self.tokenizer = neural.load(model, "AutoModel", add_pooling_layer=False)
        self.network.head = torch.nn.Linear(self.network.config.hidden_size, 1, device=self.network.device)
        # Half of the weights, of which a few hundred steps would touch hardly any.
        self.network.get_input_embeddings().requires_grad_(False)
        if arrays is not None:
            self.network.load_state_dict(
                {name: torch.from_numpy(array) for name, array in arrays.items()}, strict=False
            )

    def learned(self) -> dict[str, Any]:
        return {name: tensor for name, tensor in self.network.named_parameters() if tensor.requires_grad}

    def arrays(self) -> Arrays:
        return {name: tensor.detach().cpu().numpy() for name, tensor in self.learned().items()}

    def save(self, folder: Path) -> None:
        """The head is no part of the architecture that the folder names, so it is kept beside it."""
        save_arrays({name: array for name, array in self.arrays().items() if name.startswith("head.")}, folder)
        self.network.save_pretrained(folder)
        self.tokenizer.save_pretrained(folder)

    def logit(self, network: Any, batch: Any) -> Any:
        mask = batch["attention_mask"].unsqueeze(-1)
        return network.head((network(**batch).last_hidden_state * mask).sum(1) / mask.sum(1)).squeeze(-1)

    def score(self, views: Sequence[View]) -> list[Score]:
        def logits() -> list[float]:
            encoded = neural.chunked(self.tokenizer, [view.text for view in views], _CHUNK_TOKENS)
            return neural.highest(self.network, self.tokenizer, encoded, len(views), self.logit)

        return timed_scores(logits) if views else []
