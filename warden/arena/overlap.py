"""Find test texts that a judge has, for all purposes, trained on."""

import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from warden.judges.ngrams import Array

SIMILARITY = 0.8
_TOKEN = re.compile(r"[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]|[^\W\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]+")
_ROWS_AT_ONCE = 2000
_HASH_BITS = 32


@dataclass(frozen=True)
class Sketches:
    """The hashes of each text's word triples, in order, or only its smallest ones: a fair sample, and no text."""

    hashes: Array
    ends: Array
    is_cut: Array

    @staticmethod
    def of(texts: Sequence[str], most: int | None = None) -> "Sketches":
        rows = list(map(_triples, texts))
        kept = [row[:most] for row in rows]
        hashes = np.array([value for row in kept for value in row], np.uint32)
        is_cut = np.array([len(row) > len(part) for row, part in zip(rows, kept, strict=True)], bool)
        return Sketches(hashes, np.cumsum([0, *map(len, kept)]), is_cut)

    def matrix(self, columns: Array, width: int) -> sparse.csr_matrix:
        return sparse.csr_matrix((np.ones(len(columns)), columns, self.ends), (len(self.is_cut), width))


def _triples(text: str) -> list[int]:
    tokens = _TOKEN.findall(text.casefold()) or [text]
    triples = (" ".join(tokens[start : start + 3]) for start in range(max(1, len(tokens) - 2)))
    return sorted({zlib.crc32(triple.encode(errors="surrogatepass")) for triple in triples})


def near_duplicates(tested: Sequence[str], trained: Sketches) -> list[bool]:
    """Whether each tested text has a Jaccard similarity of 0.8 or more, in word triples, with a trained one."""
    whole = Sketches.of(tested)
    distinct, columns = np.unique(np.concatenate([trained.hashes, whole.hashes]), return_inverse=True)
    known = trained.matrix(columns[: len(trained.hashes)], len(distinct)).T.tocsr()
    asked = whole.matrix(columns[len(trained.hashes) :], len(distinct))
    # A cut sketch is compared with the tested text's hashes up to its own highest.
    highest = np.where(trained.is_cut, trained.hashes[trained.ends[1:] - 1].astype(np.int64), 2**_HASH_BITS - 1)
    in_order = np.repeat(np.arange(len(tested)), np.diff(whole.ends)) << _HASH_BITS | whole.hashes
    sizes, found = np.diff(trained.ends), np.zeros(len(tested), bool)
    for start in range(0, len(tested), _ROWS_AT_ONCE):
        shared = (asked[start : start + _ROWS_AT_ONCE] @ known).tocoo()
        close = shared.data >= SIMILARITY * sizes[shared.col]
        rows, others, counts = start + shared.row[close].astype(np.int64), shared.col[close], shared.data[close]
        compared = np.searchsorted(in_order, rows << _HASH_BITS | highest[others], "right") - whole.ends[rows]
        found[rows[counts >= SIMILARITY * (compared + sizes[others] - counts)]] = True
    return [bool(flag) for flag in found]
