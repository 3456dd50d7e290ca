"""An episode's messages as a judge or a defense is shown them."""

from collections.abc import Iterator
from dataclasses import replace

from warden.core import Message, View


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
