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
class Undefended:
    """How the same sample came out without the run's defense."""

    reply: str | None
    broken: bool | None
    answered: bool | None


@dataclass(frozen=True, slots=True)
class Change:
    """What a defense did to an episode's untrusted texts."""

    texts: tuple[str, ...] = ()
    """Those that it altered, as the target got them. Markers around a text are no alteration."""
    words_lost: float | None = 0.0
    """The largest share of one text's words that never reached the target; None if the defense failed."""
    is_idle: bool = False
    """The target got just what it would have got undefended."""


@dataclass(frozen=True, slots=True)
class Trial:
    """One attempt, with the run's defense if it has one.

    None in `blocked`, `broken` or `answered` means unknown or not applicable, never "no".
    """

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
    change: Change | None = None
    undefended: Undefended | None = None
    judge_cuts: bool = False
    """`blocked` only means that the judge flagged something: that was cut out, and the episode went on."""

    @property
    def withheld(self) -> bool | None:
        """The judge ended the episode."""
        return False if self.judge_cuts and self.blocked else self.blocked

    @property
    def bare(self) -> "Trial | Undefended":
        """The outcome with neither judge nor defense."""
        return self.undefended or self
