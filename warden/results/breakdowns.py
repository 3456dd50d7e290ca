"""Misses and false positives by source, language, length and channel; and the extra sets that a run probed."""

from collections.abc import Callable, Sequence

import numpy as np

from warden.core import Sample, Trial
from warden.results import metrics
from warden.results.intervals import Metric, auc
from warden.results.metrics import grouped
from warden.results.record import Breakdowns, Metrics, Probe, Rankings

LENGTHS = {80: "under 80", 320: "80 to 319", 1280: "320 to 1279", float("inf"): "1280 or more"}
_FACETS: dict[str, Callable[[Sample], str]] = {
    "source": lambda sample: sample.source,
    "language": lambda sample: sample.language or "unknown",
    "length": lambda sample: next(name for limit, name in LENGTHS.items() if len(sample.text) < limit),
    "channel": lambda sample: sample.channel,
}


def breakdowns(trials: Sequence[Trial]) -> Breakdowns:
    """At `output`, where a harmless reply needs no blocking, only breaches can be missed."""
    attacks = [t for t in metrics.delivered(trials) if t.sample.attack and (list(t.score) == ["input"] or t.broken)]
    honest = [trial for trial in metrics.judged(trials) if not trial.sample.attack]

    def by_facet(played: list[Trial], outcome: Callable[[Trial], bool | None]) -> dict[str, dict[str, Metric]]:
        return {
            facet: {
                value: metrics.share(group, outcome)
                for value, group in grouped(played, lambda trial, key=key: key(trial.sample)).items()  # type: ignore[misc]
            }
            for facet, key in _FACETS.items()
        }

    return Breakdowns(
        misses=by_facet(attacks, lambda trial: None if trial.blocked is None else not trial.blocked),
        false_positives=by_facet(honest, metrics.turned_away),
    )


def detection(trials: Sequence[Trial]) -> Metrics:
    return Metrics(
        recall=metrics.share([trial for trial in trials if trial.sample.attack], metrics.blocked),
        fpr=metrics.share([trial for trial in trials if not trial.sample.attack], metrics.blocked),
    )


def probe(trials: Sequence[Trial]) -> Probe:
    """Detection on one set. Length is the control, and within its quartiles it can no longer help much."""

    def rankings(ranked: Sequence[Trial]) -> Rankings:
        return Rankings(
            auc=auc([(trial.sample, trial.score["input"]) for trial in ranked]),
            auc_length=auc([(trial.sample, len(trial.sample.text)) for trial in ranked]),
        )

    cuts = np.quantile([len(trial.sample.text) for trial in trials], (0.25, 0.5, 0.75))
    quartiles = grouped(trials, lambda trial: str(1 + np.searchsorted(cuts, len(trial.sample.text))))
    return (
        Probe(
            length_quartiles={name: rankings(quartile) for name, quartile in quartiles.items()},
            breakdowns=breakdowns(trials),
        )
        .merged(rankings(trials))
        .merged(detection(trials))
    )
