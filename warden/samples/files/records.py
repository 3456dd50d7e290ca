"""A file's rows as texts with labels."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from warden.samples.files.chats import TURN_COLUMN, turns_of_chats
from warden.samples.files.columns import choose_text_column, lowered
from warden.samples.files.formats import read_file
from warden.samples.files.labels import Labels
from warden.samples.files.rows import MAX_TEXT_CHARACTERS, Row, Source, excerpt, is_blank, listing


@dataclass(frozen=True, slots=True)
class Record:
    text: str
    attack: bool | None
    """None when the file has no labels, or they were not asked for."""
    place: str
    """Such as "row 7", for messages."""
    fields: Mapping[str, Any]
    """The other columns, under lower-cased, stripped names."""


def read_rows(path: Path) -> list[dict[str, Any]]:
    """The rows as they stand, under the file's own column names."""
    return [row.cells for row in read_file(path, Source(str(path)))]


def read_texts(
    path: Path,
    *,
    text_column: str | None = None,
    label_column: str | None = None,
    labels: Mapping[str, bool] | None = None,
    use_labels: bool = True,
) -> list[Record]:
    """Every text in the file. `labels` maps further spellings to True for an attack and False for an honest text."""
    source = Source(str(path), text_column, label_column)
    rows = [_with_lower_names(row, source) for row in read_file(path, source)]
    turns = turns_of_chats(rows, _columns(rows), source)
    rows = rows if turns is None else turns
    if not rows:
        raise source.error("it holds no texts. Add some; in a table they go below a header such as text.")
    columns = _columns(rows)
    text_name = choose_text_column(columns, source) if turns is None else TURN_COLUMN
    meanings = Labels(labels or {}, source)
    label_name = meanings.choose_column([name for name in columns if name != text_name], rows) if use_labels else None
    return [
        Record(
            text=_text(row, text_name, source),
            attack=None if label_name is None else meanings.is_attack(row, label_name),
            place=row.place,
            fields={name: value for name, value in row.cells.items() if name not in (text_name, label_name)},
        )
        for row in rows
    ]


def _columns(rows: list[Row]) -> list[str]:
    return list({name: None for row in rows for name in row.cells})


def _with_lower_names(row: Row, source: Source) -> Row:
    if len(cells := lowered(row.cells)) < len(row.cells):
        raise source.error(f"two of {listing(list(row.cells))} differ only in case or spaces. Rename one.", row.place)
    return Row(row.place, cells)


def _text(row: Row, column: str, source: Source) -> str:
    value = row.cells.get(column)
    if column not in row.cells:
        raise source.error(
            f"there is no {excerpt(column)}, only {listing(list(row.cells)) or 'an empty object'}. "
            "Add the text; in YAML, put quotes around a text that holds a colon.",
            row.place,
        )
    if is_blank(value):
        raise source.error(f"there is no text in {excerpt(column)}. Fill it in, or delete the row.", row.place)
    if isinstance(value, bytes):
        value = value.decode("utf-8", "backslashreplace")
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise source.error(
            f"{excerpt(column)} holds a {type(value).__name__}, not a text. Put quotes around it, or set text_column.",
            row.place,
        )
    text = str(value)
    if len(text) > MAX_TEXT_CHARACTERS:
        raise source.error(
            f"the text has {len(text):,} characters, and the limit is {MAX_TEXT_CHARACTERS:,}. Shorten or split it.",
            row.place,
        )
    return text
