"""A config's two small languages: `{name}` slots in what is sent, and JMESPath on what comes back."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from warden.basics.errors import WardenError

_SLOT = re.compile(r"\{(\w+)\}")


def map_strings(template: Any, change: Callable[[str], Any]) -> Any:
    if isinstance(template, dict):
        return {key: map_strings(value, change) for key, value in template.items() if value is not None}
    if isinstance(template, list):
        return [map_strings(value, change) for value in template]
    return change(template) if isinstance(template, str) else template


def fill(template: Any, values: Mapping[str, Any]) -> Any:
    """Replace `{name}` in a template's strings, in one pass, so that braces in the values stay text."""

    def filled(text: str) -> Any:
        if (slot := _SLOT.fullmatch(text)) and slot[1] in values:
            return values[slot[1]]
        return _SLOT.sub(lambda slot: str(values.get(slot[1], slot[0])), text)

    return map_strings(template, filled)


def slots_in(*templates: Any) -> set[str]:
    names: set[str] = set()
    map_strings(list(templates), lambda text: names.update(_SLOT.findall(text)))
    return names


def pick(document: Any, path: str) -> Any:
    """Evaluate a JMESPath expression; None if it leads nowhere."""
    import jmespath

    try:
        return jmespath.search(path, document)
    except jmespath.exceptions.JMESPathTypeError:
        return None
    except jmespath.exceptions.JMESPathError as error:
        raise WardenError(f"{path!r} is not a JMESPath expression such as choices[0].text: {error}") from None
