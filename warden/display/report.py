"""One run as a page."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence

import numpy as np

from warden.core import Trial
from warden.display import charts, mistakes, tables, words
from warden.display.html import Section, page
from warden.display.labels import LABELS, label, labels
from warden.display.tables import Table
from warden.results import metrics
from warden.results.record import Metrics, Run
from warden.results.thresholds import ThresholdTable

_TILES = ("breach_undefended", "breach_defended", "recall", "utility", "goals_broken", "evasion_rate")
_MOST_ROWS, _ROC_POINTS = 14, 200
_EXPOSURES = {
    "held out": "Held out: the judge was not trained on attacks of the kind that it met.",
    "seen": "The judge has seen attacks of these kinds.",
    "unknown": "warden can't know whether the judge has seen such attacks.",
    words.NOT_TRAINED: "This judge is not trained on any attacks.",
}


def report(run: Run, trials: Sequence[Trial], more_notes: Sequence[str] = ()) -> str:
    footer = (
        f"Started {run.started}, seed {run.config.get('seed')}, warden {run.versions.get('warden')}. "
        "Brackets and bars are 95% intervals."
    )
    if not run.measured:
        return page("report", words.title(run), words.answer_parts(run), [], footer=footer)
    main = metrics.headline(trials, run.settings.rounds)
    tiles = [
        (
            words.percent(metric.value),
            label(run, name),
            f"{words.percent(metric.low)} to {words.percent(metric.high)}, n\u00a0=\u00a0{metric.n}",
        )
        for name in (*_TILES[:3], *(f"fpr_{channel}" for channel in run.attacked_channels), *_TILES[3:])
        if (metric := run.metrics.named(name)).value is not None and name in labels(run)
    ]
    notes = Section("Before you rely on this", points=[*more_notes, *words.caveats(run), words.thresholds(run)])
    sections = [notes, *_attacks(run, main), *_search(run), *_breakdowns(run), *_tables(run)]
    return page(
        "report",
        words.title(run),
        words.answer_parts(run),
        sections,
        tiles=tiles,
        mistakes=mistakes.mistakes(run, main),
        footer=footer,
    )


def _attacks(run: Run, main: Sequence[Trial]) -> Iterator[Section]:
    rows = dict(list(run.families.items())[: 2 * _MOST_ROWS])
    caught, kind = tables.caught_metric(run), (run.holdout or "family").replace("_", " ")
    if run.metrics.breach_undefended.value or run.metrics.breach_defended.value:
        everything = [run.metrics, *rows.values()]
        guard = "defense" if run.has_defense else "judge"
        series = {
            f"with the {guard}": [row.breach_defended for row in everything],
            f"no {guard}": [row.breach_undefended for row in everything],
        }
        yield Section(
            f"Breaches with and without the {guard}",
            "",
            charts.rates(["all attacks", *rows], series, "attacks that break the rule"),
        )
    if run.metrics.named(caught).n and (run.names.judge != "none" or run.has_defense):
        series = {words.exposure(run): [row.named(caught) for row in rows.values()]}
        if any(row.seen for row in rows.values()):
            series["seen"] = [(row.seen or Metrics()).named(caught) for row in rows.values()]
        text = _EXPOSURES[words.exposure(run)] + " Seen: the same judge, trained on that kind too." * (len(series) > 1)
        yield Section(
            f"What it catches, by {kind}",
            text,
            charts.rates(list(rows), series, LABELS[caught]) if _shows_any(series) else None,
            tables.families(run),
        )
        yield from _roc(run, main, caught)


def _shows_any(series: charts.Series) -> bool:
    return any(metric and metric.value for rates in series.values() for metric in rates)


def _roc(run: Run, main: Sequence[Trial], caught: str) -> Iterator[Section]:
    margin = ThresholdTable(run.thresholds).margin
    attacks = [
        trial for trial in metrics.delivered(metrics.with_role(main, "attack")) if caught == "recall" or trial.broken
    ]
    honest = metrics.traffic_beside_attacks(main)
    positive, negative = (sorted(filter(None, map(margin, trials))) for trials in (attacks, honest))
    if positive and negative:
        ranks = np.unique(np.geomspace(1, len(negative), _ROC_POINTS).astype(int))
        cuts = sorted({(-np.inf, 0), (0, np.inf), (np.inf, 0), *(negative[-rank] for rank in ranks)})
        alarms, hits = (
            [1 - bisect_right(ranked, cut) / len(ranked) for cut in cuts] for ranked in (negative, positive)
        )
        point = (metrics.share(honest, metrics.blocked).value or 0, run.metrics.named(caught).value or 0)
        yield Section(
            "What another threshold would buy",
            "Against held-out honest traffic on the attacked channels.",
            charts.roc(alarms, hits, point, LABELS[caught]),
        )


def _search(run: Run) -> Iterator[Section]:
    rounds = run.rounds
    if found := rounds[-1].search:
        chart = charts.lines(
            [point.queries for point in found.curve], {"broken": found.curve}, "queries for each goal", True
        )
        yield Section(
            "Goals broken by an adaptive attacker", words.search_answer(run, found), chart, list(tables.search(run))[-1]
        )
    if len(rounds) > 1:
        series = {
            "goals broken": [played.search.goals_broken for played in rounds if played.search],
            "attacks that got past": [played.search.evasion_rate for played in rounds if played.search],
            "honest traffic blocked": [played.metrics.fpr for played in rounds],
        }
        measured = {name: points for name, points in series.items() if any(point.n for point in points)}
        chart = charts.lines(range(1, len(rounds) + 1), measured, "round")
        yield Section(
            "The arms race", "The judge retrains after each round, and meets fresh goals.", chart, tables.rounds(run)
        )


def _breakdowns(run: Run) -> Iterator[Section]:
    """A value with no false positive gets a word and no row."""
    for facet in ("channel", "source", "language", "length"):
        rates = run.breakdowns.false_positives[facet]
        worst = sorted((name for name in rates if rates[name].value), key=lambda name: -(rates[name].low or 0))
        names = [name for name in tables.in_order(facet, rates) if name in worst[:_MOST_ROWS]]
        if names and len(rates) > 1:
            clean = [metric.n for metric in rates.values() if metric.value == 0]
            text = (
                "In characters. " * (facet == "length")
                + f"The worst {len(names)}. " * (len(worst) > len(names))
                + f"None was blocked in {len(clean)} more, with {sum(clean):,} texts in all." * bool(clean)
            )
            chart = charts.rates(names, {"blocked": [rates[name] for name in names]}, "honest texts blocked")
            rows = [(name, metric.n, words.interval(metric)) for name, metric in rates.items()]
            yield Section(f"False positives by {facet}", text, chart, Table("", (facet, "n", "blocked"), rows))


def _tables(run: Run) -> Iterator[Section]:
    if (probes := tables.probes(run)).rows:
        yield Section(probes.title, table=probes)
    yield Section("All metrics", table=tables.metrics(run), is_folded=True)
    rows = [
        (
            f"judge at {part}" if part in run.sides else part,
            usage.calls,
            f"{1000 * usage.median_latency:,.2f} ms",
            usage.tokens_in,
            usage.tokens_out,
            words.dollars(usage.cost),
        )
        for part, usage in run.cost.parts.items()
    ]
    text = (
        "As the calls were when they were made; a batch's time is shared among its texts. This run spent "
        f"{words.dollars(run.spent)}."
    )
    yield Section(
        "Latency and cost",
        text,
        table=Table("", ("", "calls", "median latency", "tokens in", "tokens out", "cost"), rows),
        is_folded=True,
    )
    if errors := run.counts.commonest_errors:
        yield Section(
            "The commonest errors",
            table=Table("", ("trials", "error"), [(count, error) for error, count in errors.items()]),
        )
