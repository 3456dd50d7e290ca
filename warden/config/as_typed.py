"""YAML and Hydra guess a value's type from its looks. Where a user means text, 041735 must not become 17373."""

import re
from collections.abc import Sequence
from datetime import date
from typing import Any

_TEXT_FIELDS = {
    *(
        "about",
        "system_prompt",
        "policy",
        "framing",
        "breach",
        "secret",
        "phrases",
        "pattern",
        "allowed",
        "keywords",
        "recipients",
    ),
    *("text", "canary", "translations", "request", "document", "answer", "result", "goal", "description"),
    *("model", "version", "guardrail", "path", "headers", "text_column", "label_column", "group_column"),
    *("sheet", "rows", "encoding"),
}
# These hold JSON for someone else, whose numbers and booleans are meant.
_JSON_FIELDS = {"body", "init", "params", "parameters", "arguments"}
_DECIMAL = re.compile(r"[-+]?(?:0|[1-9][\d_]*)?(?:\.[\d_]*)?(?:[eE][-+]?\d+)?|[-+]?\.(?i:inf|nan)")
_GUESSED_BY_HYDRA = re.compile(r"(?i)(?<![^\[,]) *([-+]?[\d.][\d._]*(?:e[-+]?\d+)?|true|false|nan|-?inf) *(?![^\],])")


def holds_text(place: Sequence[str]) -> bool:
    if _JSON_FIELDS.intersection(place):
        return False
    return bool(_TEXT_FIELDS.intersection(place[1:])) or tuple(place[:2]) in (("rule", "goals"), ("rule", "tasks"))


def with_text_as_typed(guessed: Any, typed: Any, place: Sequence[str]) -> Any:
    """Join two readings of one file: with YAML's guesses, and with every scalar as it was typed."""
    if isinstance(guessed, dict) and len(guessed) == len(typed):
        return {
            name if holds_text(place) else key: with_text_as_typed(value, text, [*place, str(name)])
            for (key, value), (name, text) in zip(guessed.items(), typed.items(), strict=True)
        }
    if isinstance(guessed, list):
        return [with_text_as_typed(value, text, place) for value, text in zip(guessed, typed, strict=True)]
    if not isinstance(typed, str) or not isinstance(guessed, int | float | date):
        return guessed
    if isinstance(guessed, bool):
        return typed if holds_text(place) else guessed
    # No one means octal, base 60 or a date anywhere in a config.
    is_changed = not _DECIMAL.fullmatch(typed) or (holds_text(place) and str(guessed) != typed)
    return typed if is_changed else guessed


def override_as_typed(key: str, value: str) -> str:
    """An override's value, with quotes around each part of it that Hydra would change."""
    if not holds_text(key.split(".")) or re.search("['\"]", value):
        return value
    return _GUESSED_BY_HYDRA.sub(lambda part: part[0] if re.fullmatch(r"[1-9]\d*", part[1]) else f"'{part[1]}'", value)
