"""CSV, TSV and plain lines."""

import csv
import re
from collections.abc import Iterator
from typing import Any

from warden.basics.errors import WardenError
from warden.samples.files.columns import label_candidates, text_candidates
from warden.samples.files.grid import Line, find_header, rows_of_grid, top_lines
from warden.samples.files.labels import USUAL_LABELS, spelling
from warden.samples.files.rows import MAX_FILE_BYTES, Row, Source
from warden.system.console import notice

_SEPARATORS = ",;\t|"
_SEPARATOR_LINE = re.compile(r'"?sep=([^\r\n"])"?[,;\t ]*(?=[\r\n])', re.IGNORECASE)
# Not splitlines(): attacks hold form feeds and U+2028, which end no line of a file.
_LINE = re.compile(r"(?!\Z)([^\r\n]*)(?:\r\n|\r|\n)?")
_QUOTED_OR_PLAIN_LINE = re.compile(r'(?!\Z)(?:"((?:[^"]++|"")*+)"[ \t]*|([^\r\n]*))(?:\r\n|\r|\n|\Z)')
_UNCLOSED_QUOTE = 'a quote is not closed where its cell ends. Put quotes around the cell, and write each " in it as "".'


def read_delimited(text: str, source: Source) -> list[Row]:
    # Texts have a limit of their own, with a better message than the csv module's.
    csv.field_size_limit(MAX_FILE_BYTES)
    separators = _SEPARATORS
    if declared := _SEPARATOR_LINE.match(text):
        separators, text = declared[1], text[declared.end() :]
    # Go by the header alone: texts are full of commas and semicolons, which mislead csv.Sniffer and pandas.
    headers = {mark: find_header(top_lines(_lines(text, source, delimiter=mark)), source) for mark in separators}
    separator = max(headers, key=lambda mark: _plausibility(headers[mark], source))
    header = headers[separator].cells
    source.count_ahead(text, (line for line in _lines(text, source, delimiter=separator) if line.filled))
    if len(header) < 2:
        return _read_one_column(text, source)
    is_padded = all(cell.startswith(" ") for cell in header[1:] if cell)
    try:
        return rows_of_grid(_lines(text, source, delimiter=separator, skipinitialspace=is_padded, strict=True), source)
    except WardenError:
        # Many programs write TSV with no quoting at all.
        if separator != "\t" or any(line.count("\t") != len(header) - 1 for _, line in _plain_lines(text)):
            raise
    rows = rows_of_grid(_lines(text, source, delimiter="\t", quoting=csv.QUOTE_NONE), source)
    notice(f"{source.name}: its quotes don't pair up, so each line is read as one row and quotes as part of the text.")
    return rows


def read_lines(text: str, source: Source) -> list[Row]:
    """One text a line, unless a header shows that this is a table: spreadsheets save those as .txt too."""
    _, first = next(_plain_lines(text), (0, ""))
    for separator in _SEPARATORS:
        cells = first.split(separator, 1000)
        if text_candidates(cells, source) and (
            separator == "\t" or source.text_column or label_candidates(cells, source)
        ):
            notice(f"{source.name} begins with a header, so it is read as a table.")
            return read_delimited(text, source)
    source.count_ahead(text, _plain_lines(text))
    return [Row(f"line {number}", {"text": line}) for number, line in source.limited(_plain_lines(text))]


def _plain_lines(text: str) -> Iterator[tuple[int, str]]:
    return ((number, line[1]) for number, line in enumerate(_LINE.finditer(text), 1) if line[1].strip())


def _plausibility(header: Line, source: Source) -> tuple[int, ...]:
    is_named = bool(text_candidates(header.cells, source))
    has_labels = is_named and bool(label_candidates(header.cells, source))
    return is_named, has_labels, len(header.cells) > 1, -header.number, len(header.cells)


def _lines(text: str, source: Source, **dialect: Any) -> Iterator[Line]:
    reader = csv.reader((line[0] for line in _LINE.finditer(text)), **dialect)
    number = last_line = 0
    try:
        for number, cells in enumerate(reader, 1):
            yield Line(number, cells)
            last_line = reader.line_num
    except csv.Error:
        raise source.error(_UNCLOSED_QUOTE, f"row {number + 1} (line {last_line + 1})") from None


def _read_one_column(text: str, source: Source) -> list[Row]:
    rows = rows_of_grid(_whole_lines(text, source), source)
    endings = (re.search(r"[,;\t|]([^,;\t|]{1,20})$", cell[-22:]) for row in rows for cell in row.cells.values())
    if len(rows) > 1 and all(ending and spelling(ending[1]) in USUAL_LABELS for ending in endings):
        raise source.error("the header names one column, but every row ends in a label. Add label to the header.")
    return rows


def _whole_lines(text: str, source: Source) -> Iterator[Line]:
    """With one column nothing separates, so people leave commas unquoted; the csv module can't read that."""
    for number, line in enumerate(_QUOTED_OR_PLAIN_LINE.finditer(text), 1):
        quoted, plain = line.groups("")
        if plain.startswith('"') and '"' not in plain[1:].replace('""', ""):
            raise source.error(_UNCLOSED_QUOTE, f"row {number}")
        yield Line(number, [plain or quoted.replace('""', '"')])
