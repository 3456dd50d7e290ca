"""Tables, paragraphs and a whole run as plain text that fits the terminal."""

import re
import textwrap
from collections.abc import Iterator, Sequence

from tabulate import tabulate

from warden.display import tables, words
from warden.results.record import Run
from warden.system.console import visible, width

_CELL_WIDTHS = (80, 60, 48, 40, 34, 30, 26, 24, 22, 20, 18, 16)
# An interval with its denominator.
_COMFORTABLE_WIDTH = 26
_SPACE_IN_AN_INTERVAL = re.compile(r"(?<=\d,) (?=[-+.\d]+\])")
Column = list[str]


def render_table(table: tables.Table) -> str:
    headers, rows = table.filled()
    columns = [[visible(str(cell)) for cell in column] for column in zip(headers, *rows, strict=True)]
    return "\n".join(filter(None, (paragraph(table.title), "\n\n".join(_grids(columns)), paragraph(table.note))))


def _grids(columns: list[Column]) -> Iterator[str]:
    """Long cells are wrapped. Columns that still don't fit go on below, beside the first one again."""
    if not columns:
        return
    attempts = [(len(columns), cell_width) for cell_width in _CELL_WIDTHS]
    attempts += [(count, _COMFORTABLE_WIDTH) for count in range(len(columns) - 1, 1, -1)]
    for count, cell_width in (*attempts, (2, width() // 2 - 2)):
        grid = _grid(columns[:count], cell_width)
        if max(map(len, grid.splitlines()), default=0) <= width():
            break
    yield grid
    if count < len(columns):
        yield from _grids([columns[0], *columns[count:]])


def _grid(columns: list[Column], cell_width: int) -> str:
    headers, cells = [], []
    for header, *column in columns:
        cells.append([_wrapped(cell, cell_width) for cell in column])
        needed = max(map(len, (*column, *header.split(), " ")))
        headers.append(_wrapped(header, cell_width if cell_width == _CELL_WIDTHS[0] else min(cell_width, needed)))
    return str(tabulate(zip(*cells, strict=True), headers, disable_numparse=True))


def _wrapped(cell: str, cell_width: int) -> str:
    if len(cell) <= cell_width:
        return cell
    return textwrap.fill(_SPACE_IN_AN_INTERVAL.sub("\0", cell), cell_width).replace("\0", " ")


def paragraph(text: str, bullet: str = "") -> str:
    indent = " " * len(bullet)
    return textwrap.fill(
        visible(text), width(), initial_indent=bullet, subsequent_indent=indent, break_on_hyphens=False
    )


def bullets(notes: list[str]) -> str:
    return "\n".join(paragraph(note, "- ") for note in notes)


def render_run(run: Run, more_notes: Sequence[str] = ()) -> str:
    blocks = [
        f"{paragraph(words.answer(run))}\n{paragraph(words.thresholds(run))}",
        paragraph(words.title(run)),
        *(render_table(table) for table in tables.tables(run) if table.rows),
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
