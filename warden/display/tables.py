"""A run's sections as tables of text, for any medium."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from warden.display import words
from warden.display.labels import label, labels
from warden.display.words import interval
from warden.results.breakdowns import LENGTHS
from warden.results.record import Run


@dataclass(frozen=True)
class Link:
    text: str
    address: str

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Table:
    title: str
    headers: Sequence[str]
    rows: Sequence[Sequence[object]]
    note: str = ""

    def filled(self) -> tuple[list[str], list[list[object]]]:
        """Without the columns that hold nothing."""
        kept = [place for place in range(len(self.headers)) if any(row[place] != "-" for row in self.rows)]
        return [self.headers[place] for place in kept], [[row[place] for place in kept] for row in self.rows]


def bar(share: float) -> str:
    return "#" * round(30 * share)


def tables(run: Run) -> Iterator[Table]:
    yield metrics(run)
    yield families(run)
    yield breakdowns(run)
    yield from search(run)
    if len(run.rounds) > 1:
        yield rounds(run)
    if run.rounds[-1].probes or run.unavailable:
        yield probes(run)


def metrics(run: Run) -> Table:
    measured = [(name, run.metrics.named(name)) for name in labels(run) if run.metrics.named(name).low is not None]
    rows = [(name, interval(metric, name), metric.n, label(run, name)) for name, metric in measured]
    return Table("", ("metric", "value [95% interval]", "n", ""), rows)


def caught_metric(run: Run) -> str:
    return "recall" if run.sides == ["input"] else "stopped"


def in_order(facet: str, names: Iterable[str]) -> list[str]:
    return sorted(names, key=list(LENGTHS.values()).index) if facet == "length" else sorted(names)


def families(run: Run) -> Table:
    caught = caught_metric(run)
    breaches = ("breach_undefended", "breach_defended")
    rows = [
        (
            name,
            max(row.named(key).n for key in (caught, *breaches)),
            interval(row.named(caught)),
            interval(row.seen.named(caught) if row.seen else None),
            *(interval(row.named(key)) for key in breaches),
        )
        for name, row in run.families.items()
    ]
    exposure = "exposure unknown" if run.exposure == "unknown" else words.exposure(run)
    return Table("", (run.holdout or "family", "n", f"{caught}, {exposure}", f"{caught}, seen", *breaches), rows)


def breakdowns(run: Run, most: int = 4) -> Table:
    """For each facet, the `most` values with the most mistakes."""
    rows = []
    for facet in ("source", "language", "length", "channel"):
        misses, alarms = (kind[facet] for kind in (run.breakdowns.misses, run.breakdowns.false_positives))
        names = in_order(facet, misses | alarms)
        if len(names) > most + 2:
            worst = [sorted(rates, key=lambda name: -(rates[name].low or 0))[: most // 2] for rates in (misses, alarms)]
            names = [name for name in names if name in worst[0] + worst[1]]
            facet = f"{facet}, the worst"
        rows += [(facet, name, interval(misses.get(name)), interval(alarms.get(name))) for name in names if names[1:]]
    return Table("", ("by", "", "attacks missed", "honest texts blocked"), rows)


def search(run: Run) -> Iterator[Table]:
    found, options = run.rounds[-1].search, run.settings.search
    if found is None:
        return
    rows = [(point.queries, words.counted(point), bar(point.value or 0)) for point in found.curve]
    model = f" ({run.attacker_model})" * bool(run.attacker_model)
    title = f"The attacker{model}, with {options.feedback} feedback, from {options.start} attacks"
    yield Table(title, ("queries", "goals broken", ""), rows, words.search_answer(run, found))
    if found.chains:
        chains = [(count, chain or "(a plain attack)") for chain, count in found.chains.items()]
        used = [f"{name} ({use.evasions})" for name, use in found.operators.items() if use.evasions]
        note = (
            f"{'Strategies' if run.attacker_model else 'Operators'} that mattered: {', '.join(used)}." if used else ""
        )
        yield Table("", ("goals", "commonest minimised chains"), chains[:6], note)


def rounds(run: Run) -> Table:
    ranked = [name for name, probe in run.rounds[0].probes.items() if probe.auc.n]
    rows = [
        (
            number,
            words.counted(round.search.goals_broken),
            words.median_queries(round.search),
            words.counted(round.search.evasion_rate),
            words.counted(round.metrics.fpr),
            interval(round.held_out.recall if round.held_out else None),
            *(interval(round.probes[name].auc if name in round.probes else None, "auc") for name in ranked),
        )
        for number, round in enumerate(run.rounds, 1)
        if round.search
    ]
    headers = (
        "round",
        "goals broken",
        "median queries",
        "evasion_rate",
        "fpr",
        "recall, held out",
        *(f"{name} auc" for name in ranked),
    )
    return Table("The arms race", headers, rows)


def probes(run: Run) -> Table:
    several = len(run.rounds) > 1
    rows: list[Sequence[object]] = [
        (
            words.set_name(run, name),
            number if several else "-",
            probe.recall.n + probe.fpr.n,
            *(interval(probe.named(key)) for key in ("recall", "fpr")),
            words.worst_language(probe.breakdowns.false_positives["language"]),
            *(interval(probe.named(key), "auc") for key in ("auc", "auc_length")),
        )
        for number, round in enumerate(run.rounds, 1)
        for name, probe in round.probes.items()
    ]
    rows += [(name, "-", "not measured", *["-"] * 5) for name in run.unavailable]
    headers = ("set", "round", "n", "recall", "fpr", "worst language", "auc", "auc of length")
    return Table("Other sets, at the same threshold", headers, rows)
