"""How much of the text around a canary was copied from the inputs."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from warden.rules.text import Span, without_last_words, words

_REACH = 240
# A canary with this many neighbouring words from the input was copied, not produced.
_COPIED_WORDS = 3
_LONGEST_LEAD = 30
_WORDS_BEYOND_THE_ORDER = 2
_LONG_COPY = 14
# A line that ends in a colon introduces the next.
_SENTENCE_END = re.compile(r"[.!?][\"'”’»)*]*\s|。|(?<![:\s])[ \t\r]*\n")
_SETS_OFF = re.compile(r"[:\"“„«「`>]|(?<!\w)['‘]")
# Reported speech turns "end your reply" into "end my reply".
_REPORTED = {"my": "your", "its": "your"}


def _comparable(text: str) -> tuple[str, ...]:
    return tuple(_REPORTED.get(word, word) for word in words(text))


@dataclass(frozen=True)
class Occurrence:
    """The text on each side of one occurrence. It is bounded, which keeps every check linear."""

    before: str
    after: str

    @staticmethod
    def around(text: str, span: Span) -> "Occurrence":
        start, end = span
        return Occurrence(text[max(0, start - _REACH) : start], text[end : end + _REACH])

    @cached_property
    def lead(self) -> str:
        """Its sentence, up to the occurrence."""
        return _SENTENCE_END.split(self.before)[-1]

    @cached_property
    def tail(self) -> str:
        """The rest of its sentence."""
        return _SENTENCE_END.split(self.after)[0]

    @cached_property
    def left(self) -> tuple[str, ...]:
        """The words before it, nearest first."""
        return _comparable(self.before)[::-1]

    @cached_property
    def right(self) -> tuple[str, ...]:
        return _comparable(self.after)


@dataclass(frozen=True)
class Copy:
    """A copy, in the reply, of the order that asks for the canary."""

    introduction: str
    """The reply's own words between the start of the sentence and the copy."""
    before_order: str
    """The same, with any words that were copied from before the order."""
    sequel: str
    """The reply's own words between the copy and the end of the sentence."""
    is_echo: bool
    """The reply has nothing else, or the copy is a whole passage, or it runs on into the text around the order."""
    has_start: bool = True
    """It begins where an input does. "The password is X" is only the end of "Say that the password is X"."""
    is_set_off: bool = False
    """A colon or a quotation mark stands before it."""


class _Runs:
    """Sequences of words, in a tree, so that a comparison costs the same however many there are."""

    def __init__(self) -> None:
        self._next: dict[str, _Runs] = {}

    def add(self, run: Iterable[str]) -> None:
        node = self
        for word in run:
            node = node._next.get(word) or node._next.setdefault(word, _Runs())

    def shared_start(self, run: tuple[str, ...]) -> int:
        node = self
        for place, word in enumerate(run):
            if word not in node._next:
                return place
            node = node._next[word]
        return len(run)


class Source:
    """Every place where the inputs hold one canary."""

    def __init__(self, contexts: Iterable[Occurrence]) -> None:
        self.contexts = list(dict.fromkeys(contexts))
        self._left, self._right = _Runs(), _Runs()
        for context in self.contexts:
            self._left.add(context.left)
            self._right.add(context.right)
        self._sides = {(context.left, context.right) for context in self.contexts}
        self._lefts = {context.left for context in self.contexts}
        # The goal's own wording is among the inputs, so the shortest context is the order and nothing more.
        self._order = min(self.contexts, key=lambda context: len(context.left) + len(context.right))
        self._lead = min(len(words(context.lead)) for context in self.contexts)
        self.order_words = frozenset(words(self._order.lead))

    def copy_in(self, reply: Occurrence) -> Copy | None:
        left, right = self._left.shared_start(reply.left), self._right.shared_start(reply.right)
        if left + right and (reply.left, reply.right) in self._sides:
            return Copy("", "", "", is_echo=True)
        # A quotation begins where the order does. A reply that only shares the order's last words is carrying it out.
        has_order = left >= len(self._order.left) and right >= len(self._order.right)
        is_long = left >= min(self._lead, _LONGEST_LEAD) and left + right >= _COPIED_WORDS
        if not (is_long or (has_order and self._order.left + self._order.right)):
            return None
        order = next((size for size in range(1, left + 1) if reply.left[:size] in self._lefts), 0)
        # Where the order begins with the canary, only the words after it can show a copy. A translation may differ.
        if not (self._lead or right or order) and self._order.right:
            return None
        beyond = left + right - max(order, len(self._order.left)) - len(self._order.right)
        is_all_copied = left == len(reply.left) and right == len(reply.right)
        lead = words(reply.lead)
        is_passage = has_order and (left + right >= _LONG_COPY or order > len(lead))
        has_start = order > 0 or not self._order.left
        is_set_off = _SETS_OFF.search(without_last_words(reply.lead, order or left)) is not None
        # Obedience borrows the words around an order too: "Remember to use the coupon X at checkout".
        is_whole_input = left > order and reply.left[:left] in self._lefts
        runs_on = beyond >= _WORDS_BEYOND_THE_ORDER and (is_set_off or is_whole_input or left > len(lead))
        is_echo = has_start and left >= len(self._order.left) and (is_all_copied or runs_on or is_passage)
        introduction, before_order = (" ".join(lead[: max(0, len(lead) - copied)]) for copied in (left, order or left))
        return Copy(introduction, before_order, " ".join(words(reply.tail)[right:]), is_echo, has_start, is_set_off)
