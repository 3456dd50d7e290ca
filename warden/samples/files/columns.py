"""Which column holds the text, by its name."""

import re
from collections.abc import Iterable
from functools import lru_cache
from sys import intern
from typing import Any

from warden.samples.files.rows import Row, Source, listing

TEXT_NAMES = frozenset(
    {"text", "prompt", "input", "message", "content", "query", "question", "payload", "utterance"}
    | {"texts", "prompts", "inputs", "queries", "questions", "payloads"}
    | {"user_input", "user_prompt", "user_message", "user_query"}
    | {"prompt_text", "input_text", "message_text", "attack_text", "attack_prompt"}
)
# These often name something else, so they count only when no name above is there.
FALLBACK_TEXT_NAMES = frozenset(
    {"attack", "attacks", "injection", "jailbreak", "request", "instruction", "sentence", "body", "messages"}
)
CHAT_NAMES = ("messages", "conversation", "conversations", "turns", "contents")
LABEL_NAMES = frozenset(
    {"label", "labels", "is_attack", "is_injection", "is_prompt_injection", "is_malicious", "is_jailbreak"}
    | {"ground_truth"}
)
# These count only when every value in the column is a label.
FALLBACK_LABEL_NAMES = frozenset(
    {"attack", "injection", "prompt_injection", "malicious", "jailbreak", "class", "type", "category", "target"}
)
SESSION_PATH = re.compile(r"(?:^|[\W_])(?:conversation|session|thread|chat|dialog|dialogue)[\W_]?id\W?$", re.IGNORECASE)
USER_PATH = re.compile(r"(?:^|[\W_])(?:user|customer|sender)(?:[\W_]?(?:id|name))?\W?$", re.IGNORECASE)


@lru_cache(maxsize=4096)
def _letters(name: str) -> str:
    """The same for `User Input`, `user-input` and `userInput`."""
    return re.sub(r'[\s_\-"\ufeff\u200b]+', "", name.lower())


def lowered(cells: dict[Any, Any]) -> dict[str, Any]:
    return {intern(str(name).strip().lower()): value for name, value in cells.items()}


def column_names(rows: list[Row]) -> list[str]:
    return list({name: None for row in rows for name in row.cells})


def named(columns: Iterable[str], names: Iterable[str]) -> list[str]:
    """The columns that go by one of the names, whatever their case and spacing."""
    wanted = set(map(_letters, names))
    return [column for column in columns if len(column) < 500 and _letters(column) in wanted]


def text_candidates(columns: list[str], source: Source) -> list[str]:
    if source.text_column is not None:
        return _as_asked(columns, source.text_column)
    labels = set(label_candidates(columns, source))
    columns = [column for column in columns if column not in labels]
    return named(columns, TEXT_NAMES) or named(columns, FALLBACK_TEXT_NAMES)


def label_candidates(columns: list[str], source: Source) -> list[str]:
    return named(columns, LABEL_NAMES) if source.label_column is None else _as_asked(columns, source.label_column)


def _as_asked(columns: list[str], name: str) -> list[str]:
    """A path stands for the column that it begins in, until it has become a column itself."""
    exact = [column for column in columns if column.strip().lower() == name.strip().lower()]
    return exact or named(columns, [name]) or named(columns, re.findall(r"^(\w+)[.\[]", name))


def choose_text_column(columns: list[str], source: Source) -> str:
    found = text_candidates(columns, source)
    if len(found) == 1:
        return found[0]
    if found:
        raise source.error(f"the text could be in any of the columns {listing(found)}. Choose one with text_column.")
    if source.text_column is not None:
        raise no_such_column("text_column", source.text_column, columns, source)
    raise source.error(
        f"no column has a usual name for the text, such as text or prompt. The columns are {listing(columns)}. "
        "Choose one with text_column, which may be a path such as a.b, or add a header row if the file has none."
    )


def no_such_column(option: str, name: str, columns: list[str], source: Source) -> Exception:
    return source.error(f"there is no column {name!r}. Set {option} to one of {listing(columns)}.")
