"""CSV, TSV and plain lines."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from warden.basics.errors import WardenError
from warden.samples.files.columns import label_candidates, text_candidates
from warden.samples.files.grid import (
    HEADER_SEARCH_LINES,
    Line,
    filled_lines,
    find_header,
    likeliest_header,
    rows_of_grid,
)
from warden.samples.files.labels import USUAL_LABELS, spelling
from warden.samples.files.rows import MAX_FILE_BYTES, Row, Source
from warden.system.console import notice

_SEPARATORS = ",;\t|"
_SEPARATOR_LINE = re.compile(r'"?sep=([^\r\n"])"?[,;\t ]*(?:\r\n|\r|\n)', re.IGNORECASE)
_QUOTED_CELL = re.compile(r'"((?:[^"]++|"")*+)"')
_REST_OF_LINE = re.compile(r"([^\r\n]*)(?:\r\n|\r|\n)?")
_SAMPLE_CHARACTERS = 200_000


class _UnclosedQuote(WardenError):
    def __init__(self, source: Source, place: str) -> None:
        mend = 'Put quotes around the whole cell, and write each " in it as "".'
        super().__init__(*source.error(f"a quote is not closed where its cell ends. {mend}", place).args)


def read_delimited(text: str, source: Source) -> list[Row]:
    # Texts have a limit of their own, with a better message than the csv module's.
    csv.field_size_limit(MAX_FILE_BYTES)
    separators = _SEPARATORS
    if declared := _SEPARATOR_LINE.match(text):
        separators, text = declared[1], "\n" + text[declared.end() :]
    separator, header = _find_separator(text[:_SAMPLE_CHARACTERS], separators, source)
    if len(header) < 2:
        return _read_one_column(text, source)
    padded = all(cell.startswith(" ") for cell in header[1:] if cell)
    try:
        return rows_of_grid(_lines(text, separator, source, padded=padded), source, delimited=True)
    except _UnclosedQuote:
        # Many programs write TSV with no quoting at all.
        if separator != "\t" or any(line.count("\t") != len(header) - 1 for _, line in _plain_lines(text)):
            raise
    notice(f"{source.name}: its quotes don't pair up, so each line is read as one row and quotes as part of the text.")
    return rows_of_grid((Line(at, line.split("\t")) for at, line in _plain_lines(text)), source, delimited=True)


def read_lines(text: str, source: Source) -> list[Row]:
    """One text a line, unless a header shows that this is a table: spreadsheets save those as .txt too."""
    first = next(_plain_lines(text), (0, ""))[1][:_SAMPLE_CHARACTERS]
    for separator in _SEPARATORS:
        cells = [cell.strip('"') for cell in first.split(separator)]
        is_header = separator == "\t" or source.text_column is not None or label_candidates(cells, source)
        if is_header and text_candidates(cells, source):
            notice(f"{source.name} begins with a header, so it is read as a table.")
            return read_delimited(text, source)
    rows = []
    for number, line in _plain_lines(text):
        rows.append(Row(f"line {number}", {"text": line}))
        source.check_row_count(len(rows))
    return rows


def _plain_lines(text: str) -> Iterator[tuple[int, str]]:
    # Not splitlines(): attacks hold form feeds and U+2028, which end no line of a file.
    lines = enumerate(io.StringIO(text, newline=None), 1)
    return ((number, line.removesuffix("\n")) for number, line in lines if not line.isspace())


def _find_separator(sample: str, separators: str, source: Source) -> tuple[str, list[str]]:
    """Go by the header alone: texts are full of commas and semicolons, so counting them misleads."""
    options = []
    for separator in separators:
        top: list[Line] = []
        with suppress(csv.Error):
            reader = csv.reader(io.StringIO(sample, newline=""), delimiter=separator)
            lines = (Line(at, [re.sub(r'^( +)"(.*)"$', r"\1\2", c) for c in row]) for at, row in enumerate(reader, 1))
            top.extend(islice(filled_lines(lines), HEADER_SEARCH_LINES))
        if not top:
            continue
        header = top[likeliest_header(top, source)]
        is_named = find_header(top, source) is not None
        is_table = len(header.cells) > 1
        has_labels = bool(label_candidates(header.cells, source))
        rank = (is_named, is_named and has_labels, is_table, -header.number, len(header.cells))
        options.append((rank, separator, header.cells))
    return max(options, key=lambda option: option[0])[1:] if options else (separators[0], [])


def _lines(text: str, separator: str, source: Source, *, padded: bool) -> Iterator[Line]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=padded, strict=True)
    number = last_line = 0
    try:
        for number, cells in enumerate(reader, 1):
            yield Line(number, cells)
            last_line = reader.line_num
    except csv.Error:
        place = f"row {number + 1}" + (f" (line {last_line + 1})" if last_line != number else "")
        raise _UnclosedQuote(source, place) from None


def _read_one_column(text: str, source: Source) -> list[Row]:
    rows = rows_of_grid(_whole_lines(text, source), source, delimited=True)
    endings = (re.search(r"[,;\t|]([^,;\t|]{1,20})$", cell[-22:]) for row in rows for cell in row.cells.values())
    if len(rows) > 1 and all(ending and spelling(ending[1]) in USUAL_LABELS for ending in endings):
        raise source.error("the header names one column, but every row ends in a label. Add label to the header.")
    return rows


def _whole_lines(text: str, source: Source) -> Iterator[Line]:
    """With one column nothing separates, so people leave commas unquoted; the csv module can't read that."""
    position = number = 0
    while position < len(text):
        number += 1
        quoted = _QUOTED_CELL.match(text, position)
        after = _REST_OF_LINE.match(text, quoted.end() if quoted else position)
        assert after  # The pattern matches anywhere.
        if quoted and not after[1].strip():
            cell = quoted[1].replace('""', '"')
        else:
            cell = text[position : after.end(1)]
            if cell.startswith('"') and (not quoted or "\n" in cell or "\r" in cell):
                raise _UnclosedQuote(source, f"row {number}")
        yield Line(number, [cell])
        position = after.end()
