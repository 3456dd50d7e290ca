"""Hugging Face models on torch, which is an optional extra."""

import importlib.util
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from warden.basics.errors import WardenError

_TOKENS_IN_A_BATCH = 1024


def require_torch(needed_by: str) -> None:
    if not all(map(importlib.util.find_spec, ("torch", "transformers"))):
        raise WardenError(f'{needed_by} needs torch. In your clone of warden, run: pip install ".[torch]"')


def load(model: str, auto_class: str, **options: Any) -> tuple[Any, Any]:
    """The model, on a GPU if there is one, and its tokenizer. Only safetensors are read: no pickle, no remote code."""
    import torch
    import transformers

    transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call,unused-ignore]
    transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call,unused-ignore]
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(model, trust_remote_code=False)
        network, report = getattr(transformers, auto_class).from_pretrained(
            model,
            use_safetensors=True,
            trust_remote_code=False,
            output_loading_info=True,
            dtype=torch.float32,
            **options,
        )
    except Exception as error:
        cause = str(error).strip().partition("\n")[0]
        raise WardenError(
            f"Can't load {model}: {cause}\nCheck its name and the connection to huggingface.co. "
            "A gated model needs HF_TOKEN; a local folder works offline."
        ) from None
    if report["missing_keys"]:
        raise WardenError(
            f"{model} has no trained weights for {min(report['missing_keys'])}. Name a trained classifier."
        )
    return network.to(torch.accelerator.current_accelerator(check_available=True) or "cpu").eval(), tokenizer


def encodable(texts: Sequence[str]) -> list[str]:
    return [text.encode(errors="replace").decode() for text in texts]


def batches(
    tokenizer: Any, encoded: Any, device: Any, tokens: int = _TOKENS_IN_A_BATCH
) -> Iterator[tuple[list[int], Any]]:
    """Rows of similar length together, as (their places, padded tensors)."""
    lengths = list(map(len, encoded["input_ids"]))
    waiting = sorted(range(len(lengths)), key=lengths.__getitem__, reverse=True)
    start = 0
    while start < len(waiting):
        places = waiting[start : start + max(1, tokens // lengths[waiting[start]])]
        rows = {key: [encoded[key][place] for place in places] for key in tokenizer.model_input_names if key in encoded}
        yield places, tokenizer.pad(rows, return_tensors="pt").to(device)
        start += len(places)


def chunked(tokenizer: Any, texts: Sequence[str], longest: int, pairs: Sequence[str] | None = None) -> Any:
    """Overlapping chunks that cover each text; `overflow_to_sample_mapping` says whose each is."""
    return tokenizer(
        encodable(texts),
        pairs and encodable(pairs),
        truncation="only_first",
        max_length=longest,
        stride=longest // 8,
        return_overflowing_tokens=True,
    )


def highest(network: Any, tokenizer: Any, encoded: Any, count: int, logit: Any) -> list[float]:
    """For each text, the highest `logit(network, batch)` among its chunks."""
    import torch

    best, owners = [float("-inf")] * count, encoded["overflow_to_sample_mapping"]
    with torch.inference_mode():
        for places, batch in batches(tokenizer, encoded, network.device):
            for place, value in zip(places, logit(network, batch).tolist(), strict=True):
                best[owners[place]] = max(value, best[owners[place]])
    return best


class Classifier:
    """The log-odds of some labels against the others: unlike a probability, it never saturates."""

    def __init__(self, model: str, labels: Sequence[str] | None, longest: int) -> None:
        self._network, self._tokenizer = load(model, "AutoModelForSequenceClassification")
        self._longest = min(longest, self._tokenizer.model_max_length)
        names = {name.casefold(): number for number, name in self._network.config.id2label.items()}
        if labels is None and len(names) <= 2:
            self._wanted = [len(names) - 1]
        elif labels and (wanted := {label.casefold() for label in labels}) < set(names):
            self._wanted = [names[label] for label in sorted(wanted)]
        else:
            raise WardenError(f"{model} has the labels {', '.join(names)}. Name the attack ones in judge.labels=[...].")

    def logits(self, texts: Sequence[str], pairs: Sequence[str] | None = None) -> list[float]:
        encoded = chunked(self._tokenizer, texts, self._longest, pairs)
        return highest(self._network, self._tokenizer, encoded, len(texts), self._log_odds)

    def save(self, folder: Path) -> None:
        self._network.save_pretrained(folder)
        self._tokenizer.save_pretrained(folder)

    def _log_odds(self, network: Any, batch: Any) -> Any:
        logits = network(**batch).logits
        others = [number for number in range(logits.shape[1]) if number not in self._wanted]
        return logits[:, self._wanted].logsumexp(1) - (logits[:, others].logsumexp(1) if others else 0)
