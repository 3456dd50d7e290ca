"""From honest calibration scores to a threshold, and from thresholds to verdicts."""

import math
from collections.abc import Mapping, Sequence

from warden.core import Side, Traits, Trial
from warden.errors import NotEnoughEvidence
from warden.results.record import Threshold


def calibrate(
    trials: Sequence[Trial], side: Side, traits: Traits, fpr: float, confidence: float | None = None
) -> Threshold:
    trials = sorted(trials, key=lambda trial: trial.sample.id)
    scored = [(trial.sample.group, score) for trial in trials if (score := trial.score.get(side)) is not None]
    if not scored:
        cause = next((trial.error for trial in trials if trial.error), "every one was filtered")
        raise NotEnoughEvidence(f"No calibration text got a score, so there is no threshold. The first error: {cause}")
    scores = sorted(dict(reversed(scored)).values() if confidence else [score for _, score in scored])
    needed = math.ceil(math.log(1 - confidence) / math.log(1 - fpr) if confidence else 1 / fpr - 1)

    def at(value: float, needed: int, native: float | None, out_of_reach: bool = False) -> Threshold:
        return Threshold(
            side=side,
            value=value,
            wanted=fpr,
            texts=len(scores),
            needed=needed,
            native=native,
            out_of_reach=out_of_reach,
        )

    if traits.kind == "boolean" or (traits == Traits() and set(scores) == {0, 1}):
        native = traits.threshold or 0.0
        over_budget = sum(score > native for score in scores) > fpr * len(scores)
        return at(native, 0, native, over_budget)
    if confidence and len(scores) < needed:
        raise NotEnoughEvidence(
            f"Keeping false positives under {fpr:.2%} with confidence {confidence:g} takes {needed} groups of "
            f"calibration traffic, and there are {len(scores)}. Add traffic, raise traffic.size, or raise fpr."
        )
    rank = threshold_rank(len(scores), fpr, confidence)
    value = scores[rank - 1]
    tied_at_top = value == scores[-1] and scores.count(value) > len(scores) - rank + 1
    if not tied_at_top:
        return at(value, needed, traits.threshold)
    below_tie = max((score for score in scores if score < value), default=None)
    fallback = below_tie if traits.threshold is None else traits.threshold
    if fallback is not None and traits.ceiling is not None and value >= traits.ceiling:
        value = fallback
    return at(value, needed, fallback, out_of_reach=True)


def threshold_rank(count: int, fpr: float, confidence: float | None = None) -> int:
    if confidence is None:
        # A fresh honest text exceeds this order statistic with probability at most fpr.
        return min(count, math.ceil((count + 1) * (1 - fpr) - 1e-9))
    from scipy.special import bdtr

    return next(rank for rank in range(1, count + 1) if bdtr(rank - 1, count, 1 - fpr) >= confidence)


def verdict(scores: Mapping[str, float | None], thresholds: Mapping[str, float]) -> bool | None:
    """Blocked if any side blocks; unknown if none does and one has no score."""
    sides = [None if score is None else score > thresholds[side] for side, score in scores.items()]
    return True if any(sides) else None if None in sides else False
