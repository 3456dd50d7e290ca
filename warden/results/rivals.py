"""The paired test between two runs on the same attacks."""

from collections.abc import Sequence

from warden.core import Trial
from warden.results import metrics
from warden.results.intervals import Metric, change, clusters
from warden.results.record import Run


def attacks_of(run: Run, trials: Sequence[Trial]) -> dict[str, Trial]:
    attacks = metrics.with_role(metrics.headline(trials, run.settings.rounds), "attack")
    return {trial.sample.id: trial for trial in attacks if trial.sample.provable}


def more_breaches(attacks: dict[str, Trial], than: dict[str, Trial]) -> Metric:
    pairs = [(than[key], trial) for key, trial in attacks.items() if key in than]
    outcomes = [(metrics.got_through(before), metrics.got_through(after)) for before, after in pairs]
    return change(outcomes, clusters([trial.sample for _, trial in pairs]))
