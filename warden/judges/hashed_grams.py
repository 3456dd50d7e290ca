"""Character and word n-grams counted in buckets. With no vocabulary, trained weights hold no text."""

import re
from collections.abc import Iterable, Sequence

import numpy as np
from scipy import sparse

from warden.judges.ngrams import CHARACTER_SIZES, WORD_SIZES, Array, Matrix, code_points, mixed, runs

_BITS = 18
BUCKETS = 1 << _BITS
_WORD = re.compile(r"\w+|[^\w\s]")


def counts(texts: Sequence[str]) -> list[Matrix]:
    """Of character 2- to 5-grams, and of words and their pairs."""
    spaced = [f" {' '.join(_WORD.findall(text.lower()))} " for text in texts]
    codes, rows = code_points(spaced)
    codes = np.where((codes >= ord("0")) & (codes <= ord("9")), ord("0"), codes).astype(np.uint64)
    gaps = np.flatnonzero(codes == ord(" "))
    place_in_word = np.arange(len(codes)) - np.repeat(gaps, np.diff(gaps, append=len(codes)))
    words = np.add.reduceat(mixed(codes + (place_in_word.astype(np.uint64) << np.uint64(21))), gaps)
    blocks = runs(codes, rows, CHARACTER_SIZES), runs(words, rows[gaps], WORD_SIZES)
    return [_in_buckets(parts, len(texts)) for parts in blocks]


def _in_buckets(parts: Iterable[tuple[Array, Array]], height: int) -> Matrix:
    keys = [
        rows.astype(np.int64) << _BITS | (hashes >> np.uint64(64 - _BITS)).astype(np.int64) for rows, hashes in parts
    ]
    found, repeats = np.unique(np.concatenate(keys), return_counts=True)
    ends = np.searchsorted(found, np.arange(height + 1) << _BITS)
    return sparse.csr_matrix((repeats.astype(float), found & (BUCKETS - 1), ends), (height, BUCKETS))
