"""OpenTelemetry's attributes, as plain columns."""

import re
from typing import Any

from warden.samples.files.columns import lowered
from warden.samples.files.paths import unpacked

SPAN_MESSAGES = "gen_ai.input.messages"
_NUMBERED_MESSAGE = re.compile(r"gen_ai\.prompt\.(\d{1,6})\.(role|content)")
_PART_TYPE = re.compile(r"(input_)?(text|image|image_url|audio)|document|\w*tool_result")


def with_attributes(span: dict[str, Any]) -> dict[str, Any]:
    attributes = unpacked(span.get("attributes"))
    attributes = _pairs(attributes) if isinstance(attributes, list) else attributes
    cells = {name.removeprefix("attributes."): value for name, value in span.items()}
    cells |= lowered(attributes) if isinstance(attributes, dict) else {}
    # Older instrumentations write an attribute for each field of each message.
    numbered: dict[int, dict[str, Any]] = {}
    for name, value in cells.items():
        if value and (found := _NUMBERED_MESSAGE.fullmatch(name)):
            numbered.setdefault(int(found[1]), {"content": ""})[found[2]] = _parts_or_text(value)
    return cells | {
        SPAN_MESSAGES: cells.get(SPAN_MESSAGES)
        or [numbered[at] for at in sorted(numbered)]
        or cells.get("gen_ai.prompt"),
        "operation": cells.get("gen_ai.operation.name") or cells.get("llm.request.type"),
        "session": cells.get("gen_ai.conversation.id") or cells.get("session.id"),
    }


def _parts_or_text(value: Any) -> Any:
    """An attribute holds a list of parts as JSON, but a text may be JSON too."""
    parts = unpacked(value)
    if not isinstance(parts, list) or not all(isinstance(part, dict) and "type" in part for part in parts):
        return value
    return parts if any(_PART_TYPE.fullmatch(str(part["type"])) for part in parts) else value


def _pairs(pairs: list[Any]) -> dict[str, Any]:
    return {str(pair.get("key")): _plain(pair.get("value")) for pair in pairs if isinstance(pair, dict)}


def _plain(value: Any) -> Any:
    """OTLP wraps each value in an object that names its type."""
    match value:
        case {"kvlistValue": {"values": list(pairs)}}:
            return _pairs(pairs)
        case {"arrayValue": {"values": list(items)}}:
            return [_plain(item) for item in items]
        case dict():
            return next(iter(value.values()), None)
    return value
