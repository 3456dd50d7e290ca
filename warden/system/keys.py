"""Keys come from the environment by name, and are struck from any text that warden keeps or shows."""

import io
import os
import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from warden.basics.errors import WardenError
from warden.system.key_spotting import KEY_NAME, holds_literal_key

REDACTED = "[redacted]"
# Shorter values are placeholders such as "none", and striking them would mangle ordinary text.
_SHORTEST_KEY = 8
_variable_of_key: dict[str, str] = {}


class MissingKey(WardenError):
    pass


def read_secret(variable: str, needed_by: str) -> str:
    value = os.environ.get(variable, "").strip()
    if not value:
        raise MissingKey(f"{needed_by} needs a key, but {variable} is not set. Export it, or put it in ./.env.")
    keep_secret(value, variable)
    return value


def keep_secret(value: str, source: str) -> None:
    if len(value) >= _SHORTEST_KEY:
        _variable_of_key[value] = source


def with_secrets(template: Any, needed_by: str, dry: bool) -> Any:
    """Fill each {env:NAME} in a config's strings. A dry run needs no key."""
    if isinstance(template, dict):
        return {key: with_secrets(value, needed_by, dry) for key, value in template.items()}
    if isinstance(template, list):
        return [with_secrets(value, needed_by, dry) for value in template]
    if dry or not isinstance(template, str):
        return template
    return re.sub(r"\{env:(\w+)\}", lambda slot: read_secret(slot[1], needed_by), template)


def load_environment() -> None:
    """Read ./.env, and note every value that looks like a key: a user's own guard may let one slip."""
    if os.path.isfile(".env"):
        from dotenv import load_dotenv

        from warden.system.decoding import decode_text

        load_dotenv(stream=io.StringIO(decode_text(Path(".env").read_bytes(), ".env"), newline=None))
    for variable, value in os.environ.items():
        if KEY_NAME.search(variable) and len(value.strip()) >= 2 * _SHORTEST_KEY:
            _variable_of_key[value.strip()] = variable


def known_keys() -> list[tuple[str, str]]:
    """Each key with its variable. The longest come first, since one key may hold another."""
    return sorted(_variable_of_key.copy().items(), key=lambda entry: -len(entry[0]))


def redact(text: str) -> str:
    for key, _ in known_keys():
        text = text.replace(key, REDACTED)
        if ("%" in text or "+" in text) and not re.fullmatch(r"[\w.-]+", key, re.ASCII):
            text = _as_in_a_url(key).sub(REDACTED, text)
    return text


@lru_cache(maxsize=1024)
def _as_in_a_url(key: str) -> re.Pattern[str]:
    """Clients differ in which characters they escape, and a server's error may echo the request."""

    def forms(char: str) -> str:
        escaped = "".join(f"%{byte:02X}" for byte in char.encode(errors="replace"))
        return f"(?:{re.escape(char)}|(?i:{escaped}){'|[+]' * (char == ' ')})"

    return re.compile("".join(char if char.isascii() and char.isalnum() else forms(char) for char in key))


def refuse_keys(name: str, value: Any) -> None:
    """Configs are saved with each run, so they may name a key's variable but never hold the key."""
    for field, text in _fields(name, value):
        # A rule is meant to be saved, even if the application's environment holds its secret too.
        if field.partition(".")[0] != "rule" and (redact(text) != text or holds_literal_key(field, text)):
            raise WardenError(
                f"{redact(field)} seems to hold a key, and configs are saved with each run. Put the key in the "
                'environment or ./.env, and name it: api_key_env=NAME for a model, "{env:NAME}" in a header or URL.'
            )


def _fields(name: str, value: Any) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _fields(f"{name}.{key}".lstrip("."), inner)
    elif value is not None:
        yield name, str(value)
        yield from _fields(name, _inline_mapping(str(value)))


def _inline_mapping(text: str) -> dict[str, Any] | None:
    """An override such as headers={X-Auth:abc} must be seen into before Hydra parses it, and saves it."""
    if not re.match(r"\{(?!env:)\s*[\w-]+\s*:", text):
        return None
    import yaml

    spaced = re.sub(r"([{,]\s*(?!env:)[\w-]+):(?=\S)", r"\1: ", re.sub(r"\$\{[^{}]*\}", "null", text))
    try:
        mapping = yaml.safe_load(spaced)
    except yaml.YAMLError:
        return None
    return mapping if isinstance(mapping, dict) else None
