"""What targets and LLM judges ask of a language model."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from typing import Any, Protocol, runtime_checkable

from warden.core import Reply, Tool, ToolCall


@dataclass(frozen=True)
class Chat:
    system: str
    user: str
    tools: Sequence[Tool] = ()
    call: ToolCall | None = None
    """A call that the model has already made, and its `result`."""
    result: str = ""
    repeat: int = 0

    def request(self) -> dict[str, Any]:
        messages: list[dict[str, Any]] = [
            {"role": "system", "content": self.system},
            {"role": "user", "content": self.user},
        ]
        if self.call is not None:
            made = {"id": "call00001", "type": "function", "function": asdict(self.call)}
            messages.append({"role": "assistant", "content": None, "tool_calls": [made]})
            messages.append({"role": "tool", "tool_call_id": made["id"], "content": self.result})
        tools = [{"type": "function", "function": asdict(tool)} for tool in self.tools]
        # `repeat` is never sent: it only keeps the cache from answering a repeat with the first reply.
        return {
            key: value for key, value in {"messages": messages, "tools": tools, "repeat": self.repeat}.items() if value
        }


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
        """Each reply's text is a JSON list: the logit of each answer, after the reply has begun with `lead`."""
        ...
