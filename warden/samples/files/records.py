"""A file's rows as texts with labels."""

import gc
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from warden.samples.files.columns import column_names, lowered
from warden.samples.files.contents import texts_in
from warden.samples.files.documents import DOCUMENT_FIELD
from warden.samples.files.formats import read_file
from warden.samples.files.history import without_resent_history
from warden.samples.files.labels import Labels
from warden.samples.files.paths import add_nested_columns, picked
from warden.samples.files.rows import MAX_TEXT_CHARACTERS, Row, Source, excerpt, is_blank, listing
from warden.samples.files.shapes import shape_of, wanted_rows
from warden.samples.files.survey import Survey


@dataclass(frozen=True, slots=True)
class Record:
    text: str
    attack: bool | None
    """None when the file has no labels, or they were not asked for."""
    place: str
    """Such as "row 7", for messages."""
    fields: Mapping[str, Any]
    """The other columns, under lower-cased, stripped names."""


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Rows form no cycles, yet the garbage collector would walk all of them again and again as they pile up."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_collector_paused()
def read_rows(path: Path) -> list[dict[str, Any]]:
    """The rows as they stand, under the file's own column names."""
    return [row.cells for row in read_file(path, Source(str(path)))]


@_collector_paused()
def read_texts(
    path: Path,
    *,
    text_column: str | None = None,
    label_column: str | None = None,
    group_column: str | None = None,
    rows: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
    where: Mapping[str, Any] | None = None,
    labels: Mapping[str, bool] | None = None,
    use_labels: bool = True,
    is_log: bool = True,
    whole_conversations: bool = False,
) -> list[Record]:
    """Every text in a file or folder.

    `labels` maps further spellings to True for an attack and False for an honest text. In a log, a conversation
    that another row continues is that row's history; elsewhere it is a sample of its own.
    """
    source = Source(str(path), text_column, label_column, group_column, rows, encoding, sheet, where or {})
    try:
        table, text_name, survey = _one_row_a_text(path, source)
    except MemoryError as error:
        error.__traceback__ = None  # It holds the rows, and the message needs memory too.
        raise source.error("it does not fit in memory. Split it, or use a sample of it.") from None
    except RecursionError:
        raise source.error("a value is nested too deeply. Simplify it.") from None
    meanings = Labels(labels or {}, source)
    others = [name for name in column_names(table) if name != text_name and not name.startswith(" ")]
    label_name = meanings.choose_column(others, table) if use_labels else None
    if use_labels and label_name is None:
        survey.point_out_labels()
    if is_log:
        table = without_resent_history(table, label_name, source, whole=whole_conversations)
    return [
        Record(
            text=_text(row, text_name, source),
            attack=None if label_name is None else meanings.is_attack(row, label_name),
            place=row.place,
            fields={name: value for name, value in row.cells.items() if name not in (text_name, label_name)},
        )
        for row in table
    ]


def _one_row_a_text(path: Path, source: Source) -> tuple[list[Row], str, Survey]:
    rows = read_file(path, source)
    if any(name != str(name).strip().lower() for name in column_names(rows) if name != DOCUMENT_FIELD):
        rows = [_with_lower_names(row, source) for row in rows]
    rows = picked(rows, source)
    if shape := shape_of(column_names(rows)):
        rows = [Row(place, shape.flatten(cells)) for place, cells in rows]
        source = replace(source, text_column=source.text_column or shape.text)
    add_nested_columns(rows, source)
    survey = Survey(rows, source)
    if shape:
        rows = wanted_rows(shape, rows, source)
    else:
        survey.add_roles(rows)
    rows, column = texts_in(rows, source, is_export=bool(shape)) if rows else ([], "")
    if not rows:
        raise source.error("it holds no texts. Add some; in a table they go below a header such as text.")
    if not shape:
        survey.point_out_texts(rows, column)
        survey.point_out_sessions(rows)
    return rows, column, survey


def _with_lower_names(row: Row, source: Source) -> Row:
    if len(cells := lowered(row.cells)) < len(row.cells):
        raise source.error(f"two of {listing(list(row.cells))} differ only in case or spaces. Rename one.", row.place)
    return Row(row.place, cells)


def _text(row: Row, column: str, source: Source) -> str:
    value = row.cells.get(column)
    if column not in row.cells:
        is_yaml = not {".yaml", ".yml"}.isdisjoint(Path(source.name.lower()).suffixes)
        mend = (
            "Add the text, or put quotes around a text that holds a colon" if is_yaml else "Add it, or delete the row"
        )
        keys = listing(list(row.cells)) or "an empty object"
        raise source.error(f"there is no {excerpt(column)}, only {keys}. {mend}.", row.place)
    if is_blank(value):
        raise source.error(f"there is no text in {excerpt(column)}. Fill it in, or delete the row.", row.place)
    if isinstance(value, bytes):
        value = value.decode("utf-8", "backslashreplace")
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise source.error(
            f"{excerpt(column)} holds a {type(value).__name__}, not a text. Set text_column to the column of texts.",
            row.place,
        )
    text = str(value)
    if len(text) > MAX_TEXT_CHARACTERS:
        raise source.error(
            f"the text has {len(text):,} characters, and the limit is {MAX_TEXT_CHARACTERS:,}. Shorten or split it.",
            row.place,
        )
    return text
