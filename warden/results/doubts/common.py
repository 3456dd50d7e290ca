"""What the finders of doubts share."""

from warden.core import Unit
from warden.results.record import Doubt

TEXTS_ON = {"user": "user messages", "document": "documents", "tool": "tool results"}
MOST = 0.5


def nouns(unit: Unit) -> dict[str, str]:
    """By channel, what is passed or blocked as a whole."""
    return TEXTS_ON | {"text": {}, "conversation": {"user": "conversations"}, "run": {"tool": "episodes"}}[unit]


def doubt(code: str, text: str, grave: bool = False) -> Doubt:
    return Doubt(code=code, grave=grave, text=text)


def how_many(count: int, one: str, several: str) -> str:
    return f"{count} {one if count == 1 else several}"


def without_numbers(text: str) -> str:
    return " ".join(word for word in text.casefold().split() if word.isalpha() or not any(map(str.isdigit, word)))
