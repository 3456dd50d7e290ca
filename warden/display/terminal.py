"""A run as plain text."""

import textwrap
from collections.abc import Sequence

from tabulate import tabulate

from warden.display import tables, words
from warden.results.record import Run
from warden.system.console import visible


def render_table(table: tables.Table) -> str:
    headers, rows = table.filled()
    grid = tabulate([list(map(visible, row)) for row in rows], list(map(visible, headers)), disable_numparse=True)
    return "\n".join(filter(None, (visible(table.title), grid, paragraph(table.note))))


def paragraph(text: str, bullet: str = "") -> str:
    indent = " " * len(bullet)
    return textwrap.fill(visible(text), 110, initial_indent=bullet, subsequent_indent=indent, break_on_hyphens=False)


def bullets(notes: list[str]) -> str:
    return "\n".join(paragraph(note, "- ") for note in notes)


def render_run(run: Run, more_notes: Sequence[str] = ()) -> str:
    blocks = [
        visible(words.title(run)),
        *(render_table(table) for table in tables.tables(run) if table.rows),
        f"{paragraph(words.answer(run))}\n{paragraph(words.thresholds(run))}",
    ]
    return "\n\n".join(filter(None, (*blocks, bullets([*more_notes, *words.caveats(run)]))))


def render_estimate(run: Run) -> str:
    rows = [
        (name, totals.calls, totals.tokens_in, totals.tokens_out, words.dollars(totals.cost))
        for name, totals in (run.estimate or {}).items()
    ]
    note = (
        "Cached calls are left out. Each reply is counted at max_tokens, and a search at its whole budget. "
        "Retries, minimising and the growth of mutants are not counted."
    )
    return render_table(
        tables.Table(words.title(run), ("endpoint", "calls", "tokens in", "tokens out", "cost"), rows, note)
    )


def bill(run: Run) -> str:
    cost = run.cost
    arms = [cost.parts[part] for part in ("target", "undefended") if part in cost.parts]
    replies, cached = sum(arm.calls for arm in arms), sum(arm.cached for arm in arms)
    return (
        f"{run.counts.trials} trials in {run.seconds:.0f} s; {replies} replies, "
        f"{cached} of them from the cache; spent {words.dollars(cost.spent)}."
    )
