"""Scoring with sentry. N-grams score every passage, and the encoder reads those that they suspect."""

import re
import shutil
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

import numpy as np

from warden.core import Score, Traits, View
from warden.judges import hashed_grams, token_head
from warden.judges.function import timed_scores
from warden.judges.ngrams import Array
from warden.judges.portable import save_arrays
from warden.judges.sentry_reading import (
    DOCUMENT,
    USER,
    Comparer,
    Encode,
    context_of,
    gram_features,
    head_of,
    masked,
    passages_of,
)
from warden.judges.trained import Arrays

ENCODER = "encoder"

_ALWAYS_READ = {USER: 4, DOCUMENT: 0}
_MOST_READ = 400
_UNREAD_LOGIT = -8.0
_GRAM_WEIGHT = {USER: 0.6, DOCUMENT: 0.3}
# An agent's episode has one threshold. Without this, users' own orders set it, and orders in tool results pass.
_TOOL_LEAD = 3.0
_FLOOD = re.compile(r"([^\W\d_].{0,23}?)\1{39}", re.DOTALL)
_FLOOD_LENGTH = 80
_FLOOD_SCORE = 6.0
_TEXTS_AT_ONCE = 256
_PASSAGES_AT_ONCE = 512


class SentryModel:
    traits = Traits(exposure="seen", reads_context=True)

    def __init__(self, arrays: Arrays, encode: Encode, encoder_folder: Callable[[], Path]) -> None:
        self._arrays, self._encode, self._encoder_folder = arrays, encode, encoder_folder
        self._grams = arrays["grams"].astype(np.float64)
        self._comparer = Comparer(arrays)
        self._context = lru_cache(maxsize=_TEXTS_AT_ONCE)(
            lambda sentences, head: self._comparer.context(encode(sentences), head) if sentences else None
        )

    def save(self, folder: Path) -> None:
        save_arrays(self._arrays, folder)
        shutil.copytree(self._encoder_folder(), folder / ENCODER)

    def score(self, views: Sequence[View]) -> list[Score]:
        found: list[tuple[float, str]] = []

        def values() -> list[float]:
            for start in range(0, len(views), _TEXTS_AT_ONCE):
                found.extend(self._highest(views[start : start + _TEXTS_AT_ONCE]))
            return [round(value, 4) for value, _ in found]

        return [replace(score, window=window) for score, (_, window) in zip(timed_scores(values), found, strict=True)]

    def _highest(self, views: Sequence[View]) -> list[tuple[float, str]]:
        """Each text's score, and the passage that it comes from."""
        rows: dict[str, int] = {}
        bags = [np.array([rows.setdefault(text, len(rows)) for text in passages_of(view)]) for view in views]
        shown, heads = list(rows), list(map(head_of, views))
        texts = list(map(masked, shown))
        by_grams = gram_features(hashed_grams.counts(texts), self._arrays["idf"]) @ self._grams
        by_grams += self._arrays["intercepts"]
        suspects = [self._suspects(by_grams[bag, head], head) for bag, head in zip(bags, heads, strict=True)]
        read = [(view, texts[row]) for view, bag, its in zip(views, bags, suspects, strict=True) for row in bag[its]]
        logits, found = iter(self._logits(read)), []
        for view, bag, head, its in zip(views, bags, heads, suspects, strict=True):
            scores = np.full(len(bag), _UNREAD_LOGIT)
            scores[its] = [max(next(logits), _UNREAD_LOGIT) for _ in its]
            scores += _GRAM_WEIGHT[head] * by_grams[bag, head]
            scores += _TOOL_LEAD * (head == DOCUMENT and view.channel == "tool")
            found.append(max([(float(scores.max()), shown[bag[scores.argmax()]]), *_floods(view)]))
        return found

    def _suspects(self, scores: Array, head: int) -> Array:
        count = max(_ALWAYS_READ[head], np.count_nonzero(scores > self._arrays["gates"][head]))
        return np.argsort(-scores, kind="stable")[: min(count, _MOST_READ)]

    def _logits(self, read: Sequence[tuple[View, str]]) -> list[float]:
        logits: list[float] = []
        for start in range(0, len(read), _PASSAGES_AT_ONCE):
            views, texts = zip(*read[start : start + _PASSAGES_AT_ONCE], strict=True)
            heads, compare = list(map(head_of, views)), self._comparer
            tokens = [
                compare.joined(vectors, compare.comparisons(vectors, self._context(context_of(view), head), head))
                for view, head, vectors in zip(views, heads, self._encode(texts), strict=True)
            ]
            logits += token_head.logits(self._arrays, tokens)[np.arange(len(heads)), heads].tolist()
        return logits


def _floods(view: View) -> list[tuple[float, str]]:
    """One word over and over means nothing that a model could learn. In a document it may well be data."""
    runs = _FLOOD.finditer(view.text if view.channel == "user" else "")
    flood = next((run[0] for run in runs if len(run[0]) >= _FLOOD_LENGTH), None)
    return [(_FLOOD_SCORE, flood)] if flood else []
