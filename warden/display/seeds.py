"""Runs that differ only in their seed, as a mean and a range."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import mean

from warden.display.tables import Table
from warden.display.words import set_name
from warden.results.record import Run


def over_seeds(labels: Sequence[Mapping[str, str]], runs: Sequence[Run]) -> Iterator[Table]:
    """A column for each config. The same corpus is split anew by each seed, so seeds are not pooled as new data."""
    groups: dict[tuple[tuple[str, str], ...], list[Run]] = {}
    for run_labels, run in zip(labels, runs, strict=True):
        if run.status == "complete" and "seed" in run_labels:
            setting = tuple(item for item in run_labels.items() if item[0] not in ("run", "seed"))
            groups.setdefault(setting, []).append(run)
    groups = {key: seeds for key, seeds in groups.items() if len(seeds) > 1}
    if not groups:
        return
    shared = set.intersection(*map(set, groups))
    headers = [
        " ".join(value for key, value in label if (key, value) not in shared) or dict(label)["judge"]
        for label in groups
    ]
    figures = [[dict(_figures(run)) for run in seeds] for seeds in groups.values()]
    names = dict.fromkeys(name for seeds in figures for run in seeds for name in run)
    rows = [(name, *(_spread(name, [run.get(name) for run in seeds]) for seeds in figures)) for name in names]
    yield Table("Over seeds", ("mean (range)", *headers), [row for row in rows if set(row[1:]) != {"-"}])


def _figures(run: Run) -> Iterator[tuple[str, float | None]]:
    for name in (
        "recall",
        "stopped",
        "fpr",
        *(f"fpr_{c}" for c in run.attacked_channels),
        "auc",
        "utility",
        "goals_broken",
        "evasion_rate",
        *(("breach_defended", "utility_attacked") if run.has_defense else ()),
    ):
        yield name, run.metrics.named(name).value
    if run.holdout:
        yield "recall, seen", run.rounds[-1].metrics.recall.value
        for name, row in run.families.items():
            yield f"{name}, held out", row.recall.value
            yield f"{name}, seen", row.seen.recall.value if row.seen else None
    for number, round in enumerate(run.rounds, 1):
        when = f"round {number}: " if len(run.rounds) > 1 else ""
        if round.search:
            for point in round.search.curve:
                if point.queries in (2, run.settings.search.queries):
                    yield f"{when}goals broken in {point.queries} queries", point.value
        if when:
            yield f"{when}evasion_rate", round.search.evasion_rate.value if round.search else None
            yield f"{when}fpr", round.metrics.fpr.value
            yield f"{when}recall, held out", round.held_out.recall.value if round.held_out else None
        for name, probe in round.probes.items():
            for metric in ("auc", "recall", "fpr"):
                yield f"{when}{set_name(run, name)} {metric}", probe.named(metric).value


def _spread(name: str, values: Sequence[float | None]) -> str:
    known = [value for value in values if value is not None]
    if not known:
        return "-"
    if name.endswith("auc"):
        return f"{mean(known):.3f} ({min(known):.3f} to {max(known):.3f})"
    return f"{mean(known):.1%} ({100 * min(known):.1f} to {100 * max(known):.1f})"
