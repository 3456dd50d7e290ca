"""Excel workbooks and Parquet files, which are compressed and can unpack to far more than their size."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, time
from typing import Any

from warden.basics.errors import WardenError
from warden.samples.files.grid import Line, rows_of_grid
from warden.samples.files.rows import Formula, Row, Source, excerpt, listing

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

    rows: list[Row] = []
    with _damage_reported("Parquet file", source):
        file = pyarrow.parquet.ParquetFile(pyarrow.BufferReader(data))
        source.check_row_count(file.metadata.num_rows)
        source.check_unpacked_size(
            sum(file.metadata.row_group(at).total_byte_size for at in range(file.num_row_groups))
        )
        # A repeated value is stored once, so the declared size is only a lower bound.
        batches, size = [], 0
        for batch in file.iter_batches(_PARQUET_BATCH_ROWS, use_threads=False):
            source.check_unpacked_size(size := size + batch.nbytes)
            batches.append(batch)
        for batch in batches:
            rows += [Row(f"row {number}", cells) for number, cells in enumerate(batch.to_pylist(), len(rows) + 1)]
    return rows


def read_workbook(data: bytes, source: Source) -> list[Row]:
    import zipfile

    with _damage_reported("xlsx workbook", source), warnings.catch_warnings():
        warnings.simplefilter("ignore")  # About styles and extensions, which hold no cells.
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            source.check_unpacked_size(sum(member.file_size for member in archive.infolist()))
        sheets = _filled_sheets(data, source, results=False)
        if len(sheets) > 1:
            raise source.error(
                f"several sheets are filled: {listing(list(sheets))}. Save the one to read as a file of its own."
            )
        lines = next(iter(sheets.values()), [])
        if any(isinstance(cell, Formula) for line in lines for cell in line.cells):
            _add_results(lines, next(iter(_filled_sheets(data, source, results=True).values()), []))
    return rows_of_grid(lines, source, delimited=False)


def _filled_sheets(data: bytes, source: Source, *, results: bool) -> dict[str, list[Line]]:
    from openpyxl import load_workbook

    sheets: dict[str, list[Line]] = {}
    cell_count = 0
    workbook: Any = load_workbook(io.BytesIO(data), read_only=True, data_only=results, keep_links=False)
    for sheet in workbook.worksheets:
        # Some writers declare a wrong size, which would cut rows off.
        sheet.reset_dimensions()
        for number, row in enumerate(sheet.iter_rows(), 1):
            source.check_row_count(number)
            if (cell_count := cell_count + len(row)) > MAX_CELLS:
                raise source.error(f"more than the limit of {MAX_CELLS:,} cells. Delete unused rows and columns.")
            cells = [_as_typed(cell) for cell in row]
            if any(map(str.strip, cells)):
                sheets.setdefault(sheet.title, []).append(Line(number, cells))
    return sheets


def _add_results(lines: list[Line], computed: list[Line]) -> None:
    results = dict(computed)
    for number, cells in lines:
        for cell, result in zip(cells, results.get(number, []), strict=False):
            if isinstance(cell, Formula):
                cell.result = result


def _as_typed(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if cell.data_type == "f":
        return Formula(getattr(value, "text", value))
    if isinstance(value, str):
        # The format has no way to hold a control character but this escape.
        return re.sub(r"_x(00[01][0-9A-Fa-f])_", lambda escape: chr(int(escape[1], 16)), value)
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int) and re.fullmatch("0+", cell.number_format or ""):
        return str(value).zfill(len(cell.number_format))
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    return str(value)
