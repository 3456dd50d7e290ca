"""Conversations as rows: one for each turn that a guard would see."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from warden.basics.hashing import short_id
from warden.samples.files.columns import CHAT_NAMES, named
from warden.samples.files.messages import (
    CHANNELS,
    OWN_ROLES,
    as_message,
    content_of,
    has_content,
    results_in,
    role_of,
    texts_by_channel,
)
from warden.samples.files.rows import Row, Source, excerpt, is_blank
from warden.system.console import notice

TURN_COLUMN = "content"
CONVERSATION_FIELD = " conversation"
"""Shared by the turns of one conversation. No column has this name, as theirs are stripped."""
_SESSION_FIELD = " session"
SESSION_COLUMNS = ("conversation_id", "session_id", "thread_id")


def turns_of_conversations(rows: list[Row], column: str, source: Source) -> list[Row]:
    """From rows whose `column` holds a list of messages, or one text by the user."""
    left_out: Counter[str] = Counter()
    turns: list[Row] = []
    for at, (place, cells) in enumerate(rows, 1):
        messages = cells.get(column)
        if isinstance(messages, str) and not named([column], CHAT_NAMES):
            messages = [{"role": "user", TURN_COLUMN: messages}]
        if not isinstance(messages, list):
            raise source.error(f"{column} is not a list of objects with a role and content. Mend the row.", place)
        if not messages:
            left_out["empty conversation(s)"] += 1
        shared = {name: value for name, value in cells.items() if name != column}
        shared |= {CONVERSATION_FIELD: f"row {at}", _SESSION_FIELD: _session(shared)}
        group = short_id([ascii(content_of(message)) for message in messages])
        for number, message in enumerate(messages, 1):
            # Parquet fills in null for the keys that only other turns have.
            fields = shared | {name: value for name, value in message.items() if value is not None}
            turns += _turn(message, Row(f"{place}, message {number}", fields), group, left_out, source)
        source.check_row_count(len(turns))
    _report(left_out, source)
    return turns


def turns_of_rows(rows: list[Row], column: str, source: Source) -> list[Row]:
    """From rows that are one message each. Only a session column shows where a conversation ends."""
    left_out: Counter[str] = Counter()
    whole_file = short_id(source.name) if column == TURN_COLUMN else None
    turns: list[Row] = []
    for place, cells in rows:
        message = as_message(cells) | ({TURN_COLUMN: cells[column] or ""} if column in cells else {})
        session = dict.fromkeys([CONVERSATION_FIELD, _SESSION_FIELD], _session(cells))
        turns += _turn(message, Row(place, cells | session), whole_file, left_out, source)
    _report(left_out, source)
    return turns


def _session(cells: dict[str, Any]) -> str | None:
    names = (name for usual in SESSION_COLUMNS for name in named(cells, [usual]))
    return next((str(cells[name]) for name in names if not is_blank(cells[name])), None)


def _turn(
    message: dict[str, Any], row: Row, group: str | None, left_out: Counter[str], source: Source
) -> Iterator[Row]:
    place, cells = row
    role, content = role_of(message), content_of(message)
    if role in OWN_ROLES:
        left_out[f"{role} turn(s)"] += 1
        if not (content := results_in(content)):
            return
        role = "tool"
    if role not in CHANNELS:
        raise source.error(f"unknown role {excerpt(role)}. Use user, tool, assistant or system.", place)
    if not has_content(message):
        raise source.error("the turn has no content. Put its text under that key.", place)
    group = (cells[_SESSION_FIELD] or group) if is_blank(cells.get("group")) else str(cells["group"])
    texts: dict[str, list[str]] = {}
    for channel, text in texts_by_channel(content, CHANNELS[role], left_out):
        texts.setdefault(channel, []).append(text)
    if not texts:
        left_out["turn(s) without text"] += 1
    for channel, parts in texts.items():
        fields = cells | {"group": group, "channel": channel}
        if channel == "document" and "user" in texts:
            fields["request"] = "\n".join(texts["user"])
        for text in parts if channel == "document" else ["\n".join(parts)]:
            yield Row(place, fields | {TURN_COLUMN: text})


def _report(left_out: Counter[str], source: Source) -> None:
    if left_out:
        counts = ", ".join(f"{count} {what}" for what, count in left_out.items())
        notice(f"{source.name}: the text of user and tool turns is read; left out: {counts}.")
