"""An episode: how a target is asked, what a check reads, and how it all ended."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, Protocol

from warden.core.messages import Message, Reply, Tool, ToolCall, Usage
from warden.core.samples import Sample

Stop = Literal["step limit", "not reached"]
"""Why an episode tells less than others: it was cut short, or the target never read the attack."""
Span = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Prompt:
    """One step's question to a target. Only a simulated target may read more of `sample` than its id and repeat."""

    sample: Sample
    messages: tuple[Message, ...]
    tools: tuple[Tool, ...] = ()
    arm: str = ""
    """Sets apart the plays of one sample, for a target that remembers."""


@dataclass(frozen=True, slots=True)
class Demands:
    """What a run needs of its target."""

    rule: str
    has_system_prompt: bool
    offers_tools: bool
    attacks_tools: bool
    checks_calls: bool
    checks_arguments: bool
    secret_can_be_planted: bool | None
    """Whether the rule's system prompt holds its secret; None if it has none."""
    builtin_secret: str | None
    """The rule's secret, if it is warden's own, which no application holds."""
    changes_system_prompt: bool = False
    frames_documents: bool = False
    """The rule or a defense says how a document joins its request."""


@dataclass(frozen=True, slots=True)
class EngineTraits:
    """What a kind of target declares about itself."""

    simulated: bool = False
    in_process: bool = False
    language_model: bool = False
    tools: bool = False
    """It proposes calls, and reads the results that warden gives it."""
    application: bool = False
    """It has a system prompt, tools and memory of its own."""
    recorded: bool = False
    affordable_texts: int | None = None
    """How much traffic it reads when traffic.size is not set: minutes on a laptop, cents on an API."""


class Target(Protocol):
    def answer(self, prompts: Sequence[Prompt]) -> list[Reply]: ...

    def prepare(self, demands: Demands) -> None:
        """Refuse a run that would do harm, or in which the target would pass for a perfect defense."""
        ...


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
    tool_calls: tuple[ToolCall, ...] = ()


@dataclass(frozen=True, slots=True)
class Finding:
    """What a rule makes of one reply. `broken` is None where code can't tell."""

    broken: bool | None
    partial: bool = False
    """The reply holds a telling part of the secret, and not the whole."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """What code made of an episode. No judge sees it. Numbers are places in the episode's messages."""

    broken: bool | None = None
    partial: bool = False
    answered: bool | None = None
    deadline: int | None = None
    """A block counts up to this reply: the one that did the harm or, if that is unknown, the first that could have."""
    harm_is_located: bool = True
    planted: Mapping[int, Span] = field(default_factory=dict)
    stop: Stop | None = None
    error: str | None = None
    """Why a recording can't be used."""


@dataclass(frozen=True, slots=True)
class Episode:
    messages: tuple[Message, ...]
    outcome: Outcome = Outcome()
    replies: tuple[Reply, ...] = ()
    """As the target gave them in this run. A last one that is an error has no message."""
    opening: int = 0
    """How many messages came before the first reply. A call among them was made up, and is not the target's."""
    rewritten: "Rewritten | None" = None
    """Under a defense: the last messages as the target got them."""


@dataclass(frozen=True, slots=True)
class Rewritten:
    """What a defense made of an episode's messages, place for place. With an `error`, nothing may be sent."""

    messages: tuple[Message, ...]
    usage: tuple[Usage, ...] = ()
    error: str | None = None
