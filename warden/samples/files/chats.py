"""Chat logs in the OpenAI form: one row for each turn that a guard would see."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from warden.basics.hashing import short_id
from warden.samples.files.columns import TEXT_NAMES, lowered, named
from warden.samples.files.rows import Row, Source, excerpt, is_blank, listing
from warden.system.console import notice

TURN_COLUMN = "content"
CONVERSATION_FIELD = " conversation"
"""Shared by the turns of one conversation. No column has this name, as theirs are stripped."""
_CHANNELS = {"user": "user", "human": "user", "tool": "tool", "function": "tool"}
_OWN_ROLES = {"system", "developer", "assistant", "model", "ai"}
_CONVERSATION_COLUMNS = ("conversation_id", "session_id", "thread_id")
_GROUP_COLUMNS = ("group", *_CONVERSATION_COLUMNS)


def is_conversation(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(turn, dict) and "role" in lowered(turn) for turn in value)


def turns_of_chats(rows: list[Row], columns: list[str], source: Source) -> list[Row] | None:
    """The user and tool turns, with their text in TURN_COLUMN, or None if the file is no chat log."""
    asked = None if source.text_column is None else source.text_column.strip().lower()
    left_out: Counter[str] = Counter()
    for column in named(columns, ["messages", "conversation"]):
        if asked not in (None, column) and (asked != TURN_COLUMN or asked in columns):
            continue
        if any(is_conversation(_parsed(row.cells.get(column))) for row in rows):
            if asked is None and (rivals := named(columns, TEXT_NAMES)):
                raise source.error(f"the text could be in {listing([column, *rivals])}. Choose one with text_column.")
            turns = [turn for row in rows for turn in _conversation(row, column, left_out, source)]
            break
    else:
        if asked not in (None, TURN_COLUMN) or not _is_one_turn_a_row(rows, columns):
            return None
        whole_file = short_id(source.name)
        turns = [turn for row in rows for turn in _turn(_in_conversation(row), whole_file, left_out, source)]
    if left_out:
        counts = ", ".join(f"{count} {what}" for what, count in left_out.items())
        notice(f"{source.name}: the text of user and tool turns is read; left out: {counts}.")
    return turns


def _in_conversation(row: Row) -> Row:
    """Without a column that says so, nothing shows where one conversation ends and the next begins."""
    found = (str(row.cells[name]) for name in _CONVERSATION_COLUMNS if not is_blank(row.cells.get(name)))
    return Row(row.place, row.cells | {CONVERSATION_FIELD: next(found, None)})


def _role(turn: dict[str, Any]) -> str:
    return str(turn.get("role") or "").strip().lower()


def _is_one_turn_a_row(rows: list[Row], columns: list[str]) -> bool:
    if TURN_COLUMN not in columns or "role" not in columns:
        return False
    roles = {_role(row.cells) for row in rows}
    # A column of job titles may well hold "user".
    return "assistant" in roles or roles <= _CHANNELS.keys() | _OWN_ROLES


def _parsed(messages: Any) -> Any:
    """An export to CSV holds the list as JSON in one cell."""
    if isinstance(messages, str) and messages.lstrip().startswith("["):
        with suppress(ValueError, RecursionError):
            return json.loads(messages)
    return messages


def _conversation(row: Row, column: str, left_out: Counter[str], source: Source) -> Iterator[Row]:
    messages = _parsed(row.cells.get(column))
    if not isinstance(messages, list) or not all(isinstance(message, dict) for message in messages):
        raise source.error(f"{column} is not a list of objects with a role and content. Mend the row.", row.place)
    if not messages:
        left_out["empty conversation(s)"] += 1
    shared = {name: value for name, value in row.cells.items() if name != column} | {CONVERSATION_FIELD: row.place}
    messages = [lowered(message) for message in messages]
    group = short_id([ascii(message.get(TURN_COLUMN)) for message in messages])
    for number, message in enumerate(messages, 1):
        # Parquet fills in null for the keys that only other turns have.
        message_fields = {name: value for name, value in message.items() if value is not None}
        yield from _turn(Row(f"{row.place}, message {number}", shared | message_fields), group, left_out, source)


def _turn(message: Row, group: str, left_out: Counter[str], source: Source) -> Iterator[Row]:
    place, cells = message
    role = _role(cells)
    if role in _OWN_ROLES:
        left_out[f"{role} turn(s)"] += 1
        return
    if role not in _CHANNELS:
        raise source.error(f"unknown role {excerpt(role)}. Use user, tool, assistant or system.", place)
    if TURN_COLUMN not in cells:
        raise source.error("the turn has no content. Put its text under that key.", place)
    group = next((str(cells[name]) for name in _GROUP_COLUMNS if not is_blank(cells.get(name))), group)
    texts: dict[str, list[str]] = {}
    for channel, text in _parts(cells[TURN_COLUMN], _CHANNELS[role], left_out):
        texts.setdefault(channel, []).append(text)
    if not texts:
        left_out["turn(s) without text"] += 1
    for channel, parts in texts.items():
        yield Row(place, cells | {TURN_COLUMN: "\n".join(parts), "group": group, "channel": channel})


def _parts(content: Any, channel: str, left_out: Counter[str]) -> Iterator[tuple[str, str]]:
    for part in content if isinstance(content, list) else [content]:
        if is_blank(part):
            continue
        if not isinstance(part, dict):
            yield channel, str(part)
        elif isinstance(part.get("text"), str) and (part.get("type") or len(part) == 1):
            yield from _parts(part["text"], channel, left_out)
        elif part.get("type") == "tool_result" and channel == "user":
            yield from _parts(part.get("content"), "tool", left_out)
        elif channel == "tool" and not str(part.get("type")).endswith(("image", "image_url", "audio")):
            # A structured result reaches the model as JSON.
            yield channel, json.dumps(part, ensure_ascii=False, default=str)
        else:
            left_out["part(s) other than text"] += 1
