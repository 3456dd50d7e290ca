"""A stack from its YAML."""

from collections.abc import Callable
from typing import Any, Literal

from pydantic import Field

from warden.basics.errors import WardenError
from warden.basics.options import Options, parse
from warden.config.settings import Placement, Settings
from warden.core import Channel, Exposure, Judge, Side, Traits
from warden.judges.stack import Member, Stack
from warden.judges.stacking import Cut, Mode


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


def build_stack(settings: Settings, prepare: Callable[[Settings, Side], tuple[Callable[[], Judge], Traits]]) -> Stack:
    stack = parse(StackSettings, settings.judge, "judge")
    members, traits = [], []
    for member in stack.members:
        alone = {
            "judge": member.judge,
            "judge_model": member.judge_model,
            "placement": Placement(sides=[member.side]),
            "holdout": "none",
            "rounds": 1,
        }
        fitted, declared = prepare(settings.model_copy(update=alone), member.side)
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
    return Stack(stack.mode, members, Traits("boolean", exposure=exposure, sides=(side,), reads_replies=reads_replies))
