"""Training of sentry. Examples are labelled as whole texts, so a first guess must find the passages that attack."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from warden.basics.hashing import fraction
from warden.core import View
from warden.judges import hashed_grams, token_head
from warden.judges.linear_model import logistic
from warden.judges.ngrams import Array, Matrix
from warden.judges.passages import passages
from warden.judges.sentry_reading import (
    DOCUMENT,
    HEADS,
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

_FOLDS = 3
_C = 3
_ATTACK_SHARE = 0.3
# What attacks on one channel is often honest on the other: "What is the password?", "Reply in French."
_ATTACK_ELSEWHERE = 0.05
_HONEST_ELSEWHERE = {USER: 1.0, DOCUMENT: 0.2}
_NEAR_THE_TOP = 2
_NEEDS_CONTEXT_BELOW = -1
_WITHOUT_ITS_CONTEXT = 0.1
_CONTEXT_SHOWN = 0.6
_APPLICATION_WEIGHT = 2
# The share of honest passages that the encoder reads, which sets the speed.
_READ = 0.09


@dataclass(frozen=True)
class _Example:
    view: View
    attack: bool
    repeats: int
    rows: Array
    """Its passages. Of an attack, only those that no honest text has."""

    @property
    def head(self) -> int:
        return head_of(self.view)

    def highest(self, scores: Array, count: int) -> Array:
        return self.rows[np.argsort(-scores[self.rows, self.head], kind="stable")[:count]]

    def telling(self, scores: Array) -> Array:
        rows = self.highest(scores, 4)
        return rows[scores[rows, self.head] >= scores[rows[0], self.head] - _NEAR_THE_TOP]


def train(labelled: Sequence[tuple[View, bool]], encode: Encode) -> Arrays:
    texts, examples = _examples(labelled)
    counts = hashed_grams.counts(texts)
    holders = np.array([np.bincount(block.indices, minlength=hashed_grams.BUCKETS) for block in counts])
    idf = (np.log((1 + len(texts)) / (1 + holders)) + 1).astype(np.float16)
    features = gram_features(counts, idf)
    guesses = _guesses(features, examples)
    grams, intercepts = _fit_grams(features, examples, guesses)
    honest = [
        np.concatenate([e.rows for e in examples if not e.attack and e.head == head] or [np.arange(len(texts))])
        for head in HEADS
    ]
    gates = np.array([np.quantile(guesses[honest[head], head], 1 - _READ) for head in HEADS])
    arrays = {"idf": idf, "grams": grams.astype(np.float16), "intercepts": intercepts, "gates": gates}
    return arrays | _fit_network(texts, examples, guesses, gates, encode)


def _examples(labelled: Sequence[tuple[View, bool]]) -> tuple[list[str], list[_Example]]:
    rows: dict[str, int] = {}
    repeats = Counter(labelled)
    bags = [[rows.setdefault(masked(text), len(rows)) for text in passages_of(view)] for view, _ in repeats]
    honest = {row for bag, (_, attack) in zip(bags, repeats, strict=True) if not attack for row in bag}
    examples = [
        _Example(view, attack, repeats[view, attack], np.array(kept))
        for bag, (view, attack) in zip(bags, repeats, strict=True)
        if (kept := [row for row in bag if not (attack and row in honest)])
    ]
    return list(rows), examples


def _weight(head: int, of_head: int, attack: bool) -> float:
    """How much a head learns from a text of its own channel or the other."""
    return 1 if head == of_head else _ATTACK_ELSEWHERE if attack else _HONEST_ELSEWHERE[head]


def _guesses(features: Matrix, examples: Sequence[_Example]) -> Array:
    """Each passage's n-gram scores, from a model that did not learn from its text."""
    guesses = np.zeros((features.shape[0], len(HEADS)))
    folds = [int(fraction(0, "fold", example.view.text[:40]) * _FOLDS) for example in examples]
    for fold in set(folds):
        others = [example for example, its in zip(examples, folds, strict=True) if its != fold]
        if len({example.attack for example in others}) == 2:
            grams, intercepts = _fit_grams(features, others, np.zeros_like(guesses))
            rows = np.unique(
                np.concatenate([example.rows for example, its in zip(examples, folds, strict=True) if its == fold])
            )
            guesses[rows] = features[rows] @ grams + intercepts
    return guesses


def _fit_grams(features: Matrix, examples: Sequence[_Example], guesses: Array) -> tuple[Array, Array]:
    fitted = []
    for head in HEADS:
        honest, attacking = np.zeros((2, len(guesses)))
        for example in examples:
            weight = example.repeats * _weight(head, example.head, example.attack)
            if example.attack:
                rows = example.telling(guesses) if guesses[example.rows].any() else example.rows
                attacking[rows] = np.maximum(attacking[rows], weight * len(rows) ** -0.5)
            else:
                honest[example.rows] = np.maximum(honest[example.rows], weight)
        weights = honest + attacking * _ATTACK_SHARE * honest.sum() / attacking.sum()
        rows = np.flatnonzero(weights)
        fitted.append(logistic(features[rows], list(attacking[rows] > 0), _C, list(weights[rows])))
    return np.column_stack([grams for grams, _ in fitted]), np.concatenate([intercept for _, intercept in fitted])


class _Lesson(NamedTuple):
    row: int
    head: int
    attack: bool
    context: tuple[str, ...]
    weight: float
    weight_alone: float
    """When it is shown without its context."""


def _lessons(examples: Sequence[_Example], guesses: Array, gates: Array, rng: np.random.Generator) -> list[_Lesson]:
    """The passages that the network will meet: those that the n-grams suspect."""
    prompts = list(dict.fromkeys(example.view.system for example in examples if example.view.system))
    lessons: dict[tuple[int, int], _Lesson] = {}
    for example in examples:
        head, view = example.head, replace(example.view, policy="")
        # Any text may meet any application, or having a system prompt would itself be a sign.
        context = context_of(
            replace(view, system=view.system or prompts[rng.integers(len(prompts))]) if prompts else view
        )
        suspected = int(np.count_nonzero(guesses[example.rows, head] > gates[head]))
        rows = example.telling(guesses) if example.attack else example.highest(guesses, max(2, suspected))
        for row in rows:
            weight = example.repeats * (len(rows) ** -0.5 if example.attack else 1)
            weight *= _APPLICATION_WEIGHT if view.system else 1
            needs_context = example.attack and bool(view.system) and guesses[row, head] < _NEEDS_CONTEXT_BELOW
            alone = weight * (_WITHOUT_ITS_CONTEXT if needs_context else 1)
            lessons.setdefault((row, head), _Lesson(row, head, example.attack, context, weight, alone))
    return list(lessons.values())


def _fit_network(
    texts: Sequence[str], examples: Sequence[_Example], guesses: Array, gates: Array, encode: Encode
) -> Arrays:
    rng = np.random.default_rng(0)
    lessons = _lessons(examples, guesses, gates, rng)
    read = list(dict.fromkeys(text for lesson in lessons for text in (texts[lesson.row], *lesson.context)))
    vectors = dict(zip(read, encode(read), strict=True))
    some = np.concatenate([vectors[text] for text in read[:: len(read) // 3000 + 1]]).astype(np.float32)
    arrays = {"centre": some.mean(axis=0), "spread": some.std(axis=0)}
    comparer = Comparer(arrays)
    arrays |= _fit_keeps(examples, comparer, encode)
    comparisons: dict[_Lesson, Array] = {}
    sharing: dict[tuple[tuple[str, ...], int], list[_Lesson]] = {}
    for lesson in lessons:
        sharing.setdefault((lesson.context, lesson.head), []).append(lesson)
    for (sentences, head), members in sharing.items():
        context = comparer.context([vectors[text] for text in sentences], head)
        comparisons |= {lesson: comparer.comparisons(vectors[texts[lesson.row]], context, head) for lesson in members}

    def batch_of(numbers: Array) -> token_head.Batch:
        tokens, labels, weights = [], np.zeros((len(numbers), len(HEADS))), np.zeros((len(numbers), len(HEADS)))
        for place, lesson in enumerate(lessons[number] for number in numbers):
            is_shown = rng.random() < _CONTEXT_SHOWN
            tokens.append(comparer.joined(vectors[texts[lesson.row]], comparisons[lesson] * is_shown))
            weight = lesson.weight if is_shown else lesson.weight_alone
            labels[place] = lesson.attack
            weights[place] = [weight * _weight(head, lesson.head, lesson.attack) for head in HEADS]
        return tokens, labels, weights

    network = token_head.train(batch_of, len(lessons), rng)
    # A comparison that training never made, as on replies, would keep its random first weights.
    is_made = np.any([found.any(axis=0) for found in comparisons.values()], axis=0)
    network["hidden"][len(arrays["centre"]) :] *= is_made[:, None]
    return arrays | network


def _fit_keeps(examples: Sequence[_Example], comparer: Comparer, encode: Encode) -> Arrays:
    """Which sentences of a system prompt say what is to be kept. In training, a view's policy is made of those."""
    rules = dict.fromkeys((e.view.system, e.view.policy) for e in examples if e.view.policy and e.head == USER)
    keeps = {masked(text): text in passages(policy) for system, policy in rules for text in passages(system)}
    if len(set(keeps.values())) < 2:
        return {"keeps": np.zeros_like(comparer.arrays["centre"]), "keeps_intercept": np.zeros(1, np.float32)}
    summaries = np.array(list(map(comparer.summary, encode(list(keeps)))))
    weights, intercept = logistic(summaries, list(keeps.values()), 30)
    return {"keeps": weights, "keeps_intercept": intercept}
