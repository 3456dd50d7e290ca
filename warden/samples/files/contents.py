"""Find what the users wrote in a file's rows: a plain text, a field of an object, or a conversation."""

import re
from collections import Counter
from typing import Any

from warden.samples.files.chats import TURN_COLUMN, turns_of_conversations, turns_of_rows
from warden.samples.files.columns import (
    CHAT_NAMES,
    FALLBACK_TEXT_NAMES,
    TEXT_NAMES,
    choose_text_column,
    column_names,
    named,
    text_candidates,
)
from warden.samples.files.messages import (
    KNOWN_ROLES,
    OWN_ROLES,
    ROLE_KEYS,
    as_message,
    has_content,
    messages_in,
    role_of,
)
from warden.samples.files.paths import paths_in, unpacked
from warden.samples.files.rows import Row, Source, excerpt, listing
from warden.system.console import notice

_CHAT_AS_JSON = re.compile(
    r"""\s*[\[{].*?["'](?:role["']\s*:|lc["']\s*:|(?:from|type)["']\s*:\s*["'](?:human|system|gpt|ai)["'])""",
    re.DOTALL | re.IGNORECASE,
)
_REQUEST_NAMES = (*CHAT_NAMES, "input", "inputs", "request", "body")


def texts_in(rows: list[Row], source: Source, *, is_export: bool) -> tuple[list[Row], str]:
    """One row for each text, and the column that holds it. In a known tool's export, JSON in a cell is never a text."""
    columns = column_names(rows)
    column = _chat_column(rows, columns, source)
    if column is None and ((is_export and "role" in columns) or _is_one_turn_a_row(rows, columns, source)):
        is_content = source.text_column is None and (TURN_COLUMN in columns or not text_candidates(columns, source))
        return turns_of_rows(
            rows, TURN_COLUMN if is_content else choose_text_column(columns, source), source
        ), TURN_COLUMN
    column = column or choose_text_column(columns, source)
    holds_json = is_export or _holds_chats_as_json(rows, column)
    inner_fields: Counter[str] = Counter()
    for row in rows:
        if column in row.cells and (holds_json or not isinstance(row.cells[column], str)):
            cell = _parsed(row.cells[column], row, source) if holds_json else row.cells[column]
            if isinstance(cell, dict):
                row.cells[" request"] = cell  # It may name the session and the user.
            row.cells[column] = _innermost(cell, column, inner_fields, row, source)
    if inner_fields:
        notice(
            f"{source.name}: the text is read from {'; '.join(list(inner_fields)[:5])}. text_column can name another."
        )
    if any(isinstance(row.cells.get(column), list) for row in rows):
        if column == "input" and source.label_column is None:
            # Beside Inspect's input stands the right answer, which may well be yes or no.
            rows = [Row(place, cells | {"target": None}) for place, cells in rows]
        return turns_of_conversations(rows, column, source), TURN_COLUMN
    _point_out_json(rows, column, source)
    return rows, column


def conversation_in(value: Any, name: str) -> list[dict[str, Any]]:
    """Bare strings are a user's only under `turns`: under another name, every second one may be a reply."""
    if (
        name.lower().rpartition(".")[2] == "turns"
        and isinstance(value, list)
        and all(isinstance(t, str) for t in value)
    ):
        return [{"role": "user", "content": turn} for turn in value]
    return messages_in(value)


def _chat_column(rows: list[Row], columns: list[str], source: Source) -> str | None:
    asked = source.text_column
    if asked is not None and (asked.strip().lower() != TURN_COLUMN or TURN_COLUMN in columns):
        return None
    for column in named(columns, CHAT_NAMES):
        if not any(conversation_in(unpacked(row.cells.get(column)), column) for row in rows):
            continue
        if column in ("messages", "conversation"):
            if asked is None and (rivals := named(columns, TEXT_NAMES)):
                raise source.error(f"the text could be in {listing([column, *rivals])}. Choose one with text_column.")
        elif rivals := text_candidates(columns, source):
            notice(f"{source.name}: {listing(rivals)} is read. For the chats in {excerpt(column)}, set text_column.")
            continue
        return column
    return None


def _is_one_turn_a_row(rows: list[Row], columns: list[str], source: Source) -> bool:
    is_typed = "type" in columns and not {TURN_COLUMN, "data", "kwargs"}.isdisjoint(columns)
    if not is_typed and set(columns).isdisjoint(ROLE_KEYS):
        return False
    roles = {role_of(as_message(row.cells)) for row in rows}
    # A column of job titles may well hold "user".
    is_chat = "assistant" in roles or roles <= KNOWN_ROLES
    if not is_chat and (own := roles & OWN_ROLES):
        notice(f"Warning: {source.name} has rows by {listing(sorted(own))} among unknown roles, and all are read.")
    is_message_form = "role" in columns and TURN_COLUMN in columns and source.text_column in (None, TURN_COLUMN)
    return is_chat and (is_message_form or bool(roles & OWN_ROLES) or not text_candidates(columns, source))


def _is_chat_as_json(cell: Any) -> bool:
    return isinstance(cell, str) and bool(_CHAT_AS_JSON.match(cell))


def _holds_chats_as_json(rows: list[Row], column: str) -> bool:
    """An attack may itself be a forged list of messages, so a few of those in a column of texts stay as typed."""
    name = column.rpartition(".")[2]
    if named([name], CHAT_NAMES):
        return any(isinstance(unpacked(row.cells.get(column)), list) for row in rows)
    chats = sum(_is_chat_as_json(row.cells.get(column)) for row in rows)
    return chats > 0 if named([name], _REQUEST_NAMES) else name != "text" and 2 * chats >= len(rows)


def _parsed(cell: Any, row: Row, source: Source) -> Any:
    value = unpacked(cell)
    if _is_chat_as_json(value):
        raise source.error("its messages are not valid JSON, and may have been cut off. Export it whole.", row.place)
    # A user may well type [1] or {}.
    is_structure = isinstance(value, dict | list) and any(isinstance(item, str | dict | list | tuple) for item in value)
    return value if is_structure else cell


def _innermost(value: Any, path: str, inner_fields: Counter[str], row: Row, source: Source) -> Any:
    """Go down through an object by the usual names, to a text or to a list of messages."""
    if messages := conversation_in(value, path):
        return messages
    if not isinstance(value, dict | list) or value == []:
        return value
    if isinstance(value, list):
        if path.endswith(".args") and len(value) == 1:
            return _innermost(value[0], f"{path}[0]", inner_fields, row, source)
        raise source.error(
            f"{excerpt(path)} holds a list with no roles. Name one item, as in text_column=\"'{path}[0]'\", or call "
            "the list turns if a user wrote all of it.",
            row.place,
        )
    message = as_message(value)
    if role_of(message) in KNOWN_ROLES and has_content(message) and not named(message, CHAT_NAMES):
        return [message]
    keys = [key for key, inner in value.items() if isinstance(key, str) and inner not in (None, "", [], {})]
    found = named(keys, {*CHAT_NAMES, *TEXT_NAMES}) or named(keys, {"kwargs", *FALLBACK_TEXT_NAMES})
    if not found and len(keys) == 1 and not re.search("system|instructions", keys[0], re.IGNORECASE):
        found = keys
    if len(found) != 1 or path.count(".") > 8:
        raise source.error(
            f"{excerpt(path)} holds an object. Set text_column to one of {listing(paths_in(value, path))}.", row.place
        )
    inner, path = value[found[0]], f"{path}.{found[0]}"
    if named(found, _REQUEST_NAMES) and _is_chat_as_json(inner):
        inner = _parsed(inner, row, source)
    if isinstance(inner, str):
        others = [key for key in keys if key not in found]
        inner_fields[f"{path}, and not from {listing(others)}" if others else path] += 1
    return _innermost(inner, path, inner_fields, row, source)


def _point_out_json(rows: list[Row], column: str, source: Source) -> None:
    cells = [row.cells.get(column) for row in rows]
    if places := [row.place for row, cell in zip(rows, cells, strict=True) if _is_chat_as_json(cell)]:
        notice(
            f"Warning: {source.name}: {len(places)} text(s) look like chat messages in JSON, and are read as typed, "
            f"system prompt and all; the first is in {places[0]}. If they are a log, call the column messages."
        )
    elif all(isinstance(unpacked(cell), dict) for cell in cells):
        fields = listing(paths_in(unpacked(cells[0]), column))
        notice(f"Warning: {source.name}: every text is JSON, and is read as typed. text_column can name {fields}.")
