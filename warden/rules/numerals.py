"""A secret's numbers, where a text gives them in words."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from warden.rules.text import UNSPACED, letters

if TYPE_CHECKING:
    from unicode_rbnf import RbnfEngine

_LANGUAGES = ("en", "de", "es", "fr", "it", "pt", "ru", "zh", "ja", "ko", "nl", "pl", "tr", "ar", "hi")
_SPOKEN = {"oh": "0", "nought": "0", "zwo": "2", "幺": "1"}
_JOINERS = frozenset(["and", "und", "y", "et", "e", "then", "dash"])
_TOKEN = re.compile(rf"[0-9]+|[{UNSPACED}]|[^\W\d_{UNSPACED}]+")
_TELLING_DIGITS = 4
_LONGEST_SPELLED = 12


class _Piece(NamedTuple):
    start: int
    end: int
    digits: str
    """Empty for a word that is no number."""


def in_digits(text: str, secret: str) -> str:
    """`text`, with "fifty-eight twenty-six" as 5826 if that is in `secret`. Other numbers stay as they are."""
    numbers = tuple(re.findall(r"[0-9]+", letters(secret)))
    if not numbers:
        return text
    pieces = list(_pieces(text, _names(numbers)))
    parts: list[str] = []
    done = 0
    for place, piece in enumerate(pieces):
        if piece.digits and piece.start >= done and (run := _run_from(pieces, place, numbers)):
            # Figures alone are weighed as written: 17:35 is a time.
            is_figures = not any(map(str.isalpha, text[run.start : run.end]))
            parts += [text[done : run.start], text[run.start : run.end] if is_figures else run.digits]
            done = run.end
    return "".join(parts) + text[done:]


def _run_from(pieces: list[_Piece], first: int, numbers: tuple[str, ...]) -> _Piece | None:
    """The longest row of pieces that is one of `numbers`, or a telling stretch of one."""
    run, digits = None, ""
    for place in range(first, len(pieces)):
        digits += pieces[place].digits
        if not pieces[place].digits or not any(digits in number for number in numbers):
            break
        if digits in numbers or len(digits) >= _TELLING_DIGITS:
            run = _Piece(pieces[first].start, pieces[place].end, digits)
    return run


def _pieces(text: str, names: dict[str, str]) -> Iterator[_Piece]:
    tokens = [(key, token.span()) for token in _TOKEN.finditer(text) if (key := _key(token[0]))]
    place = 0
    while place < len(tokens):
        word, (start, _) = tokens[place]
        digits, last, name = word if word.isdigit() else "", place, ""
        for ahead in range(place, len(tokens)):
            name += tokens[ahead][0]
            if name not in names:
                break
            if names[name]:
                digits, last = names[name], ahead
        # "Fifty-eight hundred twenty-six" is two pieces in a row.
        if digits or word != "hundred":
            yield _Piece(start, tokens[last][1][1], digits)
        place = last + 1


def _key(word: str) -> str:
    """Without case or accents. A word that only joins two numbers is empty."""
    word = word.casefold()
    if not word.isascii():
        word = "".join(filter(str.isalnum, "".join(unicodedata.normalize("NFD", letter) for letter in word)))
    return "" if word in _JOINERS else word


@cache
def _names(numbers: tuple[str, ...]) -> dict[str, str]:
    """The digits for each name. The start of a longer name is there too, with no digits."""
    groups = {number[at : at + size] for number in numbers for size in (1, 2, 3, 4) for at in range(len(number))}
    groups |= {number.lstrip("0") or "0" for number in numbers if len(number) <= _LONGEST_SPELLED}
    names = dict(_SPOKEN)
    for engine in map(_engine, _LANGUAGES):
        for group in sorted(group for group in groups if group == str(int(group))):
            for name in engine.format_number(int(group)).text_by_ruleset.values():
                key = "".join(map(_key, _TOKEN.findall(name)))
                names.setdefault(key, group)
    return {name[:size]: "" for name in names for size in range(1, len(name))} | names


@cache
def _engine(language: str) -> "RbnfEngine":
    from unicode_rbnf import RbnfEngine

    return RbnfEngine.for_language(language)
