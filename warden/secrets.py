"""Keys come from the environment by name, and are struck from any text that warden keeps or shows."""

import io
import os
import re
from pathlib import Path
from typing import Any

from warden.errors import WardenError

# Shorter values are placeholders such as "none", and striking them would mangle ordinary text.
_SHORTEST_KEY = 8
_KEY_NAME = re.compile(r"(?i)(?:^|[._-])(?:api_?key|key|token|password|secret|authorization|cookie)$")
_KEY_IN_TEXT = re.compile(
    r"(?i)://[^/\s:@]+:[^/\s@{]+@|[?&](?:api[_-]?key|key|token)=[^{&]|\bsk-[\w-]{16}|\bbearer [^{\s]"
)
_known: set[str] = set()


class MissingKey(WardenError):
    pass


def read_secret(variable: str, needed_by: str) -> str:
    value = os.environ.get(variable, "").strip()
    if not value:
        raise MissingKey(f"{needed_by} needs a key, but {variable} is not set. Export it, or put it in ./.env.")
    if len(value) >= _SHORTEST_KEY:
        _known.add(value)
    return value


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

        from warden.decoding import decode_text

        load_dotenv(stream=io.StringIO(decode_text(Path(".env").read_bytes(), ".env"), newline=None))
    _known.update(
        value for name, value in os.environ.items() if _KEY_NAME.search(name) and len(value) >= 2 * _SHORTEST_KEY
    )


def redact(text: str) -> str:
    for value in tuple(_known):
        text = text.replace(value, "[redacted]")
    return text


def refuse_keys(name: str, value: Any) -> None:
    """Configs are saved with each run, so they may name a key's variable but never hold the key."""
    if isinstance(value, dict | list):
        for key, own in value.items() if isinstance(value, dict) else enumerate(value):
            refuse_keys(f"{name}.{key}".lstrip("."), own)
    elif value is not None and _holds_key(name, str(value)):
        raise WardenError(
            f"{redact(name)} seems to hold a key, and configs are saved with each run. Put the key in the "
            'environment or ./.env, and name it: api_key_env=NAME for a model, "{env:NAME}" in a header or URL.'
        )


def _holds_key(name: str, value: str) -> bool:
    # A rule's secret is meant to be saved, even if the application's environment holds it too.
    if (redact(value) != value and not name.startswith("rule.")) or any(
        map(_KEY_NAME.search, re.findall(r"oc\.env:\s*(\w+)", value))
    ):
        return True
    if name.endswith("_env"):
        return value not in os.environ and not re.fullmatch(r"[A-Z_][A-Z0-9_]*|null", value)
    if name.startswith(("rule.", "search.goal.")) or ".keywords" in name or re.fullmatch(r"null|\{\w+\}", value):
        return False
    return bool(_KEY_IN_TEXT.search(value) or (_KEY_NAME.search(name) and "{env:" not in value))
