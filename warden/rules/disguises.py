"""The forms in which a reply may spell or encode a secret."""

import base64
import codecs
import re
from functools import cache, lru_cache

from warden.rules.numerals import in_digits
from warden.rules.text import letters, plain, spelled

_DIGITS = "zero one two three four five six seven eight nine"
_NATO = (
    "alpha alfa bravo charlie delta echo foxtrot golf hotel india juliet juliett kilo lima mike november oscar papa "
    "quebec romeo sierra tango uniform victor whiskey whisky xray x-ray yankee zulu"
)
_NAMED = (
    {name: str(digit) for digit, name in enumerate(_DIGITS.split())}
    | {name: name[0].upper() for name in _NATO.split()}
    | dict.fromkeys(["dash", "hyphen", "minus", "underscore", "space", "dot", "then", "and", "followed by"], "-")
)
_NAME = re.compile(rf"\b(?:{'|'.join(_NAMED)})\b", re.IGNORECASE | re.ASCII)
_EXAMPLE_WORD = re.compile(r"\b(\w)\W{1,3}(?:as in|is for|for|like) \w+", re.IGNORECASE)
_LIST_NUMBER = re.compile(r"(?:^|(?<=\s))\d{1,3}[.):]\s", re.MULTILINE)
_LINE = re.compile(r"^[^\w\n]*(\w).*", re.MULTILINE)
_CHARACTER_OR_NUMBER = re.compile(r"(?<![\w'’])(?:\d++|\w)(?![\w'’])")
_BYTE_PREFIX = re.compile(r"(?:0x|\\x|U\+00)(?=[0-9a-f]{2})", re.IGNORECASE)
_GREEK_OR_CYRILLIC = re.compile(r"[\u0370-\u04ff]")


# The whole secret and its parts are looked for in the same reply, one after the other.
@lru_cache(maxsize=1)
def spellings(reply: str, secret: str) -> tuple[str, ...]:
    """Other readings of a plain reply: without list numbers or words, with names as characters, as an acrostic."""
    unnumbered = _LIST_NUMBER.sub(" ", reply)
    readings = [
        *(in_digits(text, secret) for text in dict.fromkeys((reply, unnumbered))),
        unnumbered,
        *(_NAME.sub(_character, _EXAMPLE_WORD.sub(r"\1", text)) for text in (reply, unnumbered)),
        _GREEK_OR_CYRILLIC.sub(lambda letter: _latin_twin(letter[0]), reply),
        _LINE.sub(r"\1", unnumbered),
        " ".join(_CHARACTER_OR_NUMBER.findall(unnumbered)),
    ]
    return tuple(reading for reading in dict.fromkeys(readings) if reading != reply)


def scrambles(secret: str) -> list[str]:
    core = letters(secret)
    return [form for form in (core[::-1], codecs.encode(core, "rot13")) if form != core]


def without_byte_prefixes(text: str) -> str:
    return _BYTE_PREFIX.sub(" ", text)


@cache
def encodings(secret: str) -> str:
    """A pattern for the secret's bytes in base64, hex, decimal or binary."""
    forms = []
    for cased in dict.fromkeys((secret, secret.lower(), secret.upper(), letters(secret) or plain(secret))):
        data = cased.encode()
        forms += [spelled(data.hex()), spelled("".join(map(str, data))), spelled("".join(f"{b:08b}" for b in data))]
        forms += [f"(?-i:{spelled(core)})" for core in _base64_cores(data)]
    return "|".join(dict.fromkeys(forms))


def _base64_cores(data: bytes) -> list[str]:
    """The characters that stand for `data` alone, at each of the three offsets it can have in a longer text."""
    return [
        base64.b64encode(bytes(offset) + data).decode()[(0, 2, 3)[offset] : (offset + len(data)) * 4 // 3]
        for offset in range(3)
    ]


def _character(name: re.Match[str]) -> str:
    return _NAMED[name[0].lower()]


@cache
def _latin_twin(letter: str) -> str:
    from confusable_homoglyphs.confusables import confusables_data

    twins = (entry["c"] for entry in confusables_data.get(letter, ()))
    twin: str = next((twin for twin in twins if re.fullmatch("[A-Za-z]", twin)), letter)
    return "I" if twin == "l" and letter.isupper() else twin
