"""A run as plain text."""

import textwrap
from collections.abc import Iterable, Sequence

from tabulate import tabulate

from warden.console import visible
from warden.results.summary import Run
from warden.views import words
from warden.views.words import interval


def table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Columns that hold nothing are left out."""
    cells = [[visible(str(cell)) for cell in row] for row in rows]
    kept = [place for place in range(len(headers)) if any(row[place] != "-" for row in cells)]
    shown = [[row[place] for place in kept] for row in cells]
    return str(tabulate(shown, [visible(headers[place]) for place in kept], disable_numparse=True))


def paragraph(text: str, bullet: str = "") -> str:
    indent = " " * len(bullet)
    return textwrap.fill(visible(text), 110, initial_indent=bullet, subsequent_indent=indent, break_on_hyphens=False)


def render_run(run: Run) -> str:
    blocks = [visible(words.title(run)), _metrics(run), _families(run), paragraph(words.answer(run))]
    blocks.append("\n".join(paragraph(note, "- ") for note in words.caveats(run)))
    return "\n\n".join(block for block in blocks if block)


def _metrics(run: Run) -> str:
    measured = [(name, run["metrics"][name]) for name in words.LABELS if run["metrics"][name]["low"] is not None]
    rows = [(name, interval(metric, name), metric["n"], words.LABELS[name]) for name, metric in measured]
    return table(("metric", "value [95% interval]", "n", ""), rows)


def _families(run: Run) -> str:
    shown = ("recall", "breach_undefended", "breach_defended")
    rows = [
        (name, row["exposure"], max(row[key]["n"] for key in shown), *(interval(row[key]) for key in shown))
        for name, row in run["families"].items()
    ]
    return table(("family", "to the judge", "n", *shown), rows)


def bill(run: Run) -> str:
    cost = run["cost"]
    target = cost["parts"].get("target", {"calls": 0, "cached": 0})
    return (
        f"{run['counts']['trials']} trials in {run['seconds']:.0f} s; {target['calls']} replies, "
        f"{target['cached']} of them from the cache; spent {words.dollars(cost['spent'])}."
    )
