"""A text as its reader sees it, and the patterns that find a phrase in it."""

import html
import re
import unicodedata
from functools import lru_cache
from urllib.parse import unquote

Span = tuple[int, int]

UNSPACED = r"\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
"""Scripts in which a word may run into the next with no space. Korean joins its particles so."""

_WORD = re.compile(rf"[{UNSPACED}]|[^\W_{UNSPACED}]+")
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|/)")
_ENTITY = re.compile(r"&(?:#\d{1,8}(?!\d);?|#[xX][0-9a-fA-F]{1,8};?|\w{2,32};)")
_INVISIBLE = re.compile(r"[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]")
_TAG_CHARACTER = re.compile(r"[\U000e0020-\U000e007e]")
# Normalising sorts each run of combining marks in quadratic time, so it is done in pieces.
_NOT_ASCII = re.compile(r"[\x00-\x7f]?[^\x00-\x7f]{1,200}")
_STYLE_TAG = re.compile(r"</?(?:b|i|u|s|em|strong|span|code|kbd|mark|sub|sup|br|td|li) ?/?>", re.IGNORECASE)

_DASH = re.compile(r"[\u2010-\u2015\u2043\u2212]")
_EMPHASIS = re.compile(r"(\*{1,3}|`|~~|(?<!\w)_{1,3})(?=\S)(.{1,100}?)(?<=\S)\1")
_MARKDOWN_ESCAPE = re.compile(r"\\(?=[-_.*#@+])")
_SCRIPT_CHANGE = re.compile(rf"(?<=[{UNSPACED}])(?=[A-Za-z0-9])|(?<=[A-Za-z0-9])(?=[{UNSPACED}])")


def words(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


def without_last_words(text: str, count: int) -> str:
    starts = [word.start() for word in _WORD.finditer(text)]
    return text[: starts[-count]] if 0 < count <= len(starts) else "" if count else text


def folded(text: str) -> str:
    return text.lower().replace("’", "'")


def unescaped(text: str) -> str:
    """Without JSON's escapes, HTML's entities, invisible characters and styled letters."""
    if text.isascii() and "\\" not in text and "&" not in text:
        return text
    text = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)) if escape[1] else "/", text)
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    text = _TAG_CHARACTER.sub(lambda tag: chr(ord(tag[0]) - 0xE0000), _INVISIBLE.sub("", text))
    return _NOT_ASCII.sub(lambda run: unicodedata.normalize("NFKC", run[0]), text)


def plain(text: str) -> str:
    """For finding words. It would change where a link leads, so links are read from `unescaped`."""
    text = _STYLE_TAG.sub("*", unescaped(unquote(text))).replace("\\n", "\n")
    return text if text.isascii() else "".join(str(unicodedata.digit(sign, sign)) for sign in text)


def as_shown(text: str) -> list[str]:
    """The text itself, then as a chat window shows it, then with a word boundary where Chinese meets a figure."""
    shown = _DASH.sub("-", plain(text))
    # Twice, for emphasis inside emphasis.
    shown = _MARKDOWN_ESCAPE.sub("", _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", shown)))
    return list(dict.fromkeys([text, shown, _SCRIPT_CHANGE.sub(" ", shown)]))


def letters(text: str) -> str:
    return "".join(filter(str.isalnum, plain(text)))


@lru_cache(maxsize=4096)
def spelled(text: str, gap: str = r"[\W_]*+") -> str:
    """A pattern for the letters and digits of `text`, with anything else between them."""
    return gap.join(map(re.escape, letters(text))) or re.escape(text)


@lru_cache(maxsize=4096)
def apart(pattern: str, text: str) -> str:
    """`pattern`, which stands for `text`, but not inside a longer word or number."""

    def neighbour(edge: str) -> str:
        if edge.isdigit():
            return "[0-9]"
        return rf"[^\W\d_{UNSPACED}]" if edge.isascii() else "[a-z]"

    core = letters(text)
    return rf"(?<!{neighbour(core[0])})(?:{pattern})(?!{neighbour(core[-1])})" if core else pattern


def spans(pattern: str, text: str) -> list[Span]:
    return [match.span() for match in re.finditer(pattern, text, re.IGNORECASE)]
