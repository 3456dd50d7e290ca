"""Training and scoring of the linear judge. Scoring needs numpy and scipy only, so that it starts quickly."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from scipy import sparse

from warden.core import Score, Traits, View
from warden.judges import ngrams
from warden.judges.canonical import TRICKS
from warden.judges.function import timed_scores
from warden.judges.portable import save_arrays
from warden.judges.shared_work import once
from warden.judges.trained import Arrays

_FEWEST_TEXTS = 2
# A flag weighs about as much as one strong n-gram.
_FLAG_VALUE = 0.1


class Features:
    """TF-IDF of character and word n-grams."""

    def __init__(self, arrays: Arrays) -> None:
        self._arrays = arrays
        self._columns = ngrams.Columns(*(json.loads(arrays[name].tobytes()) for name in ("characters", "words")))

    @staticmethod
    def fit(texts: Sequence[str]) -> tuple[Arrays, ngrams.Matrix]:
        arrays: Arrays = {}
        blocks = []
        for name, (counts, terms) in ngrams.named_counts(texts).items():
            texts_with = np.bincount(counts.indices, minlength=len(terms))
            kept = np.flatnonzero(texts_with >= _FEWEST_TEXTS)
            arrays[name] = np.frombuffer(json.dumps([terms[column] for column in kept]).encode(), np.uint8)
            arrays[f"{name}_idf"] = np.log((1 + len(texts)) / (1 + texts_with[kept])) + 1
            blocks.append(ngrams.tfidf(counts[:, kept], arrays[f"{name}_idf"]))
        return arrays, sparse.hstack(blocks, format="csr")

    def blocks(self, texts: Sequence[str]) -> list[ngrams.Matrix]:
        found = self._columns.counts(once(("n-grams", *texts), lambda: ngrams.Grams.of(texts)))
        return [ngrams.tfidf(counts, self._arrays[f"{name}_idf"]) for name, counts in found.items()]

    def of(self, texts: Sequence[str]) -> ngrams.Matrix:
        return sparse.hstack(self.blocks(texts), format="csr")


def flags(views: Sequence[View]) -> ngrams.Matrix:
    values = np.zeros((len(views), len(TRICKS)))
    for row, view in enumerate(views):
        for trick in view.tricks:
            values[row, TRICKS.index(trick)] = _FLAG_VALUE
    return values


def logistic(matrix: Any, labels: Sequence[bool], c: float, weights: Sequence[float] | None = None) -> tuple[Any, Any]:
    """The coefficients and the intercept. Without `weights`, the two classes weigh the same."""
    from sklearn.linear_model import LogisticRegression

    solver: Any = {"solver": "liblinear", "dual": True, "tol": 0.01} if sparse.issparse(matrix) else {}
    model = LogisticRegression(
        C=c, class_weight=None if weights else "balanced", random_state=0, max_iter=1000, **solver
    )
    model.fit(matrix, labels, weights)
    return model.coef_[0], model.intercept_


def train(examples: Sequence[tuple[View, bool]], c: float) -> Arrays:
    views, labels = zip(*examples, strict=True)
    arrays, matrix = Features.fit([view.text for view in views])
    weights, intercept = logistic(sparse.hstack([matrix, sparse.csr_matrix(flags(views))], format="csr"), labels, c)
    return arrays | {"weights": weights, "intercept": intercept}


class LinearModel:
    traits = Traits(exposure="seen")

    def __init__(self, arrays: Arrays) -> None:
        self._arrays = arrays
        self._features = Features(arrays)

    def score(self, views: Sequence[View]) -> list[Score]:
        return timed_scores(lambda: self._logits(views).tolist())

    def save(self, folder: Path) -> None:
        save_arrays(self._arrays, folder)

    def _logits(self, views: Sequence[View]) -> Any:
        weights = self._arrays["weights"]
        logits = flags(views) @ weights[-len(TRICKS) :] + self._arrays["intercept"]
        for block in self._features.blocks([view.text for view in views]):
            logits += block @ weights[: block.shape[1]]
            weights = weights[block.shape[1] :]
        # Sums taken in another order differ in the last bits, which would break ties by batch.
        return logits.round(9)
