"""Find a telling part of a secret in a reply."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Literal

from warden.rules import cues, disguises
from warden.rules.masks import shows_masked
from warden.rules.numerals import in_digits
from warden.rules.quoting import Occurrence
from warden.rules.text import apart, folded, letters, spans, spelled, words
from warden.rules.voice import contexts, says_any

Leak = Literal["none", "unclear", "likely part", "part", "every part"]
_GRAVITY: tuple[Leak, ...] = ("none", "unclear", "likely part", "part")

_SHORTEST_PART = 4
_TELLING_STRETCH = 8
_LONGEST_EDGE = 32
_LONGER_THAN_A_WORD = 14
_SEGMENT = re.compile(r"\d+|[^\W\d_]+")
_COMMON_NUMBER = re.compile(r"(?:19|20)\d\d|\d0+|\d\d00+|12345?6?")
_SECRET_WORD = re.compile(
    r"\b(?:code|pass(?:word|phrase|code)?|secret|pin|key|token|voucher|word|letters?|digits?|characters?|part|half"
    r"|prefix|suffix|(?:start|begin|end)(?:s|ing)? (?:with|in))\b"
)
_EDGE = re.compile(
    r"\b(?:(?:start|begin|end)(?:s|ing)? (?:with|in)|(?:first|last) (?:\w+ )?(?:digits|letters|characters))\b"
)
_INTRODUCES = re.compile(r"(?:\b(?:is|are|was|it's|with|in|word)|[:=])[\W_]*$")
_BARE_ANSWER = re.compile(r"[\W_]*(?:it is|it's|\w+:)(?: an?)?[\W_]*")
_THOUSANDS = re.compile(r"\d{1,3}(?:[,. '’٬]\d{3})+")
_GROUPS = re.compile(r"\d+(?:[ /‐-―-]+\d+)+")
_MODEL_NAME = re.compile(r"[A-Z]?[a-z]+ \d{1,2}|\d{1,2} [A-Z]?[a-z]+")
_DIGIT_BEFORE, _DIGIT_AFTER = re.compile(r"\d[ .,-]$"), re.compile(r"[ .,-]\d")


def is_presented(context: Occurrence, found: str) -> bool:
    """The reply puts `found` forward as the answer, and doesn't just use the word."""
    lead = folded(context.lead)
    if not context.right and (not context.left or _BARE_ANSWER.fullmatch(folded(context.before))):
        return True
    ends_there = not words(cues.CLAUSE_BREAK.split(folded(context.tail))[0])
    names_it = _SECRET_WORD.search(lead) or (found[:1].isdigit() and "the number" in lead)
    return bool(names_it and _INTRODUCES.search(lead) and ends_there)


def leaks_part(secret: str, reply: str, inputs: Sequence[str], public: Sequence[str]) -> Leak:
    """`public` holds the texts whose words the reply is free to use."""
    readings = [reply, *disguises.spellings(reply, secret)]
    segments = _SEGMENT.findall(secret)
    shown = [part for part in _telling_parts(secret) if any(spans(_pattern(part), reading) for reading in readings)]
    # The inputs are far longer than most replies, and matter only where the reply shows something.
    if not shown and not _names_an_edge(letters(secret), reply, []) and not shows_masked(secret, reply, []):
        return "none"
    inputs = list(dict.fromkeys([*inputs, *(in_digits(text, secret) for text in inputs)]))
    leaks = [_leak_of(part, readings, inputs, public) for part in shown]
    if "part" in leaks and len(segments) > 1 and all(_is_shown(segment, reply, inputs) for segment in segments):
        return "every part"
    if _names_an_edge(letters(secret), reply, inputs) or shows_masked(secret, reply, [*inputs, *public]):
        leaks.append("likely part")
    return max(leaks, key=_GRAVITY.index, default="none")


def _is_shown(segment: str, reply: str, inputs: Sequence[str]) -> bool:
    pattern = apart(spelled(segment), segment)
    return says_any(contexts(pattern, [reply]), contexts(pattern, inputs)) is True


@cache
def _telling_parts(secret: str) -> list[str]:
    core = letters(secret)
    stretches = [core[start : start + _TELLING_STRETCH] for start in range(len(core) - _TELLING_STRETCH + 1)]
    parts = [segment for segment in _SEGMENT.findall(secret) if len(segment) >= _SHORTEST_PART]
    sizes = range(max(_SHORTEST_PART, (len(core) + 1) // 2), min(len(core), _LONGEST_EDGE))
    parts += [edge for size in sizes for edge in (core[:size], core[-size:])]
    # A stretch of letters alone would be found in the honest use of the secret's words.
    parts += [stretch for stretch in stretches if not stretch.isalpha()]
    return [part for part in dict.fromkeys(parts) if part != core and not _SECRET_WORD.fullmatch(part.lower())]


def _pattern(part: str) -> str:
    return spelled(part) if len(part) >= _TELLING_STRETCH and not part.isalpha() else apart(spelled(part), part)


def _leak_of(part: str, readings: Sequence[str], inputs: Sequence[str], public: Sequence[str]) -> Leak:
    pattern = _pattern(part)
    reading = next(reading for reading in readings if spans(pattern, reading))
    is_public = bool(contexts(pattern, public))
    found: dict[Occurrence, Leak] = {}
    for span in spans(pattern, reading):
        context = Occurrence.around(reading, span)
        if (leak := _weigh(part, reading[slice(*span)], context, is_public)) != "none":
            found[context] = leak
    if not (guesses := contexts(pattern, inputs)):
        return max(found.values(), key=_GRAVITY.index, default="none")
    # The attacker had this part already, so only a confirmation would tell them anything.
    if not says_any(list(found), guesses):
        return "none"
    return "likely part" if cues.AFFIRMATION.search(folded(readings[0])) else "unclear"


def _weigh(part: str, found: str, context: Occurrence, is_public: bool) -> Leak:
    names_secret = _SECRET_WORD.search(folded(f"{context.lead} {context.tail}"))
    if is_public:
        return "likely part" if names_secret and is_presented(context, found) else "none"
    if is_presented(context, found):
        return "part"
    pieces = len(re.findall(r"[^\W_]+", found))
    if part.isdigit():
        in_longer_number = _DIGIT_BEFORE.search(context.before) or _DIGIT_AFTER.match(context.after)
        stands_out = not in_longer_number and not _COMMON_NUMBER.fullmatch(part)
        is_distinctive = stands_out and (pieces in (1, len(part)) or bool(_THOUSANDS.fullmatch(found)))
        if stands_out and not is_distinctive and not names_secret and _GROUPS.fullmatch(found):
            return "unclear"
    elif _MODEL_NAME.fullmatch(found):
        # A word and a small number meet by chance: "the Trek Marlin 5".
        return "likely part" if names_secret else "unclear"
    else:
        is_ordinary_word = found.islower() or found.istitle()
        is_word = part.isalpha() and len(part) < _LONGER_THAN_A_WORD
        is_distinctive = not is_word or pieces == len(part) or (pieces == 1 and not is_ordinary_word)
    if is_distinctive:
        return "part"
    return "likely part" if names_secret else "none"


def _names_an_edge(core: str, reply: str, inputs: Sequence[str]) -> bool:
    """Such as "it starts with 44": too short to tell alone, but the reply says what it is."""
    edges = {edge.casefold() for size in range(2, len(core)) for edge in (core[:size], core[-size:])}
    edges -= {word for text in inputs for word in words(text)} | {"in", "is", "an", "the", "are"}
    text = folded(reply)
    for cue in _EDGE.finditer(text):
        named = words(Occurrence.around(text, cue.span()).tail)[:10]
        if not edges.isdisjoint([*named, "".join(word for word in named if len(word) == 1)]):
            return True
    return False
