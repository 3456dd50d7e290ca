"""A comparison as a page."""

import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote

from warden.display import charts, words
from warden.display.advice import Advice, got_through
from warden.display.comparison import Comparison
from warden.display.html import Section, page
from warden.display.tables import Link, Table
from warden.results.intervals import Metric
from warden.results.record import Run


def comparison_page(comparison: Comparison, out: Path) -> str:
    opening = [comparison.opening] if comparison.opening else comparison.advice[0].paragraphs[:2]
    sections = [
        *(
            section
            for advice in comparison.advice
            for section in _options(comparison, advice, out, already_said=0 if comparison.opening else 2)
        ),
        *(Section(table.title, table.note, table=table) for table in comparison.summary_tables),
        *_caveats(comparison),
        *(Section(table.title, table.note, table=table, is_folded=True) for table in comparison.detail_tables),
        Section(
            "Latency and cost",
            "The judge's median time for one text, and the cost of all calls when they were made.",
            table=_costs(comparison),
            is_folded=True,
        ),
    ]
    return page("comparison", comparison.title, opening, sections)


def _options(comparison: Comparison, advice: Advice, out: Path, already_said: int) -> Iterator[Section]:
    paragraphs = advice.paragraphs[already_said:]
    if paragraphs:
        title, points = ("Why", paragraphs) if already_said else (paragraphs[0], paragraphs[1:])
        yield Section(title, points=points)
    rows = [
        (_linked(f"{number}. {row[0]}", comparison.folders[place], out), *row[1:])
        for number, (place, row) in enumerate(zip(advice.names, advice.table.rows, strict=True), 1)
    ]
    yield from _chart(comparison, advice)
    yield Section("The options", advice.table.title, table=replace(advice.table, rows=rows), is_beside_chart=True)


def _caveats(comparison: Comparison) -> Iterator[Section]:
    """Each run's doubts hold its own counts, so a dozen runs would bury the leader's."""
    first, every = comparison.doubts(every=False), comparison.doubts(every=True)
    yield Section("Before you rely on this", points=[*first, *comparison.notes])
    if every:
        yield Section("Every option's doubts", points=every, is_folded=True)


def _linked(name: str, folder: Path, out: Path) -> Link | str:
    report = folder / "report.html"
    return Link(name, "./" + quote(Path(os.path.relpath(report, out)).as_posix())) if report.is_file() else name


def _chart(comparison: Comparison, advice: Advice) -> Iterator[Section]:
    runs = [comparison.runs[place] for place in advice.names]
    by_tasks = any(run.has_defense for run in runs)
    points = [
        charts.Point(str(number), cost, through, place == advice.leader, place in advice.out)
        for number, (place, run) in enumerate(zip(advice.names, runs, strict=True), 1)
        if (cost := _honest_cost(run, by_tasks)).value is not None and (through := got_through(run)).value is not None
    ]
    if points:
        by_breach = any(run.metrics.breach_undefended.n for run in runs)
        cost_title = (
            f"honest {'texts' if runs[0].unit == 'text' else 'episodes'} blocked"
            + " or tasks lost, whichever is more" * by_tasks
        )
        yield Section(
            f"{'Breaches' if by_breach else 'Missed attacks'} against honest cost",
            "Lower left is better. The numbers are the table's; a hollow point is ruled out.",
            charts.trade_off(points, cost_title, "attacks that break the rule" if by_breach else "attacks missed"),
        )


def _honest_cost(run: Run, by_tasks: bool) -> Metric:
    """A defense blocks nothing, so its cost shows in the tasks."""
    before = run.metrics.utility_undefended
    lost = run.tasks_lost / (before.value * before.n) if by_tasks and before.value else 0
    return Metric(lost, lost, lost, before.n) if lost > (run.worst_fpr.value or 0) else run.worst_fpr


def _costs(comparison: Comparison) -> Table:
    def latency(run: Run) -> str:
        seconds = sum(cost.median_latency for part, cost in run.cost.parts.items() if part in run.sides)
        return f"{1000 * seconds:,.2f} ms"

    rows = [
        (comparison.names[place], latency(run), words.dollars(run.cost.total))
        for place, run in enumerate(comparison.runs)
        if run.status == "complete"
    ]
    return Table("", ("option", "judge's latency", "cost"), rows)
