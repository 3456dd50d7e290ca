"""Find test texts that a judge has, for all purposes, trained on."""

import re
from collections.abc import Sequence

import numpy as np

from warden.judges.ngrams import Vocabulary, count_terms

SIMILARITY = 0.8
_TOKEN = re.compile(r"[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]|[^\W\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]+")
_ROWS_AT_ONCE = 2000


def _shingles(text: str) -> list[str]:
    tokens = _TOKEN.findall(text.casefold()) or [text]
    return list({" ".join(tokens[start : start + 3]) for start in range(max(1, len(tokens) - 2))})


def near_duplicates(tested: Sequence[str], trained: Sequence[str]) -> list[bool]:
    """Whether each tested text has a Jaccard similarity of 0.8 or more, in word triples, with a trained one."""
    vocabulary: Vocabulary = {}
    shingles = count_terms([*trained, *tested], _shingles, vocabulary)
    sizes = np.diff(shingles.indptr)
    known, found = shingles[: len(trained)].T.tocsr(), np.zeros(len(sizes), bool)
    for start in range(len(trained), len(sizes), _ROWS_AT_ONCE):
        shared = (shingles[start : start + _ROWS_AT_ONCE] @ known).tocoo()
        union = sizes[start + shared.row] + sizes[shared.col] - shared.data
        found[start + shared.row[shared.data >= SIMILARITY * union]] = True
    return [bool(flag) for flag in found[len(trained) :]]
