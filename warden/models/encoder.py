"""Sentence embeddings from a BERT-style model, on CTranslate2."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from warden.models.convert import converted
from warden.system.console import progress

Vectors = NDArray[np.float32]

_LONGEST = 64
_CHARACTERS = 1000
_TOKENS_IN_A_BATCH = 512
_REMEMBERED = 100_000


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

    def embed(self, texts: Sequence[str], advance: Callable[[int], None] = lambda count: None) -> Vectors:
        """The mean over each text's first 64 tokens. Texts of one length share a batch, so nothing is padded."""
        rows = [encoding.ids for encoding in self._tokenizer.encode_batch(list(map(_part_read, texts)))]
        by_length: dict[int, list[int]] = {}
        for place, row in enumerate(rows):
            by_length.setdefault(len(row), []).append(place)
        batches = [
            places[start : start + _TOKENS_IN_A_BATCH // length]
            for length, places in by_length.items()
            for start in range(0, len(places), _TOKENS_IN_A_BATCH // length)
        ]

        def means(batch: list[int]) -> Any:
            states = self._network.forward_batch([rows[place] for place in batch]).last_hidden_state
            return np.array(states).mean(axis=1)

        vectors: dict[int, Any] = {}
        with ThreadPoolExecutor(self._network.num_encoders) as pool:
            for batch, found in zip(batches, pool.map(means, batches), strict=True):
                vectors.update(zip(batch, found, strict=True))
                advance(len(batch))
        return np.array([vectors[place] for place in range(len(rows))], dtype=np.float32)


def _part_read(text: str) -> str:
    return text[:_CHARACTERS].encode(errors="replace").decode()


_loaded = lru_cache(maxsize=1)(Encoder)


def embed(model: str, download_size: str, texts: Sequence[str]) -> Vectors:
    """Remembers what it has embedded, since the folds and rounds of a run share most of their texts."""
    memory = _memory(model)
    if len(memory) > _REMEMBERED:
        memory.clear()
    keys = list(map(_part_read, texts))
    if new := [key for key in dict.fromkeys(keys) if key not in memory]:
        encoder = _loaded(converted(model, download_size, "bert"))
        with progress("embedding", len(new)) as advance:
            memory.update(zip(new, encoder.embed(new, advance), strict=True))
    return np.array([memory[key] for key in keys])


@cache
def _memory(model: str) -> dict[str, Vectors]:
    return {}
