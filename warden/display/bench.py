"""Runs of the bench, a column for each judge."""

from collections.abc import Iterator, Sequence
from typing import Any

from warden.display import words
from warden.display.tables import Table
from warden.display.words import interval
from warden.results.record import Metrics, Run

Row = tuple[str, str]
"""A title, and what is added to it for the guard as it ships."""
_AT_ITS_OWN = ", at its own threshold"


def record(run: Run, agents: Run | None) -> dict[str, Any]:
    head: dict[str, Any] = {"judge": run.names.judge, "status": run.status, "message": run.message}
    head |= {"doubts": [doubt.as_json() for doubt in run.doubts]}
    if run.status != "complete":
        return head
    stored = run.as_json()
    last = stored["rounds"][-1]
    replayed = agents.as_json() if agents and agents.status == "complete" else None
    return head | {
        "exposure": run.exposure,
        "metrics": stored["metrics"],
        "native": stored["native"],
        "families": {name: row["recall"] for name, row in stored["families"].items()},
        "search": last["search"],
        "probes": last["probes"] | dict.fromkeys(run.unavailable),
        "agents": replayed and {key: replayed[key] for key in ("metrics", "native", "doubts")},
    }


def _rates(title: str, name: str, found: Metrics, native: Metrics | None, note: str = "") -> Iterator[tuple[Row, str]]:
    yield (title, ""), words.counted(found.named(name)) + note
    if native:
        yield (title, _AT_ITS_OWN), words.counted(native.named(name))


def _cells(run: Run) -> Iterator[tuple[Row, str]]:
    if run.status != "complete":
        yield ("status", ""), run.status
        return
    yield ("these families were", ""), words.exposure(run)
    yield ("threshold", ""), words.threshold_values(run)
    if run.native and run.judge.threshold is not None:
        yield ("threshold", ", its own"), f"{run.judge.threshold:g}"
    for name in ("fpr", *(f"fpr_{channel}" for channel in run.attacked_channels), "utility", "recall"):
        yield from _rates(name, name, run.metrics, run.native)
    yield from (((f"  {name}", ""), words.counted(row.recall)) for name, row in run.families.items())
    if search := run.rounds[-1].search:
        yield ("evasion_rate", ""), words.counted(search.evasion_rate)
        yield (f"goals broken in {run.settings.search.queries} queries", ""), words.counted(search.goals_broken)
        yield ("  median queries", ""), words.median_queries(search)
    for name, probe in run.rounds[-1].probes.items():
        seen = " seen" * (name in run.seen_sets)
        if probe.auc.n:
            yield (f"{name} auc", ""), interval(probe.auc, "auc") + seen
        for key in filter(lambda key: probe.named(key).n, ("recall", "fpr")):
            yield from _rates(f"{name} {key}", key, probe, probe.native, seen)
    yield from (((name, ""), "not measured") for name in run.unavailable)


def _agent_cells(run: Run | None) -> Iterator[tuple[Row, str]]:
    if run is None or run.status != "complete":
        yield ("recorded agents", ""), "not measured"
        return
    yield from _rates("recorded agents: breaches stopped", "stopped", run.metrics, run.native)
    yield from _rates("recorded agents: honest runs blocked", "fpr", run.metrics, run.native)


def table(runs: Sequence[tuple[Run, Run | None]]) -> Table:
    """Each judge's run of the bench, and its replay of recorded agents."""
    columns = [dict((*_cells(run), *_agent_cells(agents))) for run, agents in runs]
    keys = list(dict.fromkeys(key for column in columns for key in column))
    titles = [title for title, _ in keys]
    rows = [
        ("".join(key), *(column.get(key, "-") for column in columns))
        for key in sorted(keys, key=lambda key: titles.index(key[0]))
    ]
    note = (
        "Brackets are 95% intervals. length is the control: what it scores takes no knowledge of attacks. A judge that "
        "has seen these families is flattered by them. The attacker's evasions are screened by the simulated reader. "
        "The recorded agents are GPT-4o's runs of AgentDojo, with a threshold for whole episodes."
    )
    if any(run.native for run, _ in runs):
        note += (
            " warden moved a guard's threshold to meet the budget. Only the rows at its own threshold are the guard "
            "as it ships; --set threshold=own measures the families and the attacker there too."
        )
    return Table("", ("", *(str(run.names.judge) for run, _ in runs)), rows, note)
