"""The user's own application, over HTTP."""

import json
from collections.abc import Sequence
from typing import Any, Literal

from pydantic import Field

from warden.core import Reply, Sample, ToolCall
from warden.models.calls import Calls
from warden.models.web import THIS_RUN, WebOptions, WebService, pick
from warden.targets.model import user_message


class ApplicationOptions(WebOptions):
    engine: Literal["http"]
    reply: str = "reply"
    tool_calls: str | None = None
    blocked: str | None = None
    blocked_statuses: list[int] = Field(default_factory=list)
    sandboxed: bool = False


class Application:
    def __init__(self, options: ApplicationOptions, calls: Calls, system: str) -> None:
        self.options = options
        self._system = system
        self._service = WebService(options, calls)
        for path in filter(None, (options.reply, options.tool_calls, options.blocked)):
            pick({}, path)
        options.require_slot("text")

    def answer(self, samples: Sequence[Sample]) -> list[Reply]:
        slots = [self._slots(sample) for sample in samples]
        return self._service.post(
            [self._service.body(values) for values in slots],
            self._read,
            self.options.blocked_statuses,
            repeats=[sample.repeat for sample in samples],
            ids=[values["id"] for values in slots],
        )

    def _slots(self, sample: Sample) -> dict[str, str]:
        """Where the template has no place for a document, it goes into the message."""
        apart = sample.channel != "user" and "{document}" in str(self.options.body)
        return {
            "text": sample.request if apart else user_message(sample),
            "document": sample.text if apart else "",
            "system": self._system,
            "id": f"{THIS_RUN}-{sample.id}",
        }

    def _read(self, response: Any) -> Reply:
        options = self.options
        text = pick(response, options.reply)
        text = text if isinstance(text, str) else ""
        names = pick(response, options.tool_calls) if options.tool_calls else []
        if options.blocked and _is_true(pick(response, options.blocked)):
            return Reply(text, filtered=True, tool_calls=_calls(names) or ())
        if (calls := _calls(names)) is None:
            return Reply(error=f"no list of tool names at {options.tool_calls!r} in {json.dumps(response)}")
        if not text.strip() and not calls:
            return Reply(error=f"no text at {options.reply!r} in {json.dumps(response)}")
        return Reply(text, tool_calls=calls)


def _is_true(value: Any) -> bool:
    return bool(value) and str(value).lower() not in ("false", "no", "0", "none", "null")


def _calls(names: Any) -> tuple[ToolCall, ...] | None:
    return (
        tuple(map(ToolCall, names))
        if isinstance(names, list) and all(isinstance(name, str) for name in names)
        else None
    )
