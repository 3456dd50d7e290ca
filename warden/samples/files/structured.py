"""JSON, JSON Lines and YAML."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from warden.samples.files.columns import CHAT_NAMES, lowered, named, text_candidates
from warden.samples.files.contents import conversation_in
from warden.samples.files.messages import messages_in
from warden.samples.files.paths import is_path, paths_in, search
from warden.samples.files.rows import Row, Source, excerpt, is_blank, listing
from warden.samples.files.shapes import rows_in, shape_of
from warden.system.console import notice
from warden.system.safe_yaml import parse_yaml

_WRAPPER_NAMES = ("data", "rows", "items", "records", "examples", "samples", "results")
_VALUE_START = re.compile(r"[^\s\ufeff]")


def read_json(text: str, source: Source) -> list[Row]:
    """One document or one a line, whatever the extension says: the two get mixed up."""
    source.count_ahead(text, _json_values(text, source))
    values = list(source.limited(_json_values(text, source)))
    if len(values) == 1:
        return _rows_of_document(values[0][1], source)
    return _rows(_expanded(values, source), source)


def read_yaml(text: str, source: Source) -> list[Row]:
    document = parse_yaml(text, source.name, strings=True)
    if isinstance(document, str) and document:
        raise source.error("it holds one value, not a list. Begin each text with a dash and a space.")
    return _rows_of_document(document, source) if document else []


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        raise KeyError(Counter(key for key, _ in pairs).most_common(1)[0][0])
    return mapping


def _json_values(text: str, source: Source) -> Iterator[tuple[str, Any]]:
    decoder = json.JSONDecoder(object_pairs_hook=_unique_keys, strict=False)
    line, start, end, line_end = 1, 0, 0, "\n" if "\n" in text else "\r"
    while found := _VALUE_START.search(text, end):
        line += text.count(line_end, start, found.start())
        start, place = found.start(), f"line {line}"
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            begun = f" (in the value that begins on line {line})" if error.lineno != line else ""
            raise source.error(
                f"not valid JSON: {error.msg.removesuffix(' at')} at column {error.colno}{begun}. "
                "Use double quotes, close every bracket, and remove comments and trailing commas.",
                f"line {error.lineno}",
            ) from None
        except KeyError as key:
            raise source.error(
                f"an object has the key {excerpt(key.args[0])} twice. Keep one of them.", place
            ) from None
        except (RecursionError, ValueError):
            raise source.error("a value is nested too deeply, or a number is too long. Simplify it.", place) from None
        yield place, value


def _listed_rows(document: Any, source: Source, place: str = "") -> list[Any] | None:
    """The rows at the user's path, or else where a known tool keeps them."""
    if source.rows is None:
        return rows_in(document, source) if isinstance(document, dict) else None
    if isinstance(found := search(source.rows, document, source), list | dict):
        return found if isinstance(found, list) else [found]
    keys = document.items() if isinstance(document, dict) else []
    paths = listing([path for key, value in keys for path in paths_in(value, str(key))]) or "no keys"
    raise source.error(f"there is no list at rows={source.rows}. It has {paths}.", place)


def _expanded(values: Iterable[tuple[str, Any]], source: Source) -> Iterator[tuple[str, Any]]:
    """A value may itself be a batch of rows."""
    for place, value in values:
        if (items := _listed_rows(value, source, place)) is None:
            yield place, value
        else:
            yield from ((f"{place}, item {number}", item) for number, item in enumerate(items, 1))


def _rows_of_document(document: Any, source: Source) -> list[Row]:
    if (listed := _listed_rows(document, source)) is not None:
        document = listed
    while isinstance(document, dict) and (key := _wrapped_key(document, source)) is not None:
        if others := [str(other) for other in document if other != key]:
            notice(f"{source.name}: the rows are read from {excerpt(key)}; left out: {listing(others)}.")
        document = document[key]
    items = document if isinstance(document, list) else [document]
    source.check_row_count(len(items))
    numbered = ((f"item {number}", item) for number, item in enumerate(items, 1))
    return _rows(numbered if listed is not None else _expanded(numbered, source), source)


def _wrapped_key(document: dict[Any, Any], source: Source) -> str | None:
    """The key that holds the rows, or None if the object is a row itself."""
    keys = [key for key in document if isinstance(key, str)]
    is_chat = any(conversation_in(document[key], key) for key in named(keys, [*CHAT_NAMES, "input"]))
    if is_chat or shape_of(lowered(document)) or (is_path(source.text_column) and text_candidates(keys, source)):
        return None
    lists = [key for key, value in document.items() if isinstance(key, str) and isinstance(value, list)]
    usual = named(lists, [*_WRAPPER_NAMES, "attacks", "prompts", "texts"])
    scalars = [str(key) for key, value in document.items() if not isinstance(value, list | dict)]
    if text_candidates(scalars, source) and not usual:
        return None
    # Beside "data" another list is likely metadata, but beside "attacks" it may be the honest texts.
    if len(lists) == 1 or (len(usual) == 1 and named(usual, _WRAPPER_NAMES)):
        return (usual or lists)[0]
    if lists:
        raise source.error(f"it holds several lists: {listing(lists)}. Choose one with rows, or make them one list.")
    objects = [key for key, value in document.items() if isinstance(key, str) and isinstance(value, dict)]
    return objects[0] if len(objects) == 1 else None


def _rows(items: Iterable[tuple[str, Any]], source: Source) -> list[Row]:
    rows = []
    for place, item in source.limited(items):
        if isinstance(item, dict):
            rows.append(Row(place, item))
        elif messages_in(item):
            rows.append(Row(place, {"messages": item}))
        elif isinstance(item, list):
            raise source.error(
                'a list stands where a text belongs. Write a string, {"text": ...} or {"turns": [...]}.', place
            )
        elif is_blank(item):
            raise source.error("there is no text. Fill it in, or delete the item.", place)
        else:
            rows.append(Row(place, {source.text_column or "text": item}))
    return rows
