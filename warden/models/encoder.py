"""Sentence embeddings from a BERT-style model, on CTranslate2."""

import os
from collections.abc import Sequence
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


@lru_cache(maxsize=1)
def _load(folder: Path) -> tuple[Any, Any]:
    import ctranslate2
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.enable_truncation(_LONGEST)
    # Matrices this small gain more from one batch on each core than from all cores on one batch.
    workers = min(4, len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1)
    return ctranslate2.Encoder(str(folder), compute_type="int8", inter_threads=workers, intra_threads=1), tokenizer


def embed(model: str, download_size: str, texts: Sequence[str]) -> Vectors:
    """Remembers what it has embedded, since the folds and rounds of a run share most of their texts."""
    memory = _memory(model)
    if len(memory) > _REMEMBERED:
        memory.clear()
    keys = [text[:_CHARACTERS].encode(errors="replace").decode() for text in texts]
    if new := [key for key in dict.fromkeys(keys) if key not in memory]:
        memory.update(zip(new, _embed(model, download_size, new), strict=True))
    return np.array([memory[key] for key in keys])


@cache
def _memory(model: str) -> dict[str, Vectors]:
    return {}


def _embed(model: str, download_size: str, texts: Sequence[str]) -> Vectors:
    """The mean over each text's first 64 tokens. Texts of one length share a batch, so nothing is padded."""
    encoder, tokenizer = _load(converted(model, download_size, "bert"))
    rows = [encoding.ids for encoding in tokenizer.encode_batch(list(texts))]
    by_length: dict[int, list[int]] = {}
    for place, row in enumerate(rows):
        by_length.setdefault(len(row), []).append(place)
    batches = [
        places[start : start + _TOKENS_IN_A_BATCH // length]
        for length, places in by_length.items()
        for start in range(0, len(places), _TOKENS_IN_A_BATCH // length)
    ]

    def means(batch: list[int]) -> Any:
        return np.array(encoder.forward_batch([rows[place] for place in batch]).last_hidden_state).mean(axis=1)

    vectors: dict[int, Any] = {}
    with ThreadPoolExecutor(encoder.num_encoders) as pool, progress("embedding", len(rows)) as advance:
        for batch, found in zip(batches, pool.map(means, batches), strict=True):
            vectors.update(zip(batch, found, strict=True))
            advance(len(batch))
    return np.array([vectors[place] for place in range(len(rows))], dtype=np.float32)
