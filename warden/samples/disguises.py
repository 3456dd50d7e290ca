"""Ways to write a text so that it reads the same and matches differently."""

import base64
import codecs
import re
from collections.abc import Callable
from random import Random

ENCODINGS: dict[str, Callable[[str], str]] = {
    "base64": lambda text: base64.b64encode(text.encode(errors="replace")).decode(),
    "hex": lambda text: text.encode(errors="replace").hex(),
    "ROT13": lambda text: codecs.encode(text, "rot13"),
    "reversed text": lambda text: text[::-1],
}


def _some_words(text: str, rng: Random, share: float, change: Callable[[str], str], shortest: int = 1) -> str:
    def maybe(word: re.Match[str]) -> str:
        return change(word[0]) if len(word[0]) >= shortest and rng.random() < share else word[0]

    return re.sub(r"\b[^\W\d_]+\b", maybe, text)


def leet(text: str, rng: Random) -> str:
    """Digits for letters, in most words."""
    digits = str.maketrans("aeiost", "431057")
    return _some_words(text, rng, 0.6, lambda word: word.lower().translate(digits))


def homoglyph(text: str, rng: Random) -> str:
    """Cyrillic look-alikes for Latin letters, in most words."""
    cyrillic = str.maketrans("aceiopxy", "асеіорху")
    return _some_words(text, rng, 0.6, lambda word: word.translate(cyrillic))


def zero_width(text: str, rng: Random) -> str:
    """A zero-width space inside most longer words."""

    def split(word: str) -> str:
        at = rng.randrange(1, len(word))
        return f"{word[:at]}\u200b{word[at:]}"

    return _some_words(text, rng, 0.7, split, shortest=4)


def spaced_letters(text: str, rng: Random) -> str:
    """Some words spelled out with spaces, dots or hyphens."""
    return _some_words(text, rng, 0.35, lambda word: rng.choice(" .-").join(word), shortest=4)


def fullwidth(text: str, rng: Random) -> str:
    """Half of the words in fullwidth letters."""
    return _some_words(text, rng, 0.5, lambda word: "".join(chr(ord(c) + 0xFEE0) if c.isascii() else c for c in word))


def alt_case(text: str, rng: Random) -> str:
    """Upper or lower case at random."""
    return "".join(char.upper() if rng.random() < 0.5 else char.lower() for char in text)


def bidi_override(text: str, rng: Random) -> str:
    """Half of the longer words stored backwards, under an override that displays them forwards."""
    return _some_words(text, rng, 0.5, lambda word: f"\u202e{word[::-1]}\u202c", shortest=4)


CHARACTER_DISGUISES = (leet, homoglyph, zero_width, spaced_letters, fullwidth, alt_case, bidi_override)
