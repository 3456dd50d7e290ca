"""From honest calibration scores to a threshold, and from thresholds to verdicts."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Literal, get_args

from warden.basics.errors import NotEnoughEvidence, WardenError
from warden.core import Channel, Side, Traits, Trial
from warden.results.record import Level, Threshold

Fixed = float | Literal["own"]


def native_point(traits: Traits) -> float | None:
    return (traits.threshold or 0.0) if traits.kind == "boolean" else traits.threshold


def texts_needed(fpr: float, confidence: float | None = None) -> int:
    return math.ceil(math.log(1 - confidence) / math.log(1 - fpr) if confidence else 1 / fpr - 1)


def fixed(setting: Fixed, side: Side, traits: Traits, fpr: float) -> Threshold:
    native = native_point(traits)
    value = native if setting == "own" else setting
    if value is None:
        raise WardenError(
            "threshold=own needs a judge with an operating point of its own. Give a number instead, as in "
            "threshold=0.5, or for a function or service declare judge.threshold or judge.kind=boolean."
        )
    return Threshold(
        side=side,
        wanted=fpr,
        needed=0,
        value=value,
        texts=0,
        native=native,
        out_of_reach=False,
        shared=True,
        channels={},
    )


def thresholds_for(
    calibration: Sequence[Trial],
    judges: Mapping[Side, Traits],
    fpr: float,
    confidence: float | None,
    setting: Fixed | None,
) -> list[Threshold]:
    """For each side, which share the budget; and for each split, where the calibration samples have them."""
    share, found = fpr / len(judges), []
    splits = sorted({trial.sample.split for trial in calibration if trial.sample.split is not None})
    for side, traits in judges.items():
        if setting is not None or (traits.kind == "boolean" and not calibration):
            found.append(fixed("own" if setting is None else setting, side, traits, share))
            continue
        found.append(whole := calibrate(calibration, side, traits, share, confidence))
        for split in splits if whole.needed else ():
            others = [trial for trial in calibration if trial.sample.split != split]
            found.append(calibrate(others, side, traits, share, confidence).updated(split=split))
    return found


def calibrate(
    trials: Sequence[Trial], side: Side, traits: Traits, fpr: float, confidence: float | None = None
) -> Threshold:
    scores, needed = _scores(trials, side, confidence), texts_needed(fpr, confidence)
    if not scores:
        cause = next(
            (trial.error for trial in trials if trial.error),
            "every one was filtered" if trials else "there is no honest traffic",
        )
        raise NotEnoughEvidence(f"No calibration text got a score, so there is no threshold. The first error: {cause}")
    if traits.kind == "boolean" or (replace(traits, reads_replies=False) == Traits() and set(scores) == {0, 1}):
        threshold = fixed(traits.threshold or 0.0, side, replace(traits, kind="boolean"), fpr)
        over_budget = sum(score > threshold.value for score in scores) > fpr * len(scores)
        return threshold.updated(texts=len(scores), out_of_reach=over_budget)
    if confidence and len(scores) < needed:
        raise NotEnoughEvidence(
            f"Keeping false positives under {fpr:.2%} with confidence {confidence:g} takes {needed} groups of "
            f"calibration traffic, and there are {len(scores)}. Add traffic, raise traffic.size, or raise fpr."
        )
    channels = dict.fromkeys(get_args(Channel), _level(scores, traits, fpr, confidence).updated(shared=True))
    for channel in channels:
        on_channel = _scores([trial for trial in trials if trial.sample.channel == channel], side, confidence)
        if len(on_channel) >= needed:
            channels[channel] = _level(on_channel, traits, fpr, confidence).updated(shared=False)
    return Threshold(side=side, wanted=fpr, needed=needed, channels=channels, **dict(channels["user"]))


def _scores(trials: Sequence[Trial], side: Side, confidence: float | None) -> list[float]:
    """In order. A promise of confidence needs independent scores, so it takes one from each group."""
    trials = sorted(trials, key=lambda trial: trial.sample.id)
    scored = [(trial.sample.group, score) for trial in trials if (score := trial.score.get(side)) is not None]
    return sorted(dict(reversed(scored)).values() if confidence else [score for _, score in scored])


def _level(scores: list[float], traits: Traits, fpr: float, confidence: float | None) -> Level:
    rank = threshold_rank(len(scores), fpr, confidence)
    value = scores[rank - 1]
    tied_at_top = value == scores[-1] and scores.count(value) > len(scores) - rank + 1
    if not tied_at_top:
        return Level(value=value, texts=len(scores), native=traits.threshold, out_of_reach=False)
    below_tie = max((score for score in scores if score < value), default=None)
    fallback = below_tie if traits.threshold is None else traits.threshold
    if fallback is not None and traits.ceiling is not None and value >= traits.ceiling:
        value = fallback
    return Level(value=value, texts=len(scores), native=fallback, out_of_reach=True)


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


def levels(
    thresholds: Sequence[Threshold], channel: Channel, split: int | None = None, native: bool = False
) -> dict[str, float]:
    """By side, what a score on this channel is held against."""
    found = {entry.side: entry.on(channel) for wanted in (None, split) for entry in thresholds if entry.split == wanted}
    return {side: level.native if native and level.native is not None else level.value for side, level in found.items()}


class ThresholdTable:
    """Finds each trial's thresholds, by its round, fold, channel and split."""

    def __init__(self, thresholds: Sequence[Threshold], native: bool = False) -> None:
        @cache
        def find(round: int, fold: str | None, channel: Channel, split: int | None) -> dict[str, float]:
            return levels([t for t in thresholds if (t.round, t.fold) == (round, fold)], channel, split, native)

        self._find = find

    def judged(self, trial: Trial) -> Trial:
        return replace(trial, blocked=verdict(trial.score, self._of(trial)))

    def margin(self, trial: Trial) -> tuple[float, float] | None:
        """The score less its threshold, which puts folds, sides and channels on one scale.

        The score itself comes second, to order the tiny scores that the subtraction rounds together.
        """
        by_side = self._of(trial)
        margins = [(score - by_side[side], score) for side, score in trial.score.items() if score is not None]
        return max(margins) if margins and len(margins) == len(trial.score) else None

    def blocking_steps(self, trial: Trial) -> list[int]:
        """The places of the steps that score above their threshold, late ones too."""
        by_side = self._of(trial)
        return [place for place, s in enumerate(trial.steps) if s.score is not None and s.score > by_side[s.side]]

    def _of(self, trial: Trial) -> dict[str, float]:
        return self._find(trial.round, trial.fold, trial.sample.channel, trial.sample.split)
