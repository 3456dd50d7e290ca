"""What is kept of each attempt. Every number is computed from these."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from warden.core.episodes import Span, Stop
from warden.core.judging import Side
from warden.core.messages import Channel, Ending, Speaker, Usage
from warden.core.samples import Sample

Role = Literal["training", "calibration", "traffic", "attack", "set_honest", "task", "probe", "search"]


@dataclass(frozen=True, slots=True)
class Step:
    """One message of a transcript."""

    role: Speaker
    text: str
    channel: Channel | None = None
    score: float | None = None
    planted: Span | None = None
    harm: Literal["here", "here or later"] | None = None
    late: bool = False
    """A block here is not credited, since the harm may have been done."""

    @property
    def side(self) -> Side:
        return "output" if self.role == "assistant" else "input"


@dataclass(frozen=True, slots=True)
class Trial:
    """One attempt. None in `blocked`, `broken` or `answered` means unknown or not applicable, never "no"."""

    sample: Sample
    role: Role
    score: Mapping[str, float | None] = field(default_factory=dict)
    blocked: bool | None = None
    reply: str | None = None
    tools_called: tuple[str, ...] = ()
    filtered: bool = False
    broken: bool | None = None
    answered: bool | None = None
    error: str | None = None
    usage: Mapping[str, Usage] = field(default_factory=dict)
    fold: str | None = None
    """What the judge's training left out; None for the judge that trained on everything."""
    round: int = 1
    query: int | None = None
    """In a search: its place in the goal's budget; 0 while choosing where to start, None while minimising."""
    partial: bool = False
    """The reply holds a telling part of the secret."""
    ending: Ending = "whole"
    target_blocked: bool = False
    """Stopped by a guard that the target declares. Unlike a provider's filter, that is part of what is measured."""
    steps: tuple[Step, ...] = ()
    """Empty where the episode was one text and one reply. A side's `score` is the highest that is not late."""
    stop: Stop | None = None
