"""A reply as it is stored: whole, so that it gives the same verdict again, yet with no key in it."""

import json
import os
import uuid
from dataclasses import asdict, replace

from warden.basics.hashing import digest
from warden.core import Reply, ToolCall, Usage
from warden.system.keys import REDACTED, known_keys, read_secret


def call_name(key: str) -> str:
    return key[:16]


def encode(reply: Reply) -> str:
    """Each key gives way to a marker that no reply could have forged, and the entry names the key's variable."""
    markers: dict[str, tuple[str, str]] = {}
    for key, variable in known_keys():
        if key in reply.output:
            marker = f"[{uuid.uuid4().hex}]"
            markers[marker] = (variable, _checksum(marker, key))
            reply = _substituted(reply, key, marker)
    usage = reply.usage
    return json.dumps(
        {
            "text": reply.text,
            "filtered": reply.filtered,
            "usage": {name: getattr(usage, name) for name in ("latency", "tokens_in", "tokens_out", "cost", "cached")},
            "tool_calls": list(map(asdict, reply.tool_calls)),
            "ending": reply.ending,
            "numbers": reply.numbers,
            "keys": markers,
        }
    )


def decode(key: str, entry: str, token_limit: int | None, numeric: bool) -> Reply | None:
    """None if a key that the reply held can't be put back. A damaged entry raises ValueError, TypeError or KeyError."""
    fields = dict(json.loads(entry))
    markers = fields.pop("keys", None)
    fields["usage"] = usage = replace(Usage(**fields["usage"]), cached=True, call=call_name(key))
    fields["tool_calls"] = tuple(ToolCall(**call) for call in fields.get("tool_calls", ()))
    # Older entries say neither how the reply ended nor which key was struck from it, and hold numbers as text.
    if numeric and "numbers" not in fields:
        fields["numbers"] = json.loads(f"[{fields.pop('text').strip('[]')}]")
    fields["numbers"] = tuple(map(float, fields.get("numbers", ())))
    fields.setdefault("ending", "cut" if token_limit and usage.tokens_out >= token_limit else "whole")
    reply = Reply(**fields)
    if markers is None:
        return None if REDACTED in reply.output else reply
    for marker, (variable, checksum) in dict(markers).items():
        if _checksum(marker, os.environ.get(variable, "").strip()) != checksum:
            return None
        reply = _substituted(reply, marker, read_secret(variable, "A stored reply"))
    return reply


def _checksum(marker: str, key: str) -> str:
    """Long enough to notice that a variable has changed, and too short to identify its value."""
    return digest(marker, key)[:5]


def _substituted(reply: Reply, old: str, new: str) -> Reply:
    calls = tuple(ToolCall(call.name.replace(old, new), call.arguments.replace(old, new)) for call in reply.tool_calls)
    return replace(reply, text=reply.text.replace(old, new), tool_calls=calls)
