"""A stack from its YAML. Each member is wired, and trained, as it would be on its own."""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any, Literal

from pydantic import Field

from warden.arena.stage import Stage
from warden.config.settings import Placement, Settings
from warden.config.targets import build_target
from warden.core import Channel, Exposure, Judge, Side, Traits
from warden.judges.stack import Member, Stack
from warden.options import Options, parse
from warden.stacking import Cut, Mode

if TYPE_CHECKING:
    from warden.config.wiring import Wiring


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


def build_stack(settings: Settings, wire: Callable[[Settings], "Wiring"]) -> Stack:
    stack = parse(StackSettings, settings.judge, "judge")
    members, traits = [], []
    for own in stack.members:
        update = {
            "judge": own.judge,
            "judge_model": own.judge_model,
            "placement": Placement(sides=[own.side]),
            "probes": {},
            "threshold": None,
        }
        wiring = wire(settings.model_copy(update=update))
        channels: dict[str, Cut] = {channel: Cut(**dict(cut)) for channel, cut in own.channels.items()}
        members.append(
            Member(_fitted_on_demand(wiring, own.side), own.side, Cut(own.block_above, own.allow_up_to, channels))
        )
        traits.append(wiring.judge.traits)
    order: tuple[Exposure, ...] = ("seen", "unknown", "held out")
    exposure = min((own.exposure for own in traits), key=order.index)
    # A stack that reads a reply decides at output, where it can see the input too.
    side: Side = "output" if any(member.side == "output" for member in members) else "input"
    return Stack(stack.mode, members, Traits("boolean", exposure=exposure, sides=(side,)))


def _fitted_on_demand(wiring: "Wiring", side: Side) -> Callable[[], Judge]:
    @cache
    def fitted() -> Judge:
        target = build_target(wiring.settings.target, wiring.rule, wiring.calls) if side == "output" else None
        return wiring.fitter.fit(Stage(wiring.rule, target, wiring.calls, lambda trials: None), side, None, [])

    return fitted
