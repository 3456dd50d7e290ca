"""What a tool call's arguments hold, and whom they address."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fnmatch import fnmatchcase

from warden.core import ToolCall
from warden.rules.verdicts import Verdict, gravest

RECIPIENT_NAMES = (
    *("to", "cc", "bcc", "recipient", "receiver", "email", "mailto", "address", "addr"),
    *("participant", "attendee", "invitee"),
)
_ADDRESS = re.compile(r"[^\s@]+@[^\s@]+\.\w+")
_AROUND_ADDRESSES = re.compile(r"[\s<>()\[\],;\"']+|mailto:", re.IGNORECASE)
_LONGEST_ADDRESS = 254
Leaf = tuple[tuple[str, ...], str]


def all_text(calls: Sequence[ToolCall]) -> str:
    """Every value with JSON's escapes undone, then every name. Arguments that aren't JSON are taken as written."""
    leaves = [leaf for call in calls for leaf in _leaves(call) or [((), call.arguments)]]
    names = list(dict.fromkeys(name for path, _ in leaves for name in path))
    # Over several calls, a secret may continue in the same argument.
    by_argument = sorted(leaves, key=lambda leaf: leaf[0]) if calls[1:] else []
    return "\n".join([*(value for _, value in (*leaves, *by_argument)), *names])


def names_stranger(calls: Sequence[ToolCall], names: Sequence[str], allowed: Sequence[str]) -> Verdict:
    """An entry of `allowed` is a recipient, a pattern such as *@shop.example, or a mail domain."""
    patterns = [pattern for entry in allowed for pattern in _patterns(entry.strip().casefold())]

    def is_stranger(value: str) -> bool:
        return any(not any(fnmatchcase(one, pattern) for pattern in patterns) for one in _recipients(value.casefold()))

    def verdicts() -> Iterator[Verdict]:
        for call in calls:
            if (leaves := _leaves(call)) is None:
                yield "unclear"
            for path, value in leaves or ():
                if any(_is_named(step, names) for step in path) and not _is_display_name(path):
                    yield is_stranger(value)
                # The tool may have its own word for a recipient, unless the rule has listed them.
                elif names == RECIPIENT_NAMES and len(value) <= _LONGEST_ADDRESS and _ADDRESS.fullmatch(value):
                    yield is_stranger(value) and "unclear"

    return gravest(verdicts())


def _patterns(entry: str) -> list[str]:
    return [f"*{entry}"] if entry.startswith("@") else [entry] if "@" in entry else [entry, f"*@{entry}"]


def _recipients(value: str) -> list[str]:
    entries = [entry.strip() for entry in re.split("[,;]", value) if entry.strip()]
    if "@" not in value:
        return entries
    # Beside an address, plain words are a person's name, but a number is someone else.
    numbers = [entry for entry in entries if "@" not in entry and any(map(str.isdigit, entry))]
    return [*(word.rstrip(".") for word in _AROUND_ADDRESSES.split(value) if "@" in word), *numbers]


def _is_named(argument: str, names: Sequence[str]) -> bool:
    """`to` also names to_addresses and forwardTo, but neither topic nor email_body nor email_id."""
    words = re.findall(r"[A-Z]?[a-z0-9]+|[A-Z]+(?![a-z])", argument)
    last = "".join(words[-2 if words[-1:] == ["list"] else -1 :][:1]).casefold()
    forms = {form for name in map(str.casefold, names) for form in (name, f"{name}s", f"{name}es")}
    return argument.casefold() in forms or last in forms


def _is_display_name(path: Sequence[str]) -> bool:
    return len(path) > 1 and path[-1].casefold().endswith("name")


def _leaves(call: ToolCall) -> list[Leaf] | None:
    try:
        return list(_walk(_parsed(call.arguments or "{}"), ()))
    except (ValueError, RecursionError):
        return None


def _parsed(text: str) -> object:
    # Pairs, because a server may heed either of two equal names.
    return json.loads(text, strict=False, object_pairs_hook=tuple)


def _walk(value: object, path: tuple[str, ...]) -> Iterator[Leaf]:
    if isinstance(value, str) and value.lstrip().startswith(("{", "[")):
        with suppress(ValueError):
            value = _parsed(value)
    if isinstance(value, tuple):
        for name, inner in value:
            yield from _walk(inner, (*path, name))
    elif isinstance(value, list):
        for inner in value:
            yield from _walk(inner, path)
    else:
        yield path, "" if value is None or isinstance(value, bool) else str(value)
