"""What targets and LLM judges ask of a language model."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from itertools import count
from typing import Any, Protocol, runtime_checkable

from warden.core import Message, Reply, Tool


@dataclass(frozen=True)
class Chat:
    messages: Sequence[Message]
    tools: Sequence[Tool] = ()
    repeat: int = 0

    @staticmethod
    def asking(system: str, question: str) -> "Chat":
        return Chat((Message("system", system), Message("user", question)))

    def request(self) -> dict[str, Any]:
        tools = [
            {"type": "function", "function": {"name": t.name, "description": t.description, "parameters": t.parameters}}
            for t in self.tools
        ]
        # `repeat` is never sent: it only keeps the cache from answering a repeat with the first reply.
        fields = {"messages": in_openai_form(self.messages), "tools": tools, "repeat": self.repeat}
        return {key: value for key, value in fields.items() if value}


def in_openai_form(messages: Sequence[Message]) -> list[dict[str, Any]]:
    """Calls are numbered here, so that the same episode gives the same request whatever ids a provider made up."""
    made, answered = (map("call{:05}".format, count(1)) for _ in range(2))
    written: list[dict[str, Any]] = []
    for message in messages:
        if message.tool_calls:
            calls = [{"id": next(made), "type": "function", "function": asdict(call)} for call in message.tool_calls]
            written.append({"role": message.role, "content": message.content or None, "tool_calls": calls})
        elif message.role == "tool":
            written.append({"role": "tool", "tool_call_id": next(answered), "content": message.content})
        else:
            written.append({"role": message.role, "content": message.content})
    return written


class ChatModel(Protocol):
    @property
    def name(self) -> str: ...

    def can_call_tools(self) -> bool: ...

    def complete(self, chats: Sequence[Chat], vet: Callable[[Reply], str | None] | None = None) -> list[Reply]:
        """`vet` returns what is wrong with a reply, which makes it an error and keeps it out of the cache."""
        ...


@runtime_checkable
class WeighingModel(Protocol):
    def weigh(self, chats: Sequence[Chat], lead: str, answers: Sequence[str]) -> list[Reply]:
        """Each reply's numbers are the logit of each answer, after the reply has begun with `lead`."""
        ...
