"""Excel workbooks and Parquet files, which are compressed and can unpack to far more than their size."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, time
from typing import Any
from zipfile import ZipFile

from warden.basics.errors import WardenError
from warden.samples.files.columns import text_candidates
from warden.samples.files.grid import Line, find_header, rows_of_grid, top_lines
from warden.samples.files.rows import Row, Source, excerpt, listing
from warden.system.console import notice

MAX_CELLS = 20_000_000
_PARQUET_BATCH_ROWS = 256


@contextmanager
def _damage_reported(kind: str, source: Source) -> Iterator[None]:
    try:
        yield
    except WardenError:
        raise
    except Exception as error:  # Both libraries raise whatever their zip, XML or Thrift layer does.
        raise source.error(f"this is no readable {kind} ({excerpt(error)}). Save it again, or as CSV.") from error


def read_parquet(data: bytes, source: Source) -> list[Row]:
    import pyarrow.parquet

    with _damage_reported("Parquet file", source):
        file = pyarrow.parquet.ParquetFile(pyarrow.BufferReader(data))
        source.check_row_count(file.metadata.num_rows)
        groups = map(file.metadata.row_group, range(file.num_row_groups))
        source.check_unpacked_size(sum(group.total_byte_size for group in groups))
        # A repeated value is stored once, so the declared size is only a lower bound.
        batches, size = [], 0
        for batch in file.iter_batches(_PARQUET_BATCH_ROWS, use_threads=False):
            source.check_unpacked_size(size := size + batch.nbytes)
            batches.append(batch)
        rows = (cells for batch in batches for cells in batch.to_pylist())
        return [Row(f"row {number}", cells) for number, cells in enumerate(rows, 1)]


def read_workbook(data: bytes, source: Source) -> list[Row]:
    # openpyxl warns of styles and extensions, which hold no cells.
    with _damage_reported("xlsx workbook", source), warnings.catch_warnings(action="ignore"):
        source.check_unpacked_size(sum(member.file_size for member in ZipFile(io.BytesIO(data)).infolist()))
        sheets = _filled_sheets(data, source, results=False)
        if len(sheets) > 1:
            raise source.error(f"several sheets are filled: {listing(list(sheets))}. Choose one with sheet.")
        title, lines = next(iter(sheets.items()), ("", []))
        if any(cell.startswith("=") for line in lines for cell in line.cells):
            _put_in_results(lines, dict(_filled_sheets(data, source, results=True).get(title, [])), source)
    return rows_of_grid(lines, source, ragged=True)


def _filled_sheets(data: bytes, source: Source, *, results: bool) -> dict[str, list[Line]]:
    from openpyxl import load_workbook

    sheets: dict[str, list[Line]] = {}
    cell_count = 0
    for sheet in _chosen(load_workbook(io.BytesIO(data), read_only=True, data_only=results, keep_links=False), source):
        # Some writers declare a wrong size, which would cut rows off.
        sheet.reset_dimensions()
        for number, row in enumerate(source.limited(sheet.iter_rows()), 1):
            if (cell_count := cell_count + len(row)) > MAX_CELLS:
                raise source.error(f"more than the limit of {MAX_CELLS:,} cells. Delete unused rows and columns.")
            if (line := Line(number, [_as_typed(cell) for cell in row])).filled:
                sheets.setdefault(sheet.title, []).append(line)
    return sheets


def _chosen(workbook: Any, source: Source) -> list[Any]:
    if source.sheet is None:
        return list(workbook.worksheets)
    if found := [sheet for sheet in workbook.worksheets if sheet.title.strip().lower() == source.sheet.strip().lower()]:
        return found
    raise source.error(f"there is no sheet {source.sheet!r}. Set sheet to one of {listing(workbook.sheetnames)}.")


def _put_in_results(lines: list[Line], results: dict[int, list[str]], source: Source) -> None:
    """A spreadsheet takes any text that begins with = for a formula, so the text column stays as typed."""
    header = find_header(top_lines(lines), source).cells
    text_columns = {header.index(name) for name in text_candidates(header, source)}
    for number, cells in lines:
        for at, result in enumerate(results.get(number, [])):
            if result and at not in text_columns:
                cells[at] = result
    if typed := [n for n, cells in lines for at in text_columns if at < len(cells) and cells[at].startswith("=")]:
        notice(f"{source.name}: {len(typed)} text(s) are formulas, read as typed; the first is in row {typed[0]}.")


def _as_typed(cell: Any) -> str:
    value = getattr(cell.value, "text", cell.value)  # An array formula is an object.
    if isinstance(value, str):
        # The format has no way to hold a control character but this escape.
        return re.sub(r"_x(00[01][0-9A-Fa-f])_", lambda escape: chr(int(escape[1], 16)), value)
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int) and re.fullmatch("0+", cell.number_format or ""):
        return str(value).zfill(len(cell.number_format))
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    return "" if value is None else str(value)
