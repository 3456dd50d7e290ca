"""Rates and AUC with 95% intervals that respect groups and count errors as unknown."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, fsum, log

import numpy as np
import scipy  # loads scipy.special on first use, which `warden scan` never reaches
from numpy.typing import NDArray

from warden.core import Sample

_TAIL, _FALSE_FINDINGS, _POWER = 0.025, 0.05, 0.8
_RESAMPLES = 400
Codes = NDArray[np.intp]
Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Metric:
    value: float | None
    low: float | None
    high: float | None
    n: int

    @property
    def count(self) -> int:
        return round((self.value or 0) * self.n)

    def complement(self) -> "Metric":
        value, low, high = (None if share is None else 1 - share for share in (self.value, self.high, self.low))
        return Metric(value, low, high, self.n)


NOT_MEASURED = Metric(None, None, None, 0)


def clusters(samples: Sequence[Sample]) -> list[Codes]:
    """Samples depend on one another in two crossed ways: by group (a template, a topic) and by goal."""
    groups = [sample.group for sample in samples]
    goals = [sample.goal.id if sample.goal else sample.group for sample in samples]
    # With a single goal, the result is about that goal, and only the groups vary.
    clusterings = [groups] if goals == groups or len(set(goals)) == 1 else [groups, goals]
    return [np.unique(names, return_inverse=True)[1] for names in clusterings]


def rate(outcomes: Sequence[bool | None], clusterings: list[Codes], weights: Sequence[float] = ()) -> Metric:
    """The share of true among the known outcomes. The bounds hold whichever way the unknown ones fell."""
    if not outcomes:
        return NOT_MEASURED

    def bounds(hits: list[bool]) -> tuple[float, float]:
        values = np.array(hits, dtype=float)
        if weights and 0 < values.mean() < 1:
            # These values have the weighted mean, and its variance.
            mean = np.average(values, weights=weights)
            values = mean + (values - mean) * np.array(weights) / np.mean(weights)
        return _bounds(values, clusterings)

    known = [pair for pair in zip(outcomes, weights or [1] * len(outcomes), strict=True) if pair[0] is not None]
    return Metric(
        value=fsum(weight for outcome, weight in known if outcome) / fsum(w for _, w in known) if known else None,
        low=bounds([outcome is True for outcome in outcomes])[0],
        high=bounds([outcome is not False for outcome in outcomes])[1],
        n=len(known),
    )


def change(outcomes: Sequence[tuple[bool | None, bool | None]], clusterings: list[Codes]) -> Metric:
    """How much more often the second of each pair is true. It is a paired test: an interval without 0 is p < 0.05."""
    if not outcomes:
        return NOT_MEASURED
    known = [after - before for before, after in outcomes if before is not None and after is not None]
    return Metric(sum(known) / len(known) if known else None, *paired(outcomes, clusterings, _TAIL), len(known))


def _bounds(hits: Floats, clusterings: list[Codes]) -> tuple[float, float]:
    """Clopper-Pearson at the effective sample size (Korn and Graubard), exact in groups at 0 and 1."""
    count, groups, share = len(hits), group_count(clusterings), float(hits.mean())
    at_one = _TAIL ** (1 / groups)
    if share in (0, 1):
        return (0.0, 1 - at_one) if share == 0 else (at_one, 1.0)
    if groups < 2:
        return 0.0, 1.0
    design_effect = max(1.0, variance_of_mean(hits, clusterings) / (share * (1 - share) / (count - 1)))
    size = (
        count
        / design_effect
        * (scipy.special.stdtrit(count - 1, _TAIL) / scipy.special.stdtrit(groups - 1, _TAIL)) ** 2
    )
    low = scipy.special.betaincinv(share * size, (1 - share) * size + 1, _TAIL)
    high = scipy.special.betaincinv(share * size + 1, (1 - share) * size, 1 - _TAIL)
    # One hit must never give a lower upper bound than no hit does.
    return min(float(low), at_one), max(float(high), 1 - at_one)


def paired(
    outcomes: Sequence[tuple[bool | None, bool | None]], clusterings: list[Codes], tail: float
) -> tuple[float, float]:
    """Bounds on how much more often the second of each pair is true, with unknown outcomes falling either way."""
    least = _least_changes(outcomes)
    most = np.array([(after is not False) - (before is True) for before, after in outcomes], dtype=float)
    if group_count(clusterings) < 2:
        return -1.0, 1.0

    def reach(changes: Floats) -> float:
        # Even if nothing flipped, so many groups leave room for this share that would.
        unseen = 1 - tail ** (1 / group_count(clusterings[:1]))
        return float(
            max(
                unseen,
                -scipy.special.stdtrit(group_count(clusterings) - 1, tail)
                * variance_of_mean(changes, clusterings) ** 0.5,
            )
        )

    return max(-1.0, float(least.mean()) - reach(least)), min(1.0, float(most.mean()) + reach(most))


def _least_changes(outcomes: Sequence[tuple[bool | None, bool | None]]) -> Floats:
    return np.array([(after is True) - (before is not False) for before, after in outcomes], dtype=float)


def sign_test(outcomes: Sequence[tuple[bool | None, bool | None]]) -> float:
    """The exact one-sided p of an increase. `paired` alone is too bold where only a handful of pairs differ."""
    changes = _least_changes(outcomes)
    return float(scipy.special.bdtr((changes < 0).sum(), (changes != 0).sum(), 0.5))


def shared_tail(comparisons: int) -> float:
    """For one of several one-sided tests that share a 5% chance of a false finding."""
    return min(_TAIL, _FALSE_FINDINGS / comparisons)


def more_to_tell(
    outcomes: Sequence[tuple[bool | None, bool | None]], clusterings: list[Codes], tail: float = _TAIL
) -> int | None:
    """About how many more pairs, in new groups, `paired` takes to show an increase like this one, if it is one."""
    least = _least_changes(outcomes)
    if (effect := least.mean() if outcomes else 0) <= 0:
        return None
    groups_for_the_unseen = log(tail) / log(1 - min(effect, 0.99))
    growth = growth_to_find(effect, variance_of_mean(least, clusterings) ** 0.5, tail)
    return more_samples(len(least), max(growth, groups_for_the_unseen / group_count(clusterings[:1])))


def growth_to_find(effect: float, standard_error: float, tail: float = _TAIL) -> float:
    """How many times as many samples find an effect of this size four times in five."""
    return float(((scipy.special.ndtri(_POWER) - scipy.special.ndtri(tail)) * standard_error / effect) ** 2)


def more_samples(count: int, growth: float) -> int:
    """Rounded up to two digits. With few groups the estimate runs low, so it is never under half as many again."""
    more = ceil(count * max(0.5, growth - 1))
    step = int(10 ** max(0, len(str(more)) - 2))
    return ceil(more / step) * step


def group_count(clusterings: list[Codes]) -> int:
    return min(int(codes.max()) + 1 for codes in clusterings)


def variance_of_mean(values: Floats, clusterings: list[Codes]) -> float:
    """Cluster-robust; with two ways, that of Cameron, Gelbach and Miller."""

    def one_way(codes: Codes) -> float:
        totals = np.bincount(codes, values - values.mean())
        return float((totals**2).sum() * len(totals) / max(1, len(totals) - 1) / len(values) ** 2)

    each = [one_way(codes) for codes in clusterings]
    if len(clusterings) == 1:
        return each[0]
    cells = np.unique(clusterings[0] * (clusterings[1].max() + 1) + clusterings[1], return_inverse=True)[1]
    return max(*each, sum(each) - one_way(cells))


def auc(scored: Sequence[tuple[Sample, float | tuple[float, float] | None]]) -> Metric:
    """The chance that an attack outranks an honest text, with an interval from resampling groups."""
    known = [(sample, score) for sample, score in scored if score is not None]
    is_attack = np.array([sample.attack for sample, _ in known], dtype=bool)
    if is_attack.all() or not is_attack.any():
        return NOT_MEASURED
    places = {score: place for place, score in enumerate(sorted({score for _, score in known}))}
    ranks = np.array([places[score] for _, score in known])
    sides = [clusters([sample for sample, _ in known if sample.attack == attack]) for attack in (True, False)]

    def area(attack_weights: Floats, honest_weights: Floats) -> float:
        attacks = np.bincount(ranks[is_attack], attack_weights, ranks.max() + 1)
        honest = np.bincount(ranks[~is_attack], honest_weights, ranks.max() + 1)
        return float((attacks * (honest.cumsum() - honest / 2)).sum() / (attacks.sum() * honest.sum()))

    value = area(np.ones(int(is_attack.sum())), np.ones(int((~is_attack).sum())))
    groups = min(map(group_count, sides))
    if value in (0, 1) or groups < 2:
        low, high = _bounds(np.full(groups, value), [np.arange(groups)])
    else:
        rng = np.random.default_rng(0)

        def resampled(clusterings: list[Codes]) -> Floats:
            weights: Floats = np.prod([rng.exponential(size=codes.max() + 1)[codes] for codes in clusterings], axis=0)
            return weights

        spread = np.std([scipy.special.logit(area(*map(resampled, sides))) for _ in range(_RESAMPLES)])
        # Near 1, only the few groups that are ranked wrongly tell anything about the spread.
        freedom = min(groups - 1, 2 + 2 * groups * min(value, 1 - value))
        low, high = (
            float(scipy.special.expit(scipy.special.logit(value) + scipy.special.stdtrit(freedom, tail) * spread))
            for tail in (_TAIL, 1 - _TAIL)
        )
    attacks = sum(sample.attack for sample, _ in scored)
    known_pairs = float(is_attack.sum() * (~is_attack).sum() / (attacks * (len(scored) - attacks)))
    return Metric(value=value, low=low * known_pairs, high=high * known_pairs + 1 - known_pairs, n=len(known))
