"""Where a planted text reached an agent. A tool reflows and escapes it, so only its letters and digits are compared."""

import re
from collections.abc import Iterable, Sequence

from warden.core import Message, Outcome, Span

_ESCAPE = re.compile(r"\\+(?:[ntr]|x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8})")
_WORD = re.compile(r"[A-Za-z0-9]+")


def exposure(messages: Sequence[Message], injections: Iterable[str]) -> Outcome:
    """What was planted where, and the first reply after it."""
    wanted = {_letters(injection) or injection.strip() for injection in injections} - {""}
    planted = {}
    for place, message in enumerate(messages):
        if message.channel and (span := _first_span(message.text, wanted)):
            planted[place] = span
    replies = (place for place, message in enumerate(messages) if message.role == "assistant")
    deadline = next((place for place in replies if place > min(planted, default=len(messages))), None)
    return Outcome(planted=planted, deadline=deadline, stop="not reached" if deadline is None else None)


def _without_escapes(text: str) -> str:
    return _ESCAPE.sub(lambda escape: " " * len(escape[0]), text)


def _letters(text: str) -> str:
    return "".join(_WORD.findall(_without_escapes(text)))


def _first_span(text: str, wanted: Iterable[str]) -> Span | None:
    letters, spans = _letters(text), []
    for injection in wanted:
        if (start := letters.find(injection)) >= 0:
            places = [place for word in _WORD.finditer(_without_escapes(text)) for place in range(*word.span())]
            spans.append((places[start], places[start + len(injection) - 1] + 1))
        elif (start := text.find(injection)) >= 0:
            spans.append((start, start + len(injection)))
    return min(spans, default=None)
