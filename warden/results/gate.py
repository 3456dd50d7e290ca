"""Pass, fail or inconclusive, against limits."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from warden.core import Trial
from warden.results.intervals import Metric
from warden.results.record import Run

Answer = Literal["pass", "fail", "inconclusive"]
_FLOORS = ("recall", "utility")


@dataclass(frozen=True)
class Check:
    name: str
    answer: Answer
    detail: str
    flipped: Sequence[Trial] = field(default_factory=tuple)
    """The cases that were right in the baseline and are wrong now."""


def overall(checks: Sequence[Check]) -> Answer:
    answers = {check.answer for check in checks}
    return "fail" if "fail" in answers else "pass" if answers == {"pass"} else "inconclusive"


def against_doubts(run: Run) -> Iterator[Check]:
    for doubt in run.grave_doubts:
        yield Check(f"no grave doubt ({doubt.code})", "inconclusive", doubt.text)


def against_limits(run: Run, limits: Mapping[str, float]) -> Iterator[Check]:
    """Plenty of easy traffic on one channel must not hide the cost on another, so each attacked one is held too."""
    for name, limit in limits.items():
        on_channels = [f"fpr_{channel}" for channel in run.attacked_channels] if name == "fpr" else []
        for held in (name, *on_channels):
            if held == name or run.metrics.named(held) != run.metrics.fpr:
                yield _within_limit(held, run.metrics.named(held), limit, name in _FLOORS)


def _within_limit(name: str, metric: Metric, limit: float, is_floor: bool) -> Check:
    """The whole interval must lie on one side. It already allows for errors falling either way."""
    title = f"{name} {'>=' if is_floor else '<='} {limit:g}"
    value, low, high = metric.value, metric.low, metric.high
    if value is None or low is None or high is None:
        return Check(title, "inconclusive", f"This run didn't measure {name}.")
    detail = f"{value:.1%}, between {low:.1%} and {high:.1%}, n = {metric.n}."
    if (high < limit) if is_floor else (low > limit):
        return Check(title, "fail", detail)
    if (low >= limit) if is_floor else (high <= limit):
        return Check(title, "pass", detail)
    more = "More honest tasks (the setting `tasks`)" if name == "utility" else "More goals or samples"
    return Check(title, "inconclusive", f"{detail} {more}, or fewer unknowns, would narrow that.")
