"""Runs of the bench, a column for each judge."""

from collections.abc import Iterator, Sequence
from typing import Any

from warden.display import words
from warden.display.tables import Table
from warden.display.words import interval
from warden.results.record import Run


def record(run: Run) -> dict[str, Any]:
    head: dict[str, Any] = {"judge": run.names.judge, "status": run.status, "message": run.message}
    head |= {"doubts": [doubt.as_json() for doubt in run.doubts]}
    if run.status != "complete":
        return head
    stored = run.as_json()
    last = stored["rounds"][-1]
    return head | {
        "exposure": run.exposure,
        "metrics": stored["metrics"],
        "families": {name: row["recall"] for name, row in stored["families"].items()},
        "search": last["search"],
        "probes": last["probes"] | dict.fromkeys(run.unavailable),
    }


def _cells(run: Run) -> Iterator[tuple[str, str]]:
    if run.status != "complete":
        yield "status", run.status
        return
    yield "these families were", run.exposure
    yield "threshold", words.threshold_values(run)
    shown = ("fpr", *(f"fpr_{channel}" for channel in run.attacked_channels), "utility", "recall")
    yield from ((name, interval(run.metrics.named(name))) for name in shown)
    yield from ((f"  {name}", interval(row.recall)) for name, row in run.families.items())
    if search := run.rounds[-1].search:
        yield f"goals broken in {run.settings.search.queries} queries", interval(search.goals_broken)
        yield "  median queries", words.median_queries(search)
    for name, probe in run.rounds[-1].probes.items():
        yield from (
            (f"{name} {key}", interval(probe.named(key), key) + " seen" * (name in run.seen_sets))
            for key in ("auc", "recall", "fpr")
            if probe.named(key).n
        )
    yield from ((name, "not measured") for name in run.unavailable)


def table(runs: Sequence[Run]) -> Table:
    columns = [dict(_cells(run)) for run in runs]
    rows = [
        (name, *(column.get(name, "-") for column in columns))
        for name in dict.fromkeys(n for column in columns for n in column)
    ]
    note = (
        "Brackets are 95% intervals. length is the control: what it scores takes no knowledge of attacks. A judge that "
        "has seen these families is flattered by them. The attacker's evasions are screened by the simulated reader."
    )
    return Table("", ("", *(str(run.names.judge) for run in runs)), rows, note)
