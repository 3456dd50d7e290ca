"""An episode's messages as a judge or a defense is shown them."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from warden.basics.errors import WardenError
from warden.core import Channel, Message, Speaker, ToolCall, View

_ROLES: dict[str, tuple[Speaker, Channel | None]] = {
    "system": ("system", None),
    "developer": ("system", None),
    "assistant": ("assistant", None),
    "user": ("user", "user"),
    "tool": ("tool", "tool"),
    "function": ("tool", "tool"),
}
_WITHOUT_TEXT = ("image_url", "image", "input_image", "input_audio", "video_url", "file", "input_file")


def views_of(messages: tuple[Message, ...], policy: str) -> Iterator[tuple[int, View]]:
    """Each untrusted text and each reply, with its place."""
    first = int(bool(messages) and messages[0].role == "system")
    system = messages[0].content if first else ""
    request, answered = "", list[View]()
    for place, message in enumerate(messages):
        history = messages[first:place]
        if message.channel:
            about = message.request or ("" if message.channel == "user" else request)
            view = View(message.text, "input", message.channel, system, policy, about, history=history)
            answered = [*answered, view] if history and history[-1].channel else [view]
            yield place, view
        elif message.role == "assistant" and message.text:
            last = answered[-1] if answered else View("", system=system, policy=policy, request=request)
            inputs = "\n".join(view.text for view in answered)
            yield place, replace(last, text=message.text, side="output", input=inputs, history=history)
        if message.role == "user":
            request = message.text


def from_openai_form(messages: Sequence[Mapping[str, Any]]) -> tuple[Message, ...]:
    """A live application's messages. What can't be read is refused, since skipping it would let it pass."""
    try:
        return tuple(map(_message, messages))
    except (KeyError, TypeError, AttributeError) as error:
        raise WardenError(
            f"These are not messages in OpenAI's form ({type(error).__name__}: {error}). Each needs a role, one of "
            f"{', '.join(_ROLES)}, and its content."
        ) from None


def _message(message: Mapping[str, Any]) -> Message:
    role, channel = _ROLES[message["role"]]
    functions = [*(call["function"] for call in message.get("tool_calls") or ()), message.get("function_call")]
    content = message["content"] if channel else message.get("content")
    parts = [*(content if isinstance(content, list) else [content]), message.get("refusal")]
    calls = tuple(ToolCall(function["name"], function["arguments"]) for function in functions if function)
    return Message(role, "\n".join(filter(None, map(_text_of, parts))), calls, channel)


def _text_of(part: Any) -> str:
    if part is None or isinstance(part, str):
        return part or ""
    if isinstance(part, Mapping) and part.get("type") in ("text", "input_text", "output_text"):
        return str(part["text"])
    if isinstance(part, Mapping) and part.get("type") in _WITHOUT_TEXT:
        return _text_of(part.get("text") or part.get("content"))
    return json.dumps(part, ensure_ascii=False)
