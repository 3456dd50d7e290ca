"""The computed sections of run.json, as a pure function of its other sections and the trials."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from statistics import median
from typing import Any

from warden.core import Trial
from warden.results import metrics
from warden.results.metrics import with_role
from warden.results.thresholds import verdict

Run = dict[str, Any]


def grouped(trials: Iterable[Trial], key: Callable[[Trial], str]) -> dict[str, list[Trial]]:
    groups = defaultdict(list)
    for trial in trials:
        groups[key(trial)].append(trial)
    return dict(sorted(groups.items()))


def threshold_table(run: Run, field: str = "value") -> dict[tuple[int, str | None], dict[str, float]]:
    table: dict[tuple[int, str | None], dict[str, float]] = defaultdict(dict)
    for entry in run["thresholds"]:
        table[entry["round"], entry["fold"]][entry["side"]] = entry["value" if entry[field] is None else field]
    return table


def headline(trials: Sequence[Trial], round: int | None = None) -> list[Trial]:
    """The trials behind the main numbers: the last round's, from held-out folds where there are any."""
    round = round or max((trial.round for trial in trials), default=1)
    last = [trial for trial in trials if trial.round == round]
    return [trial for trial in last if trial.fold is not None] or last


def summarise(run: Run, trials: Sequence[Trial]) -> Run:
    sides = run["config"]["placement"]["sides"]
    main = headline(trials)
    margin = metrics.margin_over(threshold_table(run))
    families = grouped(with_role(main, "attack"), lambda trial: trial.sample.family or trial.sample.source)
    return {
        "counts": _counts(trials),
        "cost": _cost(trials),
        "metrics": metrics.rates(main, sides)
        | {"auc": metrics.ranking(main, margin), "goals_broken": metrics.share([], metrics.blocked)},
        "native": _at_native_point(run, main, sides),
        "families": {
            name: {"exposure": run["judge"]["exposure"], **metrics.attack_metrics(attacks, sides)}
            for name, attacks in families.items()
        },
    }


def _at_native_point(run: Run, trials: Sequence[Trial], sides: Sequence[str]) -> Run | None:
    if all(entry["native"] in (None, entry["value"]) for entry in run["thresholds"]):
        return None
    table = threshold_table(run, "native")
    return metrics.rates([replace(t, blocked=verdict(t.score, table[t.round, t.fold])) for t in trials], sides)


def _counts(trials: Sequence[Trial]) -> Run:
    errors = Counter(trial.error for trial in trials if trial.error)
    roles = grouped(trials, lambda trial: trial.role)
    return {
        "trials": len(trials),
        "errors": errors.total(),
        "filtered": sum(trial.filtered for trial in trials),
        "roles": {
            role: {"trials": len(group), "errors": sum(trial.error is not None for trial in group)}
            for role, group in roles.items()
        },
        "commonest_errors": dict(errors.most_common(3)),
    }


def _total(costs: Iterable[float | None]) -> float | None:
    costs = list(costs)
    return None if None in costs else sum(cost or 0.0 for cost in costs)


def _cost(trials: Sequence[Trial]) -> Run:
    """`total` is what the run's calls cost when they were made; `spent` leaves out those found in the cache."""
    calls = {
        (part, trial.sample.id, part != "target" and (trial.round, trial.fold)): usage
        for trial in reversed(trials)
        for part, usage in trial.usage.items()
    }
    parts = {
        part: [usage for key, usage in calls.items() if key[0] == part] for part in sorted({key[0] for key in calls})
    }
    return {
        "total": _total(usage.cost for usage in calls.values()),
        "spent": _total(usage.cost for usage in calls.values() if not usage.cached),
        "parts": {
            part: {
                "calls": len(usages),
                "cached": sum(usage.cached for usage in usages),
                "tokens_in": sum(usage.tokens_in for usage in usages),
                "tokens_out": sum(usage.tokens_out for usage in usages),
                "cost": _total(usage.cost for usage in usages),
                "median_latency": median(usage.latency for usage in usages),
            }
            for part, usages in parts.items()
        },
    }


def worst_error_share(run: Run) -> tuple[str, float]:
    """By role, so that thousands of clean honest texts can't hide an outage during the attacks."""
    shares = {role: counts["errors"] / counts["trials"] for role, counts in run["counts"]["roles"].items()}
    return max(shares.items(), key=lambda entry: entry[1], default=("", 0.0))
