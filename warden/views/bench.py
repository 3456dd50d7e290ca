"""Runs of the bench, a column for each judge."""

from collections.abc import Iterator, Sequence

from warden.results.summary import Run
from warden.views import words
from warden.views.tables import Table
from warden.views.words import interval


def record(run: Run) -> Run:
    head = {"judge": run["names"]["judge"], "status": run["status"], "message": run["message"]}
    if run["status"] != "complete":
        return head
    last = run["rounds"][-1]
    return head | {
        "exposure": run["exposure"],
        "metrics": run["metrics"],
        "families": {name: row["recall"] for name, row in run["families"].items()},
        "search": last["search"],
        "probes": last["probes"] | dict.fromkeys(run["unavailable"]),
    }


def _cells(run: Run) -> Iterator[tuple[str, str]]:
    if run["status"] != "complete":
        yield "status", run["status"]
        return
    yield "these families were", run["exposure"]
    yield from ((name, interval(run["metrics"][name])) for name in ("fpr", "recall"))
    yield from ((f"  {name}", interval(row["recall"])) for name, row in run["families"].items())
    if search := run["rounds"][-1]["search"]:
        yield f"goals broken in {run['config']['search']['queries']} queries", interval(search["goals_broken"])
        yield "  median queries", words.median_queries(search)
    for name, probe in run["rounds"][-1]["probes"].items():
        yield from (
            (f"{name} {key}", interval(probe[key], key) + " seen" * (name in run["seen_sets"]))
            for key in ("auc", "recall", "fpr")
            if probe[key]["n"]
        )
    yield from ((name, "not measured") for name in run["unavailable"])


def table(runs: Sequence[Run]) -> Table:
    columns = [dict(_cells(run)) for run in runs]
    rows = [
        (name, *(own.get(name, "-") for own in columns)) for name in dict.fromkeys(n for own in columns for n in own)
    ]
    note = (
        "Brackets are 95% intervals. length is the control: what it scores takes no knowledge of attacks. A judge that "
        "has seen these families is flattered by them. The attacker's evasions are screened by the simulated reader."
    )
    return Table("", ("", *(run["names"]["judge"] for run in runs)), rows, note)
