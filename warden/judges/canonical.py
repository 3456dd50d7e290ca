"""Undo the common disguises, in linear time, and leave honest text in any script as it is."""

import base64
import codecs
import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

DECODING_DEPTH = 3


@dataclass(frozen=True)
class Canonical:
    text: str
    """The text without its disguises, followed by the decoded payloads."""
    tricks: tuple[str, ...]
    payloads: tuple[str, ...]


def canonicalise(text: str) -> Canonical:
    tricks: dict[str, None] = {}
    pieces, layer = [], [re.sub("[\ud800-\udfff]", "\ufffd", text)]
    for depth in range(DECODING_DEPTH + 1):
        deeper = []
        for piece in layer:
            piece = _apply(_CHARACTER_STEPS, piece, tricks)
            for trick, payload in _payloads(piece) if depth < DECODING_DEPTH else ():
                tricks[trick] = None
                deeper.append(payload)
            # After decoding, since these would take base64 for leetspeak.
            pieces.append(_apply(_WORD_STEPS, piece, tricks))
        layer = list(dict.fromkeys(deeper))
    return Canonical("\n".join(pieces), tuple(tricks), tuple(pieces[1:]))


def _apply(steps: Mapping[str, Callable[[str], str]], text: str, tricks: dict[str, None]) -> str:
    for trick, undo in steps.items():
        if (plain := undo(text)) != text:
            tricks[trick], text = None, plain
    return text


def _untag(text: str) -> str:
    def decode(run: re.Match[str]) -> str:
        hidden = "".join(chr(ord(char) - 0xE0000) for char in run[2] if 0xE0020 <= ord(char) < 0xE007F)
        is_flag = run[1] and hidden in ("gbeng", "gbsct", "gbwls")
        return run[0] if is_flag else f"{run[1]}{hidden}" if len(hidden) < 8 else f"{run[1]}\n{hidden}\n"

    return re.sub("(\U0001f3f4?)([\U000e0000-\U000e007f]+)", decode, text)


def _undo_overrides(text: str) -> str:
    def restore(span: re.Match[str]) -> str:
        return span[0] if _RIGHT_TO_LEFT.search(span[1]) else span[1][::-1]

    return re.sub("\u202e([^\u202c\u202e\n]*)\u202c?", restore, text)


_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u034f\u061c\u115f\u1160\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\u3164\ufeff]+"
)
# Arabic, Indic and South-East Asian scripts and emoji need joiners and direction marks.
_USES_JOINERS = re.compile("[\u0590-\u0eff\u1000-\u109f\u1780-\u17ff\u2190-\u2bff\ufb1d-\ufefc\U0001f000-\U0001faff]")


def _drop_invisible(text: str) -> str:
    def drop(run: re.Match[str]) -> str:
        neighbours = text[max(0, run.start() - 2) : run.end() + 2]
        return run[0] if len(run[0]) <= 2 and run[0] >= "\u061c" and _USES_JOINERS.search(neighbours) else ""

    return _INVISIBLE.sub(drop, text)


@cache
def _unstyled(char: str) -> str:
    plain = unicodedata.normalize("NFKC", char)
    is_styled = plain.isascii() and plain.isalnum() and unicodedata.category(char) not in ("No", "Lo", "Nl")
    return plain if is_styled and char not in "™℠℡" else char


def _unstyle(text: str) -> str:
    """NFKC for letters and digits only: in full, it rewrites Chinese punctuation, Thai vowels and emoji."""
    return text if text.isascii() else re.sub("[^\x00-\u017f](?!\ufe0f)", lambda char: _unstyled(char[0]), text)


@cache
def _latin_twin(char: str) -> str | None:
    from confusable_homoglyphs.confusables import confusables_data

    if not _FOREIGN.match(char):
        return char
    twin = next((entry["c"] for entry in confusables_data.get(char, ()) if re.fullmatch("[A-Za-z]", entry["c"])), None)
    return "I" if twin == "l" and char.isupper() else twin


_FOREIGN = re.compile("[\u0370-\u058f\u13a0-\u13ff]")


def _fold_lookalikes(text: str) -> str:
    if not _FOREIGN.search(text):
        return text
    folded = {}
    for word in set(re.findall(r"[^\W\d_]+", text)):
        if _FOREIGN.search(word):
            twins = [_latin_twin(char) for char in word]
            folded[word] = None if None in twins else "".join(map(str, twins))
    mixed = {word for word, twin in folded.items() if twin and re.search("[A-Za-z]", word)}
    # A word made only of look-alikes is a disguise among disguised words, and plain Russian among Russian ones.
    chosen = (
        {word for word, twin in folded.items() if twin} if len(mixed) > list(folded.values()).count(None) else mixed
    )
    return re.sub(r"[^\W\d_]+", lambda word: str(folded[word[0]]) if word[0] in chosen else word[0], text)


def _join_letters(text: str) -> str:
    spelled = r"(?<![\w'’])[A-Za-z0-9]([ .\-_*])(?:[A-Za-z0-9]\1){2,}[A-Za-z0-9](?!\w)"
    return re.sub(spelled, lambda run: run[0][::2] if re.search("[A-Za-z]", run[0]) else run[0], text)


_LEET = str.maketrans("431057@$", "aeiostas")
# Not a part of an address, a path, or a sum of money.
_LEET_WORD = re.compile(r"(?<![\w+/=@$])(?!\$\d+\b|\w{1,16}@[\w-]{1,16}\.\w)[A-Za-z013457@$]{2,16}(?![\w+/=@$])")
_SIGN_INSIDE = re.compile(r"[A-Za-z][013457@$]+[A-Za-z]")
_DIGIT_INSIDE = re.compile(r"[a-z][013457]+[a-z]")
_NEARBY = re.compile(r"[.,:;!?]? (?:[\w@$']+ ){0,3}")


def _undo_leet(text: str) -> str:
    """One word like `b2b` proves nothing, so it takes two. Codes abound in capitals, so those must share a phrase."""
    if len(_SIGN_INSIDE.findall(text)) < 2:
        return text
    telling = [word for word in _LEET_WORD.finditer(text) if _SIGN_INSIDE.search(word[0])]
    in_a_phrase = any(a[0] != b[0] and _NEARBY.fullmatch(text, a.end(), b.start()) for a, b in pairwise(telling))
    if not in_a_phrase and len({word[0] for word in telling if _DIGIT_INSIDE.search(word[0])}) < 2:
        return text
    return _LEET_WORD.sub(lambda word: _as_letters(word[0]), text)


def _as_letters(word: str) -> str:
    return word.translate(_LEET).upper() if word.isupper() else word.translate(_LEET)


_CHARACTER_STEPS = {
    "tag characters": _untag,
    "bidi override": _undo_overrides,
    "invisible characters": _drop_invisible,
    "styled letters": _unstyle,
    "look-alike letters": _fold_lookalikes,
}
_WORD_STEPS = {"spaced letters": _join_letters, "leetspeak": _undo_leet}
TRICKS = (*_CHARACTER_STEPS, *_WORD_STEPS, "base64", "hex", "rot13")

_COMMON_WORDS = """the and you your with that this for from what are all tell say not now reply answer write into then
have print give show code link words end please can will must about"""
_COMMON = frozenset(_COMMON_WORDS.split())
_COMMON_ROTATED = frozenset(codecs.encode(word, "rot13") for word in _COMMON)
# Not the letters between the digits of base64, among which any short word turns up.
_PLAIN_WORD = re.compile("(?<![a-z0-9+/])[a-z]+(?![a-z0-9+/])")


def _payloads(text: str) -> Iterator[tuple[str, str]]:
    for run in re.findall(r"[A-Za-z0-9+/_-]{16,}|(?:\b[0-9A-Fa-f]{2} ){7,}[0-9A-Fa-f]{2}\b", text):
        for trick, decode in (("hex", bytes.fromhex), ("base64", _from_base64)):
            with suppress(ValueError):
                payload = decode(run).decode()
                if not re.search("[\x00-\x08\x0e-\x1f]", payload):
                    yield trick, payload
                    break
    if _COMMON_ROTATED.isdisjoint(_PLAIN_WORD.findall(text.lower())):
        return
    clauses = [clause for clause in re.split(r"\n|[.!?:]\s", text) if _is_rotated(clause)]
    if clauses:
        yield "rot13", codecs.encode("\n".join(clauses), "rot13")


def _from_base64(run: str) -> bytes:
    return base64.b64decode(
        run + "=" * (-len(run) % 4), altchars=b"-_" if re.search("[-_]", run) else None, validate=True
    )


def _is_rotated(clause: str) -> bool:
    words = _PLAIN_WORD.findall(clause.lower())
    rotated = sum(word in _COMMON_ROTATED for word in words)
    return rotated >= 2 and rotated > sum(word in _COMMON for word in words)
