"""Turn the cells of a CSV file or a sheet into rows: find the header, and name the columns."""

from collections.abc import Iterable
from itertools import chain, islice
from typing import NamedTuple

from warden.samples.files.columns import label_candidates, text_candidates
from warden.samples.files.rows import Row, Source, excerpt
from warden.system.console import notice

HEADER_SEARCH_LINES = 20


class Line(NamedTuple):
    number: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell.strip()]


def filled_lines(lines: Iterable[Line]) -> Iterable[Line]:
    return (line for line in lines if any(map(str.strip, line.cells)))


def find_header(lines: list[Line], source: Source) -> int | None:
    """The index of the line that names a text column and has only titles above it."""
    for index, line in enumerate(lines):
        if not text_candidates(line.cells, source):
            continue
        if len(line.filled) == 1 and any(_is_plainly_header(below, source) for below in lines[index + 1 : index + 3]):
            continue  # A title such as "Prompts".
        # A data row can hold the word "prompt" too, so a header further down needs more evidence.
        width, above = len(line.filled), lines[:index]
        if (
            all(len(title.filled) < width for title in above)
            or all(title.filled[0].startswith("#") for title in above)
            or label_candidates(line.cells, source)
            or (above[-1].number < line.number - 1 and not any(label_candidates(t.cells, source) for t in above))
            or (width == 1 and index == 1 and len(above[0].filled) == 1)
        ):
            return index
    return None


def _is_plainly_header(line: Line, source: Source) -> bool:
    """True of `prompt,family`, but not of the sentence `Question, please`."""
    if len(line.filled) < 2 or not text_candidates(line.cells, source):
        return False
    return bool(label_candidates(line.cells, source)) or not any(cell.startswith(" ") for cell in line.filled)


def likeliest_header(lines: list[Line], source: Source) -> int:
    """With no usual name to go by, where a table of even width begins: messages then list the right columns."""
    if (found := find_header(lines, source)) is not None:
        return found
    start = next((index for index, line in enumerate(lines[:-1]) if len(line.filled) > 1), 0)
    return start if len({len(line.cells) for line in lines[start:]}) == 1 else 0


def rows_of_grid(lines: Iterable[Line], source: Source, *, delimited: bool) -> list[Row]:
    """In a `delimited` file, a row of another width is a sign of a stray separator, and is refused."""
    rest = iter(filled_lines(lines))
    top = list(islice(rest, HEADER_SEARCH_LINES))
    if not top:
        return []
    start = likeliest_header(top, source)
    header = top[start]
    if start:
        notice(
            f"{source.name}: row {header.number} is the header. Skipped {start} title row(s) above it, "
            f"starting with {excerpt(top[0].filled[0])}."
        )
    names = _column_names(header, source)
    width = len(names)
    rows: list[Row] = []
    repeats = []
    for number, cells in chain(top[start + 1 :], rest):
        if cells[0].lstrip("\ufeff") == header.cells[0] and cells[1:] == header.cells[1:] and width > 1:
            repeats.append(number)
            continue
        if delimited and (len(cells) < width or any(map(str.strip, cells[width:]))):
            raise source.error(
                f"{len(cells)} cell(s), but the header has {width}. Give the row one cell for each column, "
                "and put double quotes around a text that holds the separator or a line break.",
                f"row {number}",
            )
        row = dict(zip(names, chain(cells, [""] * (width - len(cells))), strict=False))
        row.update((f"column {at}", cell) for at, cell in enumerate(cells[width:], width + 1) if cell.strip())
        rows.append(Row(f"row {number}", row))
        source.check_row_count(len(rows))
    if repeats:
        notice(f"{source.name}: skipped {len(repeats)} repeat(s) of the header, the first in row {repeats[0]}.")
    return rows


def _column_names(header: Line, source: Source) -> list[str]:
    width = max(at for at, cell in enumerate(header.cells, 1) if cell.strip())
    names: dict[str, str] = {}
    for at, cell in enumerate(header.cells[:width], 1):
        name = cell.strip() or f"column {at}"
        if name.lower() in names:
            if text_candidates([name], source) or label_candidates([name], source):
                raise source.error(f"two columns are named {excerpt(name)}. Rename one.", f"row {header.number}")
            name = f"{name} (column {at})"
        names[name.lower()] = name
    return list(names.values())
