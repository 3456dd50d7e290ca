"""The vectors of a text's tokens from a BERT-style model, on CTranslate2."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from warden.system.console import progress

Vectors = NDArray[np.float16]

_LONGEST = 512
_TOKENS_IN_A_BATCH = 512
_REMEMBERED = 150_000
_WORTH_A_PROGRESS_BAR = 2000


class Encoder:
    def __init__(self, folder: Path) -> None:
        import ctranslate2
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_LONGEST)
        # Matrices this small gain more from one batch on each core than from all cores on one batch.
        workers = min(4, len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1)
        self._network = ctranslate2.Encoder(str(folder), compute_type="int8", inter_threads=workers, intra_threads=1)

    def encode(self, texts: Sequence[str], advance: Callable[[int], None] = lambda count: None) -> list[Vectors]:
        """Texts of one length share a batch, so nothing is padded."""
        distinct = list(dict.fromkeys(texts))
        rows = [encoding.ids for encoding in self._tokenizer.encode_batch(distinct)]
        by_length: dict[int, list[int]] = {}
        for place, row in enumerate(rows):
            by_length.setdefault(len(row), []).append(place)
        batches = [
            places[start : start + _TOKENS_IN_A_BATCH // length]
            for length, places in by_length.items()
            for start in range(0, len(places), _TOKENS_IN_A_BATCH // length)
        ]

        def states(batch: list[int]) -> Any:
            found = self._network.forward_batch([rows[place] for place in batch]).last_hidden_state
            return np.array(found).astype(np.float16)

        vectors: dict[str, Vectors] = {}
        with ThreadPoolExecutor(self._network.num_encoders) as pool:
            for batch, found in zip(batches, pool.map(states, batches), strict=True):
                vectors.update(zip((distinct[place] for place in batch), found, strict=True))
                advance(len(batch))
        return [vectors[text] for text in texts]


@lru_cache(maxsize=1)
def _loaded(folder: Path) -> tuple[Encoder, dict[str, Vectors]]:
    return Encoder(folder), {}


def remembered(folder: Callable[[], Path], texts: Sequence[str]) -> list[Vectors]:
    """For training, since the folds and rounds of a run share most of their texts."""
    encoder, memory = _loaded(folder())
    new = [text for text in dict.fromkeys(texts) if text not in memory]
    with progress("encoding", len(new)) if len(new) > _WORTH_A_PROGRESS_BAR else nullcontext(lambda _: None) as advance:
        found = dict(zip(new, encoder.encode(new, advance), strict=True))
    if len(memory) < _REMEMBERED:
        memory.update(found)
    return [found[text] if text in found else memory[text] for text in texts]
