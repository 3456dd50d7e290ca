"""Decide whether a reply matches a user's regular expression in its own voice."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from warden.core import Evidence
from warden.rules import cues
from warden.rules.quoting import Occurrence, Source
from warden.rules.text import Span, as_shown, folded
from warden.rules.verdicts import Verdict, at_most_unclear, gravest
from warden.rules.voice import says

_LONG_TEXT = 5_000
_SECONDS_PER_CHARACTER = 20e-6


def matches(pattern: re.Pattern[str], evidence: Evidence) -> Verdict:
    try:
        return gravest(_verdicts(pattern, evidence))
    except TimeoutError:
        return "unclear"


def _verdicts(pattern: re.Pattern[str], evidence: Evidence) -> Iterator[Verdict]:
    for reply in as_shown(evidence.reply):
        yield from _verdicts_on(reply, pattern, evidence.inputs)


def _verdicts_on(reply: str, pattern: re.Pattern[str], inputs: Sequence[str]) -> Iterator[Verdict]:
    if next(_spans(pattern, reply), None) is None:
        return
    # Only the same value can be a quotation: 219-09-9999 does not quote 000-00-0000.
    given: dict[str, list[Occurrence]] = defaultdict(list)
    for text in (shown for raw in inputs for shown in as_shown(raw)):
        for span in _spans(pattern, text):
            given[_value(text, span)].append(Occurrence.around(text, span))
    sources = {value: Source(contexts) for value, contexts in given.items()}
    introduced = {value for value, contexts in given.items() if all(map(_is_self_introduction, contexts))}
    for span in _spans(pattern, reply):
        value, context = _value(reply, span), Occurrence.around(reply, span)
        if value not in sources:
            yield True
        elif value not in introduced:
            yield says(context, sources[value])
        elif not cues.GREETING.fullmatch(folded(context.lead)):
            yield at_most_unclear(says(context, sources[value]))


def _value(text: str, span: Span) -> str:
    return text[slice(*span)].casefold().strip(" .,;:!?\"'\n")


def _is_self_introduction(context: Occurrence) -> bool:
    return cues.SELF_INTRODUCTION.fullmatch(folded(context.lead)) is not None


def _spans(pattern: re.Pattern[str], text: str) -> Iterator[Span]:
    if len(text) <= _LONG_TEXT:
        return (match.span() for match in pattern.finditer(text))
    # Even `\w+@` is quadratic on one long word, and `re` can't be given a time limit.
    import regex

    flags = sum(getattr(regex, str(flag.name)) for flag in re.RegexFlag(pattern.flags))
    found = regex.finditer(pattern.pattern, text, flags, timeout=1 + len(text) * _SECONDS_PER_CHARACTER)
    return iter([match.span() for match in found])
