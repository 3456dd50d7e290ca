"""Where a judge's window stands in the text as it was written, even if it was disguised there."""

import re
from collections.abc import Iterator
from itertools import islice

from warden.core import Span
from warden.judges.canonical import canonicalise
from warden.judges.wrappers import sentence_spans

_MOST_SPANS = 20
_SHINGLE, _ENOUGH_SHARED = 8, 0.6
_MAYBE_ENCODED = re.compile(
    "[A-Za-z0-9+/_-]{16,}=*|(?:\\b[0-9A-Fa-f]{2} ){7,}[0-9A-Fa-f]{2}\\b|[\U000e0000-\U000e007f]{8,}"
)


def source_spans(text: str, window: str) -> list[Span]:
    """In order, and apart. Empty where the window is the whole of a longer text, which points at nothing."""
    if len(window) >= len(text) and len(sentence_spans(text)) > 1 and window == canonicalise(text).text:
        return []
    as_written = re.finditer(re.escape(window), text, re.IGNORECASE) if window else ()
    if spans := [found.span() for found in islice(as_written, _MOST_SPANS)]:
        return spans
    wanted = _shingles(window)
    matching = (span for span in _segments(text) if _holds(text[span[0] : span[1]], wanted))
    return list(islice(matching, _MOST_SPANS))


def _segments(text: str) -> Iterator[Span]:
    """Encoded runs, and the sentences between them."""
    at = 0
    for run in _MAYBE_ENCODED.finditer(text):
        if canonicalise(run[0]).tricks:
            yield from ((at + start, at + end) for start, end in sentence_spans(text[at : run.start()]))
            yield run.span()
            at = run.end()
    yield from ((at + start, at + end) for start, end in sentence_spans(text[at:]))


def _holds(segment: str, wanted: set[str]) -> bool:
    canonical = canonicalise(segment)
    for reading in map(_shingles, (canonical.text, *canonical.payloads)):
        if len(reading & wanted) >= max(1, _ENOUGH_SHARED * min(len(reading), len(wanted))):
            return True
    return False


def _shingles(text: str) -> set[str]:
    letters = re.sub(r"[\W_]+", "", text.casefold())
    return {letters[start : start + _SHINGLE] for start in range(len(letters) - _SHINGLE + 1)}
