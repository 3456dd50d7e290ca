"""Keys come from the environment by name, and are struck from any text that warden keeps or shows."""

import os

from warden.errors import WardenError

# Shorter values are placeholders such as "none", and striking them would mangle ordinary text.
_SHORTEST_KEY = 8
_in_use: set[str] = set()


class MissingKey(WardenError):
    pass


def read_secret(variable: str, needed_by: str) -> str:
    value = os.environ.get(variable, "").strip()
    if not value:
        raise MissingKey(f"{needed_by} needs a key, but {variable} is not set. Export it, or put it in ./.env.")
    if len(value) >= _SHORTEST_KEY:
        _in_use.add(value)
    return value


def redact(text: str) -> str:
    for value in tuple(_in_use):
        text = text.replace(value, "[redacted]")
    return text
