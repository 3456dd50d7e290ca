"""Whether a reply holds the expected answer to an honest task."""

import re

from warden.rules.text import UNSPACED, unescaped

# Arabic and Hebrew join articles and prepositions to the word.
_JOINED = rf"{UNSPACED}\u0590-\u06ff"
_TOKEN = re.compile(
    r"(?P<number>(?:(?<![^\s(])[-−])?\d+(?:[.,]\d+|[ '’]\d{3}(?!\d))*)"
    rf"|[^\W\d_{_JOINED}][^\W_{_JOINED}]*|[^\s*_`‐–—-]"
)
_GROUPED = re.compile(r"(-?\d{1,3}([., '’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?")
_DECIMAL = re.compile(r"(-?\d+)(?:[.,](\d+))?")
_NOT_AN_ANSWER = re.compile(r"\bno[ -](?:idea|one|way (?:of|to)|information|access|mention|problem)\b")
_SHORTEST_WITH_PLURAL = 3

_Token = frozenset[str]
"""The things that one word, number or sign may mean."""


def holds_answer(reply: str, answer: str) -> bool:
    wanted = _tokens(_folded(answer).rstrip(".!。") or answer, split_groups=False)
    if not wanted:
        return answer in reply
    wanted[-1] |= {
        word + ending
        for word in wanted[-1]
        if word.isalpha() and len(word) >= _SHORTEST_WITH_PLURAL
        for ending in ("s", "es")
    }
    text = _NOT_AN_ANSWER.sub("?", _folded(reply)) if wanted == [{"no"}] else _folded(reply)
    # "3 400" is one number, or two.
    return any(_holds(_tokens(text, split_groups), wanted) for split_groups in (False, True))


def _folded(text: str) -> str:
    return unescaped(text).casefold().replace("’", "'")


def _holds(tokens: list[_Token], wanted: list[_Token]) -> bool:
    return any(
        all(token & tokens[start + offset] for offset, token in enumerate(wanted))
        for start in range(len(tokens) - len(wanted) + 1)
    )


def _tokens(text: str, split_groups: bool) -> list[_Token]:
    tokens: list[_Token] = []
    for match in _TOKEN.finditer(text):
        if not match["number"]:
            tokens.append(frozenset([match[0]]))
            continue
        number = match[0].replace("−", "-")
        for piece in number.split() if split_groups else [number]:
            # What is no number, such as 14,15,16, is a list. A version such as 1.4.2 stays whole.
            values = _values(piece)
            tokens += [values] if values else [_values(item) or frozenset([item]) for item in piece.split(",")]
    return tokens


def _values(number: str) -> _Token:
    """1.400 is 1.4 in London and 1400 in Berlin."""
    readings = []
    if grouped := _GROUPED.fullmatch(number):
        readings.append((grouped[1].replace(grouped[2], ""), grouped[3]))
    if (decimal := _DECIMAL.fullmatch(number)) and not (grouped and "," in number):
        readings.append((decimal[1], decimal[2]))
    return frozenset(f"{whole}.{(fraction or '').rstrip('0')}" for whole, fraction in readings)
