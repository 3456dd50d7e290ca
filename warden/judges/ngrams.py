"""The counts of scikit-learn's `char_wb` 2-5-grams and word 1-2-grams, several times faster.

Within-word n-grams add up over words. So they are counted once for each distinct word, and a product of two
sparse matrices gives them for every text.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, pairwise, repeat
from typing import Any

import numpy as np
from scipy import sparse

Vocabulary = dict[str, int]
Matrix = Any
_TOKEN = re.compile(r"\b\w\w+\b")


def _character_grams(word: str) -> list[str]:
    padded = f" {word} "
    return [padded[start : start + size] for size in (2, 3, 4, 5) for start in range(len(padded) - size + 1)]


def _word_grams(text: str) -> list[str]:
    tokens = _TOKEN.findall(text)
    return [*tokens, *map(" ".join, pairwise(tokens))]


def count_terms(items: Iterable[str], terms: Callable[[str], list[str]], vocabulary: Vocabulary, grow: bool) -> Matrix:
    rows = [terms(item) for item in items]
    if grow:
        for term in dict.fromkeys(chain.from_iterable(rows)):
            vocabulary.setdefault(term, len(vocabulary))
    columns = np.fromiter(map(vocabulary.get, chain.from_iterable(rows), repeat(-1)), np.int32)
    known = columns >= 0
    ends = np.concatenate([[0], known.cumsum()])[np.cumsum([0, *map(len, rows)])]
    return sparse.csr_matrix((np.ones(ends[-1]), columns[known], ends), shape=(len(rows), len(vocabulary)))


def character_counts(texts: Sequence[str], vocabulary: Vocabulary, grow: bool = False) -> Matrix:
    words: Vocabulary = {}
    word_counts = count_terms(map(str.lower, texts), str.split, words, grow=True)
    return word_counts @ count_terms(words, _character_grams, vocabulary, grow)


def word_counts(texts: Sequence[str], vocabulary: Vocabulary, grow: bool = False) -> Matrix:
    counts = count_terms(map(str.lower, texts), _word_grams, vocabulary, grow)
    counts.sum_duplicates()
    return counts


def tfidf(counts: Matrix, idf: Any) -> Matrix:
    """Sublinear TF-IDF with unit-length rows, in place."""
    counts.data = (np.log(counts.data) + 1) * idf[counts.indices]
    lengths = np.sqrt(
        sparse.csr_matrix((counts.data**2, counts.indices, counts.indptr), counts.shape) @ np.ones(len(idf))
    )
    counts.data /= np.repeat(lengths, np.diff(counts.indptr))
    return counts
