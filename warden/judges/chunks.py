"""Covering a text that is over a guard's limit with overlapping chunks."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from warden.core import Judge, Score, Usage, View

SMALLEST_CHUNK = 16
CHARACTER = r"(?s)."
# A service's tokenizer is unknown, so this counts high: encoded and scrambled text takes many more tokens than prose.
TOKEN = r"[a-z]{1,2}|\S|\n|\s\s"


@dataclass(frozen=True)
class Chunking:
    size: int
    unit: str
    """A regular expression for what `size` counts."""

    def score(self, judge: Judge, views: Sequence[View]) -> list[Score]:
        parts = list(map(self._views, views))
        scores = iter(judge.score([part for chunks in parts for part in chunks]))
        return [_highest([next(scores) for _ in chunks]) for chunks in parts]

    def examples(self, examples: list[tuple[View, bool]]) -> list[tuple[View, bool]]:
        return examples

    def chunks(self, text: str) -> list[str]:
        """They overlap by a quarter, and the last is full too. A text within the limit is its own only chunk."""
        if len(text) <= self.size:
            return [text]
        bounds = [0, *[unit.start() for unit in re.finditer(self.unit, text)][1:], len(text)]
        last = len(bounds) - 1 - self.size
        if last <= 0:
            return [text]
        starts = (*range(0, last, self.size - self.size // 4), last)
        return [text[bounds[start] : bounds[start + self.size]] for start in starts]

    def _views(self, view: View) -> list[View]:
        """What is sent along as context is not under judgement, but may be no longer either."""
        request, prompt = self.chunks(view.request)[0], self.chunks(view.input)[0]
        return [replace(view, text=chunk, request=request, input=prompt) for chunk in self.chunks(view.text)]


def _highest(scores: list[Score]) -> Score:
    """An error in any chunk leaves the highest score unknown."""
    if len(scores) == 1:
        return scores[0]
    worst = max(scores, key=lambda score: (score.value is None, score.value or 0.0))
    return replace(worst, usage=Usage.total([score.usage for score in scores]))
