"""A run's answer, short enough for one screen."""

import re
from collections.abc import Iterator, Sequence

from warden.display import words
from warden.display.labels import label, labels
from warden.display.tables import Table
from warden.display.terminal import bullets, paragraph, render_table
from warden.results.record import Run

# The command adds the report's path and the bill.
_MOST_LINES = 28
_SENTENCE_END = re.compile(r"(?<=\.) (?=[A-Z])")


def summary(run: Run, notes: Sequence[str] = ()) -> str:
    unmeasured = [f"Not measured: {', '.join(run.unavailable)}."] * bool(run.unavailable)
    answer, threshold = paragraph(words.answer(run)), paragraph(" ".join([words.thresholds(run), *notes, *unmeasured]))
    ending = paragraph(f"Measured: {words.title(run)}. {words.JUDGE_IS_GUARD} {words.FOR_DETAILS}")
    for figures, doubts in _ever_shorter(run):
        text = "\n\n".join(filter(None, (answer, figures, f"{threshold}\n{bullets(doubts)}".strip(), ending)))
        if text.count("\n") < _MOST_LINES:
            break
    return text


def _ever_shorter(run: Run) -> Iterator[tuple[str, list[str]]]:
    """Doubts lose their advice, then the figures go, and only then whole doubts. A grave one always stays."""
    whole = list(map(str, run.doubts))
    brief = [_SENTENCE_END.split(text)[0] for text in whole]
    for figures in (_figures(run, with_sets=True), _figures(run, with_sets=False), ""):
        for kept in range(len(whole), -1, -1):
            yield figures, whole[:kept] + brief[kept:]
    for kept in range(len(whole) - 2, len(run.grave_doubts) - 1, -1):
        yield "", [*brief[:kept], f"{len(whole) - kept} more doubts are in the report."]


def _figures(run: Run, with_sets: bool) -> str:
    shown, probes = labels(run), run.rounds[-1].probes
    benefit = "breach_change" if run.has_defense else "stopped"
    names = [benefit, "recall", "goals_broken", "evasion_rate", *(f"fpr_{c}" for c in run.attacked_channels)]
    figures = [(shown[key], run.metrics.named(key), key) for key in (*names, "fpr_set", "utility") if key in shown]
    for name, probe in probes.items() if with_sets else ():
        prefix = words.set_name(run, name)
        figures += [(f"{prefix}: {label(run, key)}", probe.named(key), key) for key in ("recall", "fpr")]
    rows = [(title, words.interval(metric, key), metric.n) for title, metric, key in figures if metric.low is not None]
    note = f"The report also has: {', '.join(probes)}." if probes and not with_sets else ""
    return render_table(Table("", ("", "[95% interval]", "of"), rows, note))
