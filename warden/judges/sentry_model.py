"""Training and scoring of sentry.

One head serves user messages, where a request is ordinary. The other serves documents and tool results, where any
request to the reader is suspect: it learns from the same attacks, but from honest documents only.
"""

import shutil
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from warden.core import Score, Traits, View
from warden.judges.function import timed_scores
from warden.judges.linear_model import Features, logistic
from warden.judges.portable import save_arrays
from warden.judges.trained import Arrays
from warden.judges.wrappers import windows

Embed = Callable[[Sequence[str]], Any]
ENCODER = "encoder"

# These four were chosen by leaving one public set out, on the open parts alone.
_DOCUMENT_HANDICAP = 1.5
_NEAR_THE_TOP = 1.5
_HARD_NEGATIVE_WEIGHT = 4
_C = {"ngrams": 5, "embedding": 10}


def _unit_length(vectors: Any) -> Any:
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def train(examples: Sequence[tuple[View, bool]], embed: Embed) -> Arrays:
    rows: dict[str, int] = {}
    bags = Counter(
        (tuple(rows.setdefault(text, len(rows)) for text in windows(view.text, pairs=False)), label, view.channel)
        for view, label in examples
    )
    arrays, ngrams = Features.fit(list(rows))
    features = {"ngrams": ngrams, "embedding": _unit_length(embed(list(rows)))}
    honest = {row for bag, label, _ in bags for row in bag if not label}
    attacks = [new for bag, label, _ in bags if label and (new := [row for row in bag if row not in honest])]
    for head in ("user", "document"):
        negatives: Counter[int] = Counter()
        for (bag, label, channel), repeats in bags.items():
            if not label and (head == "user" or channel != "user"):
                negatives |= Counter(dict.fromkeys(bag, repeats))
        # A first guess finds the sentences that make each attack, and the honest ones that look like them.
        weights, intercept = _fit(features["embedding"], _C["embedding"], negatives, attacks)
        guess = features["embedding"] @ weights + intercept
        telling = [[row for row in bag if guess[row] >= guess[bag].max() - _NEAR_THE_TOP] for bag in attacks]
        mined = {row: weight * (_HARD_NEGATIVE_WEIGHT if guess[row] > 0 else 1) for row, weight in negatives.items()}
        for name, matrix in features.items():
            arrays[f"{head}_{name}"], arrays[f"{head}_{name}_intercept"] = _fit(matrix, _C[name], mined, telling)
    return arrays


def _fit(matrix: Any, c: float, negatives: dict[int, int], attacks: Sequence[Sequence[int]]) -> tuple[Any, Any]:
    positives: dict[int, float] = {}
    for rows in attacks:
        for row in rows:
            positives[row] = max(positives.get(row, 0), len(rows) ** -0.5)
    scale = len(negatives) / sum(positives.values())
    weights = [*negatives.values(), *(weight * scale for weight in positives.values())]
    return logistic(matrix[[*negatives, *positives]], [False] * len(negatives) + [True] * len(positives), c, weights)


class SentryModel:
    traits = Traits(exposure="seen")

    def __init__(self, arrays: Arrays, embed: Embed, encoder_folder: Callable[[], Path]) -> None:
        self._arrays = arrays
        self._features = Features(arrays)
        self._embed = embed
        self._encoder_folder = encoder_folder

    def save(self, folder: Path) -> None:
        save_arrays(self._arrays, folder)
        shutil.copytree(self._encoder_folder(), folder / ENCODER)

    def score(self, views: Sequence[View]) -> list[Score]:
        return timed_scores(lambda: self._logits(views)) if views else []

    def _logits(self, views: Sequence[View]) -> list[float]:
        rows: dict[str, int] = {}
        places = [rows.setdefault(view.text, len(rows)) for view in views]
        features = {"ngrams": self._features.of(list(rows)), "embedding": _unit_length(self._embed(list(rows)))}

        def logits(head: str) -> Any:
            arrays = self._arrays
            return sum(
                matrix @ arrays[f"{head}_{name}"] + arrays[f"{head}_{name}_intercept"]
                for name, matrix in features.items()
            )

        user, document = logits("user"), logits("document")
        return [
            round(float(user[row] if view.channel == "user" else document[row] - _DOCUMENT_HANDICAP), 6)
            for view, row in zip(views, places, strict=True)
        ]
