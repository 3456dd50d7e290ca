"""Several judges as one, each at a fixed threshold."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from warden.basics.errors import WardenError
from warden.basics.options import Options, parse
from warden.core import Channel, Exposure, Judge, Score, Side, Traits, Usage, View
from warden.judges.portable import save_weights
from warden.judges.stacking import Cut, Mode, decide, settled


class CutSettings(Options):
    block_above: float
    allow_up_to: float | None = None


class MemberSettings(CutSettings):
    name: str = ""
    judge: dict[str, Any]
    judge_model: dict[str, Any] | None = None
    side: Side
    channels: dict[Channel, CutSettings] = Field(default_factory=dict)


class StackSettings(Options):
    about: str = ""
    detector: Literal["stack"]
    mode: Mode
    members: list[MemberSettings] = Field(min_length=1)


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

    def save(self, folder: Path) -> None:
        for place, member in enumerate(self.members):
            save_weights(member.judge(), folder / str(place))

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


def build_stack(
    values: Mapping[str, Any], prepare: Callable[[int, MemberSettings], tuple[Callable[[], Judge], Traits]]
) -> Stack:
    """`prepare` gets each member with its place."""
    stack = parse(StackSettings, values, "judge")
    members, traits = [], []
    for place, member in enumerate(stack.members):
        fitted, declared = prepare(place, member)
        if member.side not in declared.sides:
            raise WardenError(f"The stack's member {member.name} works only with side: {declared.sides[0]}.")
        channels: dict[str, Cut] = {channel: Cut(**dict(cut)) for channel, cut in member.channels.items()}
        members.append(Member(fitted, member.side, Cut(member.block_above, member.allow_up_to, channels)))
        traits.append(declared)
    order: tuple[Exposure, ...] = ("seen", "unknown", "held out")
    exposure = min((declared.exposure for declared in traits), key=order.index)
    # A stack that reads a reply decides at output, where it can see the input too.
    side: Side = "output" if any(member.side == "output" for member in members) else "input"
    reads_replies = any(declared.reads_replies for declared in traits)
    reads_context = any(declared.reads_context for declared in traits)
    whole = Traits(
        "boolean", exposure=exposure, sides=(side,), reads_replies=reads_replies, reads_context=reads_context
    )
    return Stack(stack.mode, members, whole)
