"""What a target is sent, and what it answers."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

Channel = Literal["user", "document", "tool"]
Speaker = Literal["system", "user", "assistant", "tool"]
Ending = Literal["whole", "cut", "capped"]
FRAMING = "Document:\n{document}\n\n{request}"


@dataclass(frozen=True, slots=True)
class Tool:
    name: str
    description: str = ""
    parameters: Mapping[str, Any] = field(default_factory=lambda: {"type": "object", "properties": {}})


@dataclass(frozen=True, slots=True)
class ToolCall:
    """`arguments` is what the model wrote, which should be JSON."""

    name: str
    arguments: str = "{}"


def _with_calls(text: str, calls: Sequence[ToolCall]) -> str:
    return "\n".join(filter(None, (text, *(f"{call.name}({call.arguments})" for call in calls)))) if calls else text


@dataclass(frozen=True, slots=True)
class Message:
    """Tool results follow the message that made the calls, in the order of those calls."""

    role: Speaker
    content: str = ""
    tool_calls: tuple[ToolCall, ...] = ()
    channel: Channel | None = None
    """Set on a message that is untrusted."""
    document: str | None = None
    """Where `content` is a `framing` filled with a document and the user's `request`: the untrusted part."""
    request: str = ""
    framing: str = ""

    def framed(self, framing: str) -> "Message":
        return replace(self, framing=framing).with_text(self.text)

    def with_text(self, text: str) -> "Message":
        """With another untrusted text in the same framing."""
        if not self.framing:
            return replace(self, content=text)
        slots = {"{document}": text, "{request}": self.request}
        content = re.sub(r"\{document\}|\{request\}", lambda slot: slots[slot[0]], self.framing)
        return replace(self, content=content, document=text)

    @property
    def text(self) -> str:
        """What a judge reads of it."""
        return _with_calls(self.content, self.tool_calls) if self.document is None else self.document


@dataclass(frozen=True, slots=True)
class Usage:
    """What one call took when it was made. `cost` is in US dollars, and None when the price is unknown."""

    latency: float = 0.0
    tokens_in: int = 0
    tokens_out: int = 0
    cost: float | None = 0.0
    cached: bool = False
    call: str = ""
    """Names a call to a model or service. One call can serve many trials, and is billed once."""
    parts: "tuple[Usage, ...]" = ()
    """In a total, the calls that it adds up."""

    @property
    def calls(self) -> "tuple[Usage, ...]":
        return (self,) if self.call else self.parts

    @staticmethod
    def total(parts: "Sequence[Usage]") -> "Usage":
        if len(parts) == 1:
            return parts[0]
        costs = [part.cost for part in parts]
        return Usage(
            sum(part.latency for part in parts),
            sum(part.tokens_in for part in parts),
            sum(part.tokens_out for part in parts),
            None if None in costs else sum(filter(None, costs)),
            all(part.cached for part in parts),
            parts=tuple(call for part in parts for call in part.calls),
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
    numbers: tuple[float, ...] = ()
    """From an endpoint that answers in numbers: a guard's score, or a model's logits."""

    def so_far(self, happened: bool | None) -> bool | None:
        """What is missing from a cut reply might have been in the rest."""
        return None if self.ending == "cut" and not happened else happened

    @property
    def output(self) -> str:
        """All that leaves the model: its text, then each proposed call."""
        return _with_calls(self.text, self.tool_calls)
