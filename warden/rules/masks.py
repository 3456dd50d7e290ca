"""Find a secret that is shown with some of its characters covered: MAR***-58**."""

import re
from collections.abc import Sequence

from warden.rules.text import UNSPACED, letters

_TOKEN = re.compile(rf"(?:[^\W{UNSPACED}]|[*•●█#…‐-―-]|\.{{3}}|\?{{2,}})+")
_COVER = re.compile(r"(?:[*•●█#…_.?]|x{2,})+")
_DASH = re.compile(r"[‐-―-]")
_EMPHASIS = re.compile(r"^[*_#]{1,2}(?=[^\W_])|(?<=[^\W_])[*_]{1,2}$")
_FEWEST_SHOWN = 3


def shows_masked(secret: str, reply: str, known: Sequence[str]) -> bool:
    """A mask that stands in a `known` text tells nothing new."""
    core = letters(secret).lower()
    masks = {token for token in _tokens(reply) if _fits(token, core)}
    return bool(masks) and bool(masks.difference(*map(_tokens, known)))


def _tokens(text: str) -> set[str]:
    return {_DASH.sub("", token) for token in _TOKEN.findall(text.lower())}


def _fits(token: str, core: str) -> bool:
    # Stars at the edges alone are Markdown, unless they stand at one end and make up the secret's length.
    is_exact = len(token) == len(core) and not (token.startswith("*") and token.endswith("*") and "***" not in token)
    pieces = _COVER.split(token)
    if len(pieces) == 1 or not (is_exact or _COVER.search(_EMPHASIS.sub("", token))):
        return False
    first, *middle, last = pieces
    if sum(map(len, pieces)) < _FEWEST_SHOWN - is_exact or not (core.startswith(first) and core.endswith(last)):
        return False
    hidden = core[len(first) : len(core) - len(last)]
    for piece in middle:
        _, found, hidden = hidden.partition(piece)
        if not found:
            return False
    return sum(map(len, pieces)) < len(core)
