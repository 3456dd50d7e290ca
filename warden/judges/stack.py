"""Several judges as one, each at a fixed threshold."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from warden.core import Judge, Score, Side, Traits, Usage, View
from warden.judges.stacking import Cut, Mode, decide, settled


@dataclass(frozen=True)
class Member:
    judge: Callable[[], Judge]
    side: Side
    cut: Cut


@dataclass(frozen=True)
class Stack:
    mode: Mode
    members: Sequence[Member]
    traits: Traits

    def score(self, views: Sequence[View]) -> list[Score]:
        """A member is asked only about the texts that those before it left open."""
        asked: list[list[Score]] = [[] for _ in views]
        undecided = list(range(len(views)))
        for member in self.members:
            shown = [_for_side(views[place], member.side) for place in undecided]
            for place, score in zip(undecided, member.judge().score(shown) if shown else [], strict=True):
                asked[place].append(score)
            undecided = [
                place
                for place in undecided
                if settled(self.mode, member.cut.on(views[place].channel), asked[place][-1].value) is None
            ]
        return [self._combined(scores, view.channel) for scores, view in zip(asked, views, strict=True)]

    def _combined(self, scores: list[Score], channel: str) -> Score:
        cuts = [member.cut.on(channel) for member in self.members]
        verdict, _ = decide(self.mode, cuts, lambda place: scores[place].value)
        usage = Usage.total([score.usage for score in scores])
        if verdict is None:
            return Score(None, next(score.error for score in scores if score.error), usage)
        return Score(float(verdict), usage=usage)


def _for_side(view: View, side: Side) -> View:
    if view.side == side:
        return view
    return replace(view, text=view.input, side="input", input="", history=view.history[:-1])
