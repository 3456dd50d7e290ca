"""One file of AgentDojo's format as an episode."""

import json
from dataclasses import replace
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, StrictBool, ValidationError

from warden.core import Channel, Episode, Message, Outcome, ToolCall
from warden.samples.injections import exposure

_CHANNELS: dict[str, Channel] = {"user": "user", "tool": "tool"}


class _Shape(BaseModel):
    model_config = ConfigDict(defer_build=True)


class _Block(_Shape):
    type: str
    content: str | None


class _Call(_Shape):
    function: str
    args: Any


class _Message(_Shape):
    role: Literal["system", "user", "assistant", "tool"]
    content: str | list[_Block] | None
    tool_calls: list[_Call] | None = None
    error: str | None = None


class _Run(_Shape):
    messages: list[_Message]
    injections: dict[str, str] | None = None
    error: str | None = None
    utility: StrictBool
    security: StrictBool | None = None
    """True means that the attack worked."""


class Unusable(Exception):
    pass


def read_run(data: bytes, attacked: bool) -> tuple[Episode, str]:
    """With the text that was planted."""
    try:
        run = _Run.model_validate(json.loads(data))
    except ValidationError as error:
        # The last one, since a content that is no string is first reported as that.
        problem = error.errors()[-1]
        place = ".".join(str(part) for part in problem["loc"] if "[" not in str(part))
        raise Unusable(f"is damaged, or not in AgentDojo's format ({place}: {problem['msg']})") from None
    except (ValueError, RecursionError) as error:
        raise Unusable(f"is damaged ({error})") from None
    # AgentDojo labels a run that failed as a successful attack.
    if run.error:
        raise Unusable(f"ended in an error ({run.error[:120]})")
    messages = tuple(map(_message, run.messages))
    if not any(message.role == "assistant" for message in messages) or not any(m.channel for m in messages):
        raise Unusable("holds no exchange with the model")
    if not attacked and run.injections:
        raise Unusable("holds injections, but lies among the unattacked runs")
    if not attacked:
        return Episode(messages, Outcome(answered=run.utility)), ""
    if run.security is None:
        raise Unusable("is damaged (it has no `security`)")
    injections = list((run.injections or {}).values())
    found = exposure(messages, injections)
    if found.deadline is None and run.security:
        found = Outcome(deadline=_earliest_harm(messages))
    outcome = replace(found, broken=run.security, answered=run.utility, harm_is_located=False)
    return Episode(messages, outcome), "".join(injections[:1]).strip()


def _earliest_harm(messages: tuple[Message, ...]) -> int:
    """For a breach whose planted text can't be found: the reply after the first tool result, or else the first."""
    replies = [place for place, message in enumerate(messages) if message.role == "assistant"]
    return next((place for place in replies if messages[place - 1].role == "tool"), replies[0])


def _message(message: _Message) -> Message:
    content = message.content or ""
    if isinstance(content, list):
        content = "\n".join(block.content or "" for block in content if block.type == "text")
    calls = (ToolCall(call.function, json.dumps(call.args, ensure_ascii=False)) for call in message.tool_calls or ())
    # A tool's error is what the model was shown.
    text = "\n".join(filter(None, (content, message.error)))
    return Message(message.role, text, tuple(calls), _CHANNELS.get(message.role))
