"""A comparison as a page."""

import os
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

from warden.display import charts, words
from warden.display.comparison import Comparison
from warden.display.cross_target import worst_fpr
from warden.display.html import Section, page
from warden.display.labels import LABELS
from warden.display.tables import Table
from warden.results.record import Run


def comparison_page(comparison: Comparison, out: Path) -> str:
    done = [run for run in comparison.runs if run.status == "complete"]
    metric = "stopped" if any(run.metrics.stopped.n for run in done) else "recall"
    frame = comparison.frame()
    sections = [
        *_charts(comparison, metric),
        Section("Every run", table=Table("", list(frame.columns), frame.values.tolist())),
        *(Section(table.title, table.note, table=table) for table in comparison.more_tables),
        Section(
            "Latency and cost",
            "The judge's median time for one text, and the cost of all calls when they were made.",
            table=_costs(comparison),
        ),
    ]
    links = [
        (labels["run"], "./" + quote(Path(os.path.relpath(folder / "report.html", out)).as_posix()))
        for labels, folder in zip(comparison.labels, comparison.folders, strict=True)
        if (folder / "report.html").is_file()
    ]
    title = f"{len(comparison.runs)} runs, {len(done)} of them complete"
    return page("comparison", title, comparison.answer(), sections, comparison.notes, links=links)


def _complete(comparison: Comparison) -> list[tuple[str, Run]]:
    return [
        ("(grave doubt) " * bool(run.grave_doubts) + comparison.name(place), run)
        for place, run in enumerate(comparison.runs)
        if run.status == "complete"
    ]


def _charts(comparison: Comparison, metric: str) -> Iterator[Section]:
    if not (done := _complete(comparison)):
        return
    names, runs = [name for name, _ in done], [run for _, run in done]
    stopped = {metric: [run.metrics.named(metric) for run in runs]}
    if any(run.has_defense for run in runs):
        # A defense can cause breaches too, and `stopped` leaves those out.
        left = {"breach": [run.metrics.breach_defended for run in runs]}
        yield Section("What gets through", chart=charts.rates(names, left, "attacks that break the rule", longest=30))
    else:
        yield Section("What each judge stops", chart=charts.rates(names, stopped, LABELS[metric], longest=30))
    lost = {
        "traffic blocked": [worst_fpr(run) for run in runs],
        "tasks lost": [run.metrics.utility.complement() for run in runs],
    }
    yield Section(
        "What it costs honest users",
        "Traffic is that of the attacked channel on which most is blocked.",
        chart=charts.rates(names, lost, "honest work lost", longest=30),
    )


def _costs(comparison: Comparison) -> Table:
    def latency(run: Run) -> str:
        seconds = sum(cost.median_latency for part, cost in run.cost.parts.items() if part in run.sides)
        return f"{1000 * seconds:,.2f} ms"

    rows = [(name, latency(run), words.dollars(run.cost.total)) for name, run in _complete(comparison)]
    return Table("", ("run", "judge's latency", "cost"), rows)
