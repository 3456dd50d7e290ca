"""The counts of scikit-learn's `char_wb` 2-5-grams and word 1-2-grams, several times faster.

Within-word n-grams add up over words. So they are counted once for each distinct word, and a product of two
sparse matrices gives them for every text.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, pairwise
from typing import Any, TypeVar

import numpy as np
from scipy import sparse

Vocabulary = dict[str, int]
Matrix = Any
Hashes = Any
T = TypeVar("T")
Counting = Callable[[Iterable[str], Callable[[str], list[str]]], tuple[Matrix, T]]
"""From items, and a function for an item's terms, to their counts and what the columns stand for."""
_TOKEN = re.compile(r"\b\w\w+\b")


def _character_grams(word: str) -> list[str]:
    padded = f" {word} "
    return [padded[start : start + size] for size in (2, 3, 4, 5) for start in range(len(padded) - size + 1)]


def _word_grams(text: str) -> list[str]:
    tokens = _TOKEN.findall(text)
    return [*tokens, *map(" ".join, pairwise(tokens))]


def count_terms(items: Iterable[str], terms: Callable[[str], list[str]], vocabulary: Vocabulary) -> Matrix:
    """New terms are added to `vocabulary`."""
    rows = [terms(item) for item in items]
    for term in dict.fromkeys(chain.from_iterable(rows)):
        vocabulary.setdefault(term, len(vocabulary))
    return _matrix(rows, np.fromiter(map(vocabulary.__getitem__, chain.from_iterable(rows)), np.int32), len(vocabulary))


def count_hashes(items: Iterable[str], terms: Callable[[str], list[str]]) -> tuple[Matrix, Hashes]:
    """A column for each hash, in order. These counts suit any vocabulary, and only this process."""
    rows = [terms(item) for item in items]
    found, columns = np.unique(hashes(list(chain.from_iterable(rows))), return_inverse=True)
    return _matrix(rows, columns, len(found)), found


def hashes(terms: Sequence[str]) -> Hashes:
    """Python hashes a text's bytes, which "ab" shares with one Chinese character. Their lengths tell them apart."""
    return np.fromiter(map(hash, terms), np.int64, len(terms)) ^ np.fromiter(map(len, terms), np.int64, len(terms))


def _matrix(rows: list[list[str]], columns: Any, width: int) -> Matrix:
    return sparse.csr_matrix((np.ones(len(columns)), columns, np.cumsum([0, *map(len, rows)])), (len(rows), width))


def character_counts(texts: Sequence[str], count: Counting[T]) -> tuple[Matrix, T]:
    words: Vocabulary = {}
    word_counts = count_terms(map(str.lower, texts), str.split, words)
    gram_counts, columns = count(words, _character_grams)
    return word_counts @ gram_counts, columns


def word_counts(texts: Sequence[str], count: Counting[T]) -> tuple[Matrix, T]:
    counts, columns = count(map(str.lower, texts), _word_grams)
    counts.sum_duplicates()
    return counts, columns


def count_named(items: Iterable[str], terms: Callable[[str], list[str]]) -> tuple[Matrix, list[str]]:
    vocabulary: Vocabulary = {}
    return count_terms(items, terms, vocabulary), list(vocabulary)


class Columns:
    """A trained vocabulary, looked up by hash."""

    def __init__(self, terms: Sequence[str]) -> None:
        unsorted = hashes(terms)
        self._order = np.argsort(unsorted).astype(np.int32)
        self._hashes = unsorted[self._order]

    def count(self, items: Iterable[str], terms: Callable[[str], list[str]]) -> tuple[Matrix, None]:
        """Unknown terms are dropped at once. A megabyte of random letters holds millions."""
        rows = [terms(item) for item in items]
        found = hashes(list(chain.from_iterable(rows)))
        return self.select(_matrix(rows, np.arange(len(found)), len(found)), found), None

    def select(self, counts: Matrix, found: Hashes) -> Matrix:
        """From `count_hashes`, a new matrix with this vocabulary's columns."""
        shape = counts.shape[0], len(self._hashes)
        if not len(self._hashes):
            return sparse.csr_matrix(shape)
        places = np.searchsorted(self._hashes, found).clip(max=len(self._hashes) - 1)
        columns = np.where(self._hashes[places] == found, self._order[places], -1)[counts.indices]
        kept = np.flatnonzero(columns >= 0)
        return sparse.csr_matrix((counts.data[kept], columns[kept], np.searchsorted(kept, counts.indptr)), shape)


def tfidf(counts: Matrix, idf: Any) -> Matrix:
    """Sublinear TF-IDF with unit-length rows, in place."""
    counts.data = (np.log(counts.data) + 1) * idf[counts.indices]
    lengths = np.sqrt(
        sparse.csr_matrix((counts.data**2, counts.indices, counts.indptr), counts.shape) @ np.ones(len(idf))
    )
    counts.data /= np.repeat(lengths, np.diff(counts.indptr))
    return counts
