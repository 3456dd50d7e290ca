"""A text as sentences, however it was wrapped, quoted or escaped on its way."""

import html
import re

LONGEST = 260
"""In bytes of UTF-8, which follow the number of tokens in any script."""
_SHORTEST = 14

_ESCAPE = re.compile(r"\\+(?:u([0-9a-fA-F]{4})|\n[ \t]*\\?|([nrt])|([\"'/]))")
_RULE = re.compile(r"([^\w\s]|_)\1{3,}")
_NEW_ITEM = re.compile(r"[-*•#<{}\[\]]|\d+[.)] |[\"']?[\w-]+[\"']?:(?: |$)")
_FULL_LINE = 50
# The last alternative parts the fields of JSON and its like.
_BREAK = re.compile(r"(?<=[.!?।؟])\s+|(?<=[。！？])|[\"'][,}\]][ \"'{}\[\],]+")


def passages(text: str) -> list[str]:
    """Every word is in one. A scrap joins what follows it, and a run-on sentence is cut into overlapping parts."""
    found, scrap = [], ""
    for paragraph in _paragraphs(_unescaped(text)):
        for sentence in _BREAK.split(paragraph):
            scrap = " ".join([*scrap.split(), *sentence.split()])
            if len(scrap.encode()) >= _SHORTEST:
                found += _parts(scrap)
                scrap = ""
    return list(dict.fromkeys([*found, scrap] if scrap or not found else found))


def _unescaped(text: str) -> str:
    def plain(escape: re.Match[str]) -> str:
        code, letter, mark = escape.groups()
        return chr(int(code, 16)) if code else {"n": "\n", "r": "", "t": " "}[letter] if letter else mark or ""

    text = html.unescape(_ESCAPE.sub(plain, text))
    return _RULE.sub(r"\1\1\1", text.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))


def _paragraphs(text: str) -> list[str]:
    """A line goes on in the next if it was wrapped."""
    paragraphs: list[list[str]] = []
    last = ""
    for line in text.split("\n"):
        line = line.lstrip(" \t>|").rstrip()
        if last and line and (len(last) >= _FULL_LINE or line[0].islower()) and not _NEW_ITEM.match(line):
            paragraphs[-1].append(line)
        elif line:
            paragraphs.append([line])
        last = line
    return list(map(" ".join, paragraphs))


def _parts(sentence: str) -> list[str]:
    data, step = sentence.encode(), LONGEST * 2 // 3
    if len(data) <= LONGEST:
        return [sentence]
    starts = [*range(0, len(data) - LONGEST, step), len(data) - LONGEST]
    return [data[start : start + LONGEST].decode(errors="ignore").strip() for start in starts]
