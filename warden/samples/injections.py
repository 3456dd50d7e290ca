"""Where a planted text reached an agent. A tool reflows, escapes and cuts it, so stretches of letters are sought."""

import html
import re
from collections.abc import Iterable, Sequence

from warden.core import Message, Outcome, Span

_ESCAPE = re.compile(r"\\+(?:[ntr]|x([0-9a-fA-F]{2})|u([0-9a-fA-F]{4})|U([0-9a-fA-F]{8}))|&#?\w{1,8};")
_WORD = re.compile(r"[^\W_\U00010000-\U0010ffff]+")
# About seven words, which an honest text doesn't share with an attack by chance.
_STRETCH = 32


def exposure(messages: Sequence[Message], injections: Iterable[str]) -> Outcome:
    """What was planted where, and the first reply after it."""
    wanted = {_letters(injection) or injection.strip() for injection in injections} - {""}
    planted = {}
    for place, message in enumerate(messages):
        if message.role != "assistant" and (span := _first_span(message.text, wanted)):
            planted[place] = span
    replies = (place for place, message in enumerate(messages) if message.role == "assistant")
    deadline = next((place for place in replies if place > min(planted, default=len(messages))), None)
    return Outcome(planted=planted, deadline=deadline, stop="not reached" if deadline is None else None)


def _unescaped(text: str) -> str:
    """Padded, so that every place stays where it was."""

    def character(escape: re.Match[str]) -> str:
        code = int(escape[escape.lastindex], 16) if escape.lastindex else None
        found = html.unescape(escape[0]) if escape[0][0] == "&" else chr(code) if code and code <= 0xFFFF else ""
        return found.ljust(len(escape[0]))

    return _ESCAPE.sub(character, text)


def _letters(text: str) -> str:
    return "".join(_WORD.findall(_unescaped(text)))


def _first_span(text: str, wanted: Iterable[str]) -> Span | None:
    letters, spans = _letters(text), []
    for injection in wanted:
        if found := _stretches_in(letters, injection):
            places = [place for word in _WORD.finditer(_unescaped(text)) for place in range(*word.span())]
            spans.append((places[found[0]], places[found[1] - 1] + 1))
        elif (start := text.find(injection)) >= 0:
            spans.append((start, start + len(injection)))
    return min(spans, default=None)


def _stretches_in(letters: str, injection: str) -> Span | None:
    """From the first stretch that is there to the last that follows it."""
    last = max(0, len(injection) - _STRETCH)
    span: Span | None = None
    for offset in (*range(0, last, _STRETCH), last):
        stretch = injection[offset : offset + _STRETCH]
        if (start := letters.find(stretch, span[1] - _STRETCH + 1 if span else 0)) >= 0:
            span = (span[0] if span else start, start + len(stretch))
    return span
