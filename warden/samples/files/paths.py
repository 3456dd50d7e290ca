"""Values inside a row: JSON in a cell, and fields named by a path."""

import ast
import json
import re
from contextlib import suppress
from functools import cache
from typing import Any

from warden.samples.files.columns import column_names, named
from warden.samples.files.rows import MAX_TEXT_CHARACTERS, Row, Source, listing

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
