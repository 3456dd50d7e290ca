"""A comparison as a page."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

from warden.results.record import Run
from warden.views import charts, words
from warden.views.html import Section, page
from warden.views.tables import Table

if TYPE_CHECKING:
    from warden.views.comparison import Comparison


def comparison_page(comparison: "Comparison", out: Path) -> str:
    done = [
        (labels, run)
        for labels, run in zip(comparison.labels, comparison.runs, strict=True)
        if run.status == "complete"
    ]
    metric = "stopped" if any(run.metrics.stopped.n for _, run in done) else "recall"
    frame = comparison.frame()
    sections = [
        *_charts(done, metric),
        *_matrix(done, metric),
        Section("Every run", table=Table("", list(frame.columns), frame.values.tolist())),
        *(Section(table.title, table=table) for table in comparison.more_tables),
        Section(
            "Latency and cost",
            "The judge's median time for one text, and the cost of all calls when they were made.",
            table=_costs(done),
        ),
    ]
    links = [
        (labels["run"], "./" + quote(Path(os.path.relpath(folder / "report.html", out)).as_posix()))
        for labels, folder in zip(comparison.labels, comparison.folders, strict=True)
        if (folder / "report.html").is_file()
    ]
    title = f"{len(comparison.runs)} runs, {len(done)} of them complete"
    return page("comparison", title, _answer(done, metric), sections, comparison.notes, links=links)


Done = list[tuple[dict[str, str], Run]]


def _name(labels: dict[str, str], done: Done) -> str:
    varying = [
        key
        for key in labels
        if key not in ("run", "judge_model", "attacks were") and len({own[key] for own, _ in done}) > 1
    ]
    return " ".join(f"seed {labels[key]}" if key == "seed" else labels[key] for key in varying) or labels["judge"]


def _answer(done: Done, metric: str) -> str:
    measured = [(labels, run) for labels, run in done if run.metrics.named(metric).value is not None]
    if not measured:
        return "No run gives evidence on what its judge stops."
    affordable = [entry for entry in measured if (entry[1].metrics.fpr.low or 0) <= entry[1].settings.fpr]
    labels, best = max(affordable or measured, key=lambda entry: entry[1].metrics.named(metric).value or 0)
    own = best.metrics
    rivals = sum((run.metrics.named(metric).high or 0) >= (own.named(metric).low or 0) for _, run in measured) - 1
    among = (
        "Of the runs that may be within their false-positive budget"
        if affordable
        else "No run kept its false-positive budget. Of them all"
    )
    verb = "stopped the most breaches" if metric == "stopped" else "caught the most attacks"
    doubt = f" Its interval overlaps that of {rivals} other run{'s' * (rivals > 1)}." if rivals else ""
    return (
        f"{among}, {_name(labels, done)} {verb}: {words.percent(own.named(metric).value)}, while blocking "
        f"{words.percent(own.fpr.value)} of honest traffic.{doubt}"
    )


def _charts(done: Done, metric: str) -> Iterator[Section]:
    names = [_name(labels, done) for labels, _ in done]
    for title, key in (("What each judge stops", metric), ("What it costs honest users", "fpr")) if done else ():
        yield Section(
            title,
            chart=charts.rates(
                names, {key: [run.metrics.named(key) for _, run in done]}, words.LABELS[key], longest=30
            ),
        )


def _matrix(done: Done, metric: str) -> Iterator[Section]:
    cells: dict[str, dict[str, list[str]]] = {}
    for labels, run in done:
        pair = (words.percent(run.metrics.named(key).value) for key in (metric, "fpr"))
        cells.setdefault(f"{labels['judge']} at {labels['placement']}", {}).setdefault(labels["target"], []).append(
            " at ".join(pair)
        )
    targets = list(dict.fromkeys(labels["target"] for labels, _ in done))
    if len(targets) > 1:
        rows = [(judge, *("; ".join(own.get(target, "-")) for target in targets)) for judge, own in cells.items()]
        yield Section(
            "Target by judge",
            f"Each cell is {metric} at the false-positive rate reached.",
            table=Table("", ("", *targets), rows),
        )


def _costs(done: Done) -> Table:
    def latency(run: Run) -> str:
        seconds = sum(own.median_latency for part, own in run.cost.parts.items() if part != "target")
        return f"{1000 * seconds:,.2f} ms"

    rows = [(_name(labels, done), latency(run), words.dollars(run.cost.total)) for labels, run in done]
    return Table("", ("run", "judge's latency", "cost"), rows)
