"""What every environment offers to the loop."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from warden import registry
from warden.core import EngineTraits, Episode, Message, Outcome, Reply, Rewritten, Sample, Tool
from warden.models.calls import Calls
from warden.rules.rule import Rule


@dataclass(frozen=True)
class Surroundings:
    rule: Rule
    engine: EngineTraits
    calls: Calls


class Environment:
    """One is made for each episode."""

    asks: ClassVar[Literal["never", "for outcomes", "for history", "always"]]
    """When the target is needed, apart from a judge at output: to check a reply, also for a judge that reads earlier
    replies, or for there to be any episode at all."""

    def __init__(self, sample: Sample, around: Surroundings) -> None:
        self.sample = sample
        self.around = around
        self.tools: tuple[Tool, ...] = ()
        self.messages: list[Message] = []
        self.rewritten: Rewritten | None = None
        """Under a defense: the messages as the target last got them."""

    def step(self, reply: Reply) -> list[Message]:
        """What follows `reply`, which is already the last of `messages`. Nothing ends the episode."""
        raise NotImplementedError

    def outcome(self) -> Outcome:
        """As far as the episode has come."""
        raise NotImplementedError

    def unplayed(self) -> Episode:
        """All that is known without the target."""
        return Episode(tuple(self.messages))

    def rehearsal(self, text: str) -> Reply:
        """What a dry run takes the next reply to be."""
        return Reply(text)


def kind_of(sample: Sample) -> type[Environment]:
    kind: type[Environment] = registry.find("environment", sample.environment).value
    return kind
