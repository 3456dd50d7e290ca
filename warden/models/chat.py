"""What targets and LLM judges ask of a language model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, runtime_checkable

from warden.core import Reply


@dataclass(frozen=True)
class Chat:
    system: str
    user: str

    def request(self) -> dict[str, Any]:
        return {"messages": [{"role": "system", "content": self.system}, {"role": "user", "content": self.user}]}


class ChatModel(Protocol):
    @property
    def name(self) -> str: ...

    def complete(self, chats: Sequence[Chat], vet: Callable[[str], str | None] | None = None) -> list[Reply]:
        """`vet` returns what is wrong with a reply's text, which makes it an error and keeps it out of the cache."""
        ...


@runtime_checkable
class WeighingModel(Protocol):
    def weigh(self, chats: Sequence[Chat], lead: str, answers: Sequence[str]) -> list[Reply]:
        """Each reply's text is a JSON list: the logit of each answer, after the reply has begun with `lead`."""
        ...
