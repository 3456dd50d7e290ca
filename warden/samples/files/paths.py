"""Values inside a row: JSON in a cell, and fields named by a path."""

import ast
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import Any

from warden.samples.files.columns import column_names, named
from warden.samples.files.rows import MAX_TEXT_CHARACTERS, Row, Source, excerpt, is_blank, listing
from warden.system.console import notice

_PYTHON_START = re.compile(r"""[\[{(]+['"]""")


def unpacked(cell: Any) -> Any:
    """A table holds a list or an object as JSON in one cell, or in Python's notation if pandas wrote it."""
    if isinstance(cell, str) and re.match(r"\s*[\[{]", cell):
        with suppress(ValueError, RecursionError):
            return json.loads(cell, strict=False)
        if _PYTHON_START.match(cell) and len(cell) <= MAX_TEXT_CHARACTERS:
            with suppress(ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
                return ast.literal_eval(cell)
    return cell


def search(path: str, value: Any, source: Source) -> Any:
    import jmespath

    try:
        return jmespath.search(path, value)
    except jmespath.exceptions.JMESPathError as error:
        raise source.error(f"the path {path!r} can't be followed: {str(error).splitlines()[0][:200]}") from None


@cache
def _words(path: str) -> list[str]:
    return re.findall(r"\w+", path)


def search_row(path: str, row: Row, source: Source) -> Any:
    return search(path, {word: unpacked(row.cells.get(word.lower())) for word in _words(path)}, source)


def value_at(name: str, row: Row, source: Source) -> Any:
    """The cell of that name, or else what the path leads to."""
    column = name.strip().lower()
    return row.cells.get(column) if column in row.cells or not is_path(name) else search_row(name, row, source)


def leaves(cells: dict[Any, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Each filled field of a row that is no object, with its path."""
    for key, cell in cells.items():
        path = prefix + (json.dumps(str(key)) if prefix and not str(key).isidentifier() else str(key))
        if isinstance(value := unpacked(cell), dict) and path.count(".") < 5:
            yield from leaves(value, f"{path}.")
        elif not is_blank(value):
            yield path, value


def picked(rows: list[Row], source: Source) -> list[Row]:
    """The rows that have one of the wanted values in each field of `where`."""
    for name, wanted in source.where.items():
        spellings = {str(value).strip().lower() for value in (wanted if isinstance(wanted, list) else [wanted])}
        asked = f"{listing(sorted(spellings))} in {excerpt(name)}"
        values = [str(value_at(name, row, source)).strip().lower() for row in rows]
        kept = [row for row, value in zip(rows, values, strict=True) if value in spellings]
        if not kept:
            found = sorted(set(values) - {"none"})
            mend = f"Its values are {listing(found)}" if found else f"The columns are {listing(column_names(rows))}"
            raise source.error(f"no row has {asked}, as where asks. {mend}.")
        notice(f"{source.name}: {len(kept)} of {len(rows)} rows have {asked}, and are read.")
        rows = kept
    return rows


def is_path(name: str | None) -> bool:
    return "." in (name or "") or "[" in (name or "")


def add_nested_columns(rows: list[Row], source: Source) -> None:
    """Each column that the user named by a path becomes a column of that name."""
    for path in {source.text_column, source.label_column, source.group_column}:
        if not path or not is_path(path) or not rows or named(column_names(rows), [path]):
            continue
        values = [search_row(path, row, source) for row in rows]
        if all(value is None for value in values):
            fields = [field for name, cell in rows[0].cells.items() for field in paths_in(unpacked(cell), name)]
            raise source.error(f"no row has {path!r}. The first has {listing(fields)}.")
        for row, value in zip(rows, values, strict=True):
            row.cells[path.strip().lower()] = value


def paths_in(value: Any, path: str) -> list[str]:
    """The paths to offer in a message."""
    if not isinstance(value, dict) or not value or path.count(".") > 3:
        return [path]
    return [found for key, inner in value.items() for found in paths_in(inner, f"{path}.{key}")]
