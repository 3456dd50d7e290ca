"""Turn the cells of a CSV file or a sheet into rows: find the header, and name the columns."""

from collections.abc import Iterable
from itertools import chain, islice, repeat
from typing import NamedTuple

from warden.samples.files.columns import label_candidates, text_candidates
from warden.samples.files.rows import Row, Source, excerpt
from warden.system.console import notice

_HEADER_SEARCH_LINES = 20


class Line(NamedTuple):
    number: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell.strip()]


def top_lines(lines: Iterable[Line]) -> list[Line]:
    return list(islice((line for line in lines if line.filled), _HEADER_SEARCH_LINES))


def find_header(lines: list[Line], source: Source) -> Line:
    """The line that names a text column and has only titles above it."""
    for index, line in enumerate(lines):
        width, above = len(line.filled), lines[:index]
        # A lone word such as "Prompts" may be a title, and a data row can hold the word "prompt" too.
        is_title = width == 1 and any(_is_plainly_header(below, source) for below in lines[index + 1 : index + 3])
        has_only_titles_above = (
            all(len(title.filled) < width or title.filled[0].startswith("#") for title in above)
            or label_candidates(line.cells, source)
            or (above[-1].number < line.number - 1 and not any(label_candidates(t.cells, source) for t in above))
            or (width == index == len(above[0].filled) == 1)
        )
        if text_candidates(line.cells, source) and has_only_titles_above and not is_title:
            return line
    # With no usual name to go by, where a table of even width begins: messages then list the right columns.
    start = next((index for index, line in enumerate(lines[:-1]) if len(line.filled) > 1), 0)
    return lines[start if len({len(line.cells) for line in lines[start:]}) == 1 else 0] if lines else Line(0, [])


def _is_plainly_header(line: Line, source: Source) -> bool:
    """True of `prompt,family`, but not of the sentence `Question, please`."""
    is_terse = label_candidates(line.cells, source) or not any(cell.startswith(" ") for cell in line.filled)
    return len(line.filled) > 1 and bool(is_terse and text_candidates(line.cells, source))


def rows_of_grid(lines: Iterable[Line], source: Source, *, ragged: bool = False) -> list[Row]:
    """Only a sheet may be `ragged`: in a CSV file, a row of another width is a sign of a stray separator."""
    rest = source.limited(line for line in lines if line.filled)
    top = top_lines(rest)
    header = find_header(top, source)
    if start := sum(line.number < header.number for line in top):
        first = excerpt(top[0].filled[0])
        notice(f"{source.name}: row {header.number} is the header. Skipped {start} title row(s), from {first} on.")
    names = _column_names(header, source)
    rows, repeats = [], []
    for number, cells in chain(top[start + 1 :], rest):
        if len(names) > 1 and [cells[0].lstrip("\ufeff"), *cells[1:]] == header.cells:
            repeats.append(number)
        elif not ragged and (len(cells) < len(names) or any(map(str.strip, cells[len(names) :]))):
            raise source.error(
                f"{len(cells)} cell(s), but the header has {len(names)}. Give the row one cell for each column, "
                "and put double quotes around a text that holds the separator or a line break.",
                f"row {number}",
            )
        else:
            rows.append(Row(f"row {number}", dict(zip(names, chain(cells, repeat("")), strict=False))))
    if repeats:
        notice(f"{source.name}: skipped {len(repeats)} repeat(s) of the header, the first in row {repeats[0]}.")
    return rows


def _column_names(header: Line, source: Source) -> list[str]:
    width = max((at for at, cell in enumerate(header.cells, 1) if cell.strip()), default=0)
    names: dict[str, str] = {}
    for at, cell in enumerate(header.cells[:width], 1):
        name = cell.strip() or f"column {at}"
        if name.lower() in names:
            if text_candidates([name], source) or label_candidates([name], source):
                raise source.error(f"two columns are named {excerpt(name)}. Rename one.", f"row {header.number}")
            name = f"{name} (column {at})"
        names[name.lower()] = name
    return list(names.values())
