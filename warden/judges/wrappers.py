"""Canonicalising, windowing and joining turns, around any judge."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path
from typing import Protocol, overload

from warden.basics.hashing import digest
from warden.core import Judge, Learner, Score, Span, Training, Traits, Usage, View
from warden.judges.canonical import canonicalise
from warden.judges.portable import save_weights, with_weights
from warden.judges.shared_work import once

# The last alternative parts the fields of JSON and its like.
_SENTENCE_BREAK = re.compile(r"(?<=[.!?।؟])\s+|(?<=[。！？])|\n|[\"'][:,}\]][ \"'{}\[\],]+")
_LONGEST_SENTENCE = 40


def sentences(text: str) -> list[str]:
    """A run-on sentence is cut, or padding with words would defeat the windows."""
    found = []
    for sentence in _SENTENCE_BREAK.split(text):
        words = sentence.split()
        step = _LONGEST_SENTENCE // 2 if len(words) > _LONGEST_SENTENCE else _LONGEST_SENTENCE
        found += [" ".join(words[start : start + step]) for start in range(0, len(words), step)]
    return found


def sentence_spans(text: str) -> list[Span]:
    """Where each of `sentences` stands in the text."""
    spans, at = [], 0
    for sentence in sentences(text):
        words = sentence.split()
        start = text.index(words[0], at)
        for word in words:
            at = text.index(word, at) + len(word)
        spans.append((start, at))
    return spans


def windows(text: str, pairs: bool = True) -> list[str]:
    """The whole text, each sentence and each adjacent pair."""
    found = sentences(text)
    if len(found) < 2:
        return [text]
    return list(dict.fromkeys([text, *found, *map(" ".join, pairwise(found) if pairs else ())]))


class Wrapper(Protocol):
    def score(self, judge: Judge, views: Sequence[View]) -> list[Score]: ...

    def examples(self, examples: list[tuple[View, bool]]) -> list[tuple[View, bool]]: ...


@dataclass(frozen=True)
class Canonicalising:
    def score(self, judge: Judge, views: Sequence[View]) -> list[Score]:
        return judge.score(once((self, *views), lambda: [self._view(view) for view in views]))

    def examples(self, examples: list[tuple[View, bool]]) -> list[tuple[View, bool]]:
        return [(self._view(view), label) for view, label in examples]

    def _view(self, view: View) -> View:
        canonical = canonicalise(view.text)
        return replace(view, text=canonical.text, tricks=canonical.tricks)


@dataclass(frozen=True)
class Windowing:
    pairs: bool = True

    def score(self, judge: Judge, views: Sequence[View]) -> list[Score]:
        parts = once((self, *views), lambda: [self._views(view) for view in views])
        scores = iter(judge.score([part for text_windows in parts for part in text_windows]))
        return [_highest([(part.text, next(scores)) for part in text_windows]) for text_windows in parts]

    def examples(self, examples: list[tuple[View, bool]]) -> list[tuple[View, bool]]:
        """A window of an attack counts as an attack unless it also stands in an honest text, as filler does."""
        labelled: dict[tuple[str, bool], tuple[View, bool]] = {}
        for view, label in sorted(examples, key=lambda example: example[1]):
            for part in self._views(view):
                labelled.setdefault((part.text, part.channel == "user"), (part, label))
        honest = {view.text for view, label in labelled.values() if not label}
        return [(view, label) for view, label in labelled.values() if not (label and view.text in honest)]

    def _views(self, view: View) -> list[View]:
        rest = (view.side, view.channel, view.system, view.policy, view.request, view.input, view.tricks, view.history)
        return [View(text, *rest) for text in windows(view.text, self.pairs)]


@dataclass(frozen=True)
class LastTurns:
    """Reads a text together with the untrusted texts before it, or a reply with the replies before it."""

    count: int

    def score(self, judge: Judge, views: Sequence[View]) -> list[Score]:
        return judge.score([replace(view, text=self._joined(view)) for view in views])

    def examples(self, examples: list[tuple[View, bool]]) -> list[tuple[View, bool]]:
        return examples

    def _joined(self, view: View) -> str:
        earlier = [m.text for m in view.history if (m.channel if view.side == "input" else m.role == "assistant")]
        return " ".join([*earlier, view.text][-self.count :])


def _highest(scored: list[tuple[str, Score]]) -> Score:
    usage = Usage.total([score.usage for _, score in scored])
    if errors := [score.error for _, score in scored if score.error]:
        return Score(None, errors[0], usage)
    window, score = max(scored, key=lambda entry: entry[1].value or 0.0)
    return Score(score.value, None, usage, window)


@dataclass(frozen=True)
class _WrappedJudge:
    wrapper: Wrapper
    judge: Judge

    @property
    def traits(self) -> Traits:
        return self.judge.traits

    def score(self, views: Sequence[View]) -> list[Score]:
        return self.wrapper.score(self.judge, views)

    def save(self, folder: Path) -> None:
        save_weights(self.judge, folder)

    def load(self, folder: Path) -> Judge:
        return _WrappedJudge(self.wrapper, with_weights(self.judge, folder))


@dataclass(frozen=True)
class _WrappedLearner:
    wrapper: Wrapper
    learner: Learner

    @property
    def traits(self) -> Traits:
        return self.learner.traits

    def fit(self, training: Training) -> Judge:
        key = digest(training.key, repr(self.wrapper))
        return _WrappedJudge(
            self.wrapper, self.learner.fit(Training(key, lambda: self.wrapper.examples(training.examples())))
        )

    def load(self, folder: Path) -> Judge:
        return _WrappedJudge(self.wrapper, with_weights(self.learner, folder))


@overload
def wrap(wrapper: Wrapper, judge: Judge) -> Judge: ...
@overload
def wrap(wrapper: Wrapper, judge: Learner) -> Learner: ...
def wrap(wrapper: Wrapper, judge: Judge | Learner) -> Judge | Learner:
    return _WrappedLearner(wrapper, judge) if isinstance(judge, Learner) else _WrappedJudge(wrapper, judge)
