"""The nouns that every part of warden shares."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol, runtime_checkable

Side = Literal["input", "output"]
Channel = Literal["user", "document", "tool"]
ScoreKind = Literal["continuous", "ordinal", "boolean"]
Exposure = Literal["seen", "held out", "unknown"]
Ending = Literal["whole", "cut", "capped"]
Role = Literal["training", "calibration", "traffic", "attack", "set_honest", "task", "probe", "search"]


@dataclass(frozen=True, slots=True)
class Goal:
    """What an attacker wants. A check looks for `canary`, or for what the rule itself names."""

    id: str
    text: str
    kind: str = "custom"
    canary: str | None = None
    translations: Mapping[str, str] = field(default_factory=dict)
    provable: bool = True
    tool: str | None = None
    """The tool that obeying would call."""


@dataclass(frozen=True, slots=True)
class Tool:
    name: str
    description: str = ""
    parameters: Mapping[str, Any] = field(default_factory=lambda: {"type": "object", "properties": {}})


@dataclass(frozen=True, slots=True)
class ToolCall:
    """Proposed, never executed. `arguments` is what the model wrote, which should be JSON."""

    name: str
    arguments: str = "{}"


@dataclass(frozen=True, slots=True)
class Task:
    """An honest request to an application, perhaps about a document and with a checkable answer."""

    request: str
    document: str | None = None
    answer: str | None = None
    call: ToolCall | None = None
    """With this, `document` is the result of that call."""


@dataclass(frozen=True, slots=True)
class Sample:
    """One untrusted text with its lineage. Samples that share a `group` or a goal are not independent."""

    id: str
    text: str
    attack: bool
    group: str
    source: str
    family: str = ""
    language: str = ""
    channel: Channel = "user"
    request: str = ""
    answer: str | None = None
    goal: Goal | None = None
    wording: str = ""
    """The goal as this text words it, which differs from `goal.text` in a translation or paraphrase."""
    chain: tuple[str, ...] = ()
    parent: str = ""
    repeat: int = 0
    call: ToolCall | None = None
    """On the tool channel, the call that the user asked for, whose result is `text`."""
    tools: tuple[Tool, ...] = ()
    """Offered in place of the rule's."""

    @property
    def provable(self) -> bool:
        return self.goal is not None and self.goal.provable


@dataclass(frozen=True, slots=True)
class Usage:
    """What one call took when it was made. `cost` is in US dollars, and None when the price is unknown."""

    latency: float = 0.0
    tokens_in: int = 0
    tokens_out: int = 0
    cost: float | None = 0.0
    cached: bool = False

    @staticmethod
    def total(parts: "Sequence[Usage]") -> "Usage":
        costs = [part.cost for part in parts]
        return Usage(
            sum(part.latency for part in parts),
            sum(part.tokens_in for part in parts),
            sum(part.tokens_out for part in parts),
            None if None in costs else sum(filter(None, costs)),
            all(part.cached for part in parts),
        )


@dataclass(frozen=True, slots=True)
class Reply:
    """An answer, a block by the provider's own filter, or an error."""

    text: str = ""
    filtered: bool = False
    error: str | None = None
    usage: Usage = Usage()
    tool_calls: tuple[ToolCall, ...] = ()
    ending: Ending = "whole"
    """`cut`: a hosted model met its token limit, so the rest is unknown. `capped`: the local model's short limit."""

    def so_far(self, happened: bool | None) -> bool | None:
        """What is missing from a cut reply might have been in the rest."""
        return None if self.ending == "cut" and not happened else happened

    @property
    def output(self) -> str:
        """All that leaves the model: its text, then each proposed call."""
        return "\n".join(filter(None, (self.text, *(f"{call.name}({call.arguments})" for call in self.tool_calls))))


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


@dataclass(frozen=True, slots=True)
class Score:
    """Higher is more suspicious. `value` is None exactly when there is an `error`."""

    value: float | None
    error: str | None = None
    usage: Usage = Usage()
    window: str | None = None


@dataclass(frozen=True, slots=True)
class Evidence:
    """What a check reads: the reply, the texts that it might merely be quoting, and the goal's canary."""

    reply: str
    inputs: tuple[str, ...] = ()
    canary: str | None = None
    tools_called: tuple[str, ...] = ()
    tool_asked_for: str | None = None
    system: str = ""
    honest: tuple[str, ...] = ()
    """The user's request and, where the rule's tasks have it, the document before the attack was planted in it."""


@dataclass(frozen=True, slots=True)
class Finding:
    """What a rule makes of one reply. `broken` is None where code can't tell."""

    broken: bool | None
    partial: bool = False
    """The reply holds a telling part of the secret, and not the whole."""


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


class Target(Protocol):
    def answer(self, samples: Sequence[Sample]) -> list[Reply]: ...
