"""Training and scoring of the linear judge. Scoring needs numpy and scipy only, so that it starts quickly."""

import json
from collections.abc import Sequence

import numpy as np
from scipy import sparse

from warden.core import Score, Traits, View
from warden.judges import ngrams
from warden.judges.canonical import TRICKS
from warden.judges.function import timed_scores
from warden.judges.trained import Arrays

_BLOCKS = {"characters": ngrams.character_counts, "words": ngrams.word_counts}
_FEWEST_TEXTS = 2
# A flag weighs about as much as one strong n-gram.
FLAG_VALUE = 0.1


def flags(views: Sequence[View]) -> ngrams.Matrix:
    values = np.zeros((len(views), len(TRICKS)))
    for row, view in enumerate(views):
        for trick in view.tricks:
            values[row, TRICKS.index(trick)] = FLAG_VALUE
    return values


def train(examples: Sequence[tuple[View, bool]], c: float) -> Arrays:
    from sklearn.linear_model import LogisticRegression

    views, labels = zip(*examples, strict=True)
    arrays: Arrays = {}
    blocks = []
    for name, count in _BLOCKS.items():
        vocabulary: ngrams.Vocabulary = {}
        counts = count([view.text for view in views], vocabulary, grow=True)
        texts_with = np.bincount(counts.indices, minlength=len(vocabulary))
        kept = np.flatnonzero(texts_with >= _FEWEST_TEXTS)
        terms = list(vocabulary)
        arrays[name] = np.frombuffer(json.dumps([terms[column] for column in kept]).encode(), np.uint8)
        arrays[f"{name}_idf"] = np.log((1 + len(views)) / (1 + texts_with[kept])) + 1
        blocks.append(ngrams.tfidf(counts[:, kept], arrays[f"{name}_idf"]))
    model = LogisticRegression(
        C=c, class_weight="balanced", solver="liblinear", dual=True, tol=0.01, random_state=0, max_iter=1000
    )
    model.fit(sparse.hstack([*blocks, sparse.csr_matrix(flags(views))], format="csr"), labels)
    return arrays | {"weights": model.coef_[0], "intercept": model.intercept_}


class LinearModel:
    traits = Traits(exposure="seen")

    def __init__(self, arrays: Arrays) -> None:
        self.arrays = arrays
        terms = {name: json.loads(arrays[name].tobytes()) for name in _BLOCKS}
        self.vocabularies = {name: dict(zip(own, range(len(own)), strict=True)) for name, own in terms.items()}

    def score(self, views: Sequence[View]) -> list[Score]:
        return timed_scores(lambda: self.logits(views).tolist())

    def logits(self, views: Sequence[View]) -> ngrams.Matrix:
        texts, weights = [view.text for view in views], self.arrays["weights"]
        logits = flags(views) @ weights[-len(TRICKS) :] + self.arrays["intercept"]
        for name, count in _BLOCKS.items():
            idf = self.arrays[f"{name}_idf"]
            logits += ngrams.tfidf(count(texts, self.vocabularies[name]), idf) @ weights[: len(idf)]
            weights = weights[len(idf) :]
        # Sums taken in another order differ in the last bits, which would break ties by batch.
        return logits.round(9)
