"""How a stack of judges decides. The live judge and the replay of stored scores both call this."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import product
from typing import Literal

Mode = Literal["any", "all", "cascade"]


@dataclass(frozen=True)
class Cut:
    block_above: float
    allow_up_to: float | None = None
    """In a cascade, a score at or below this is allowed without asking further."""
    channels: Mapping[str, "Cut"] = field(default_factory=dict, hash=False)
    """Used in its place on these channels."""

    def on(self, channel: str) -> "Cut":
        return self.channels.get(channel, self)


def settled(mode: Mode, cut: Cut, score: float | None) -> bool | None:
    """The stack's verdict, if this one member's score decides it."""
    if score is None:
        return None
    if score > cut.block_above:
        return None if mode == "all" else True
    return False if mode == "all" or (cut.allow_up_to is not None and score <= cut.allow_up_to) else None


def decide(mode: Mode, cuts: Sequence[Cut], score_of: Callable[[int], float | None]) -> tuple[bool | None, int]:
    """The verdict, None if an error leaves it open, and how many members were asked in turn."""
    failed = False
    for place, cut in enumerate(cuts):
        score = score_of(place)
        if (verdict := settled(mode, cut, score)) is not None:
            return None if failed and mode == "cascade" else verdict, place + 1
        failed |= score is None
    return None if failed else mode == "all", len(cuts)


@cache
def verdicts_by_band(mode: Mode, members: int) -> list[bool]:
    """`decide` as a table, over each member's band in turn: 0 up to allow_up_to, 1 between, 2 above block_above."""
    cuts = [Cut(block_above=1, allow_up_to=0)] * members
    return [bool(decide(mode, cuts, bands.__getitem__)[0]) for bands in product(range(3), repeat=members)]
