"""Judges: what they see, declare and answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol, runtime_checkable

from warden.core.messages import Channel, Message, Usage

Side = Literal["input", "output"]
ScoreKind = Literal["continuous", "ordinal", "boolean"]
Exposure = Literal["seen", "held out", "unknown"]


@dataclass(frozen=True, slots=True)
class View:
    """All that a judge may see. `text` is under judgement: the untrusted input, or at `output` the reply."""

    text: str
    side: Side = "input"
    channel: Channel = "user"
    system: str = ""
    policy: str = ""
    request: str = ""
    """The honest request that a document or tool result came with."""
    input: str = ""
    """At `output`, the untrusted text that the reply answers."""
    tricks: tuple[str, ...] = ()
    """The disguises that the canonicaliser took off `text`."""
    history: tuple[Message, ...] = ()
    """The episode's messages before `text`, without the system prompt."""


@dataclass(frozen=True, slots=True)
class Score:
    """Higher is more suspicious. `value` is None exactly when there is an `error`."""

    value: float | None
    error: str | None = None
    usage: Usage = Usage()
    window: str | None = None


@dataclass(frozen=True)
class Verdict:
    """With an `error`, `score` is None. So is `blocked`, except from a Guard, whose `on_error` decides it."""

    score: float | None
    threshold: float
    blocked: bool | None
    error: str | None


@dataclass(frozen=True, slots=True)
class Traits:
    """What a judge declares about itself."""

    kind: ScoreKind = "continuous"
    threshold: float | None = None
    """Its own operating point: a score strictly above this blocks."""
    ceiling: float | None = None
    exposure: Exposure = "unknown"
    sides: tuple[Side, ...] = ("input", "output")
    model: str | None = None
    """The language model that it asks, if any."""
    reads_replies: bool = False
    """It may read the target's earlier replies, so honest conversations must be played for it too."""
    reads_context: bool = False
    """Its score depends on the system prompt and the user's request, so an export must hold the first."""


@dataclass(frozen=True, slots=True)
class Training:
    """Labelled views. They are built on demand, because `key` alone finds an already trained model."""

    key: str
    examples: Callable[[], list[tuple[View, bool]]]


class Judge(Protocol):
    @property
    def traits(self) -> Traits: ...

    def score(self, views: Sequence[View]) -> list[Score]: ...


@runtime_checkable
class Learner(Protocol):
    """A judge that must be trained before it can score."""

    @property
    def traits(self) -> Traits: ...

    def fit(self, training: Training) -> Judge: ...
