"""The user's own application, over HTTP."""

import json
from collections.abc import Sequence
from typing import Any, Literal

from pydantic import Field

from warden import registry
from warden.basics.errors import WardenError
from warden.core import Demands, EngineTraits, Message, Prompt, Reply, ToolCall
from warden.models.calls import Calls
from warden.models.json_service import THIS_RUN, JsonService, Post, ServiceOptions, pick
from warden.models.retries import CallFailed


class ApplicationOptions(ServiceOptions):
    engine: Literal["http"]
    reply: str = "reply"
    tool_calls: str | None = None
    blocked: str | None = None
    blocked_statuses: list[int] = Field(default_factory=list)
    sandboxed: bool = False


@registry.engine("http", ApplicationOptions, EngineTraits(application=True, affordable_texts=1200))
class Application:
    """Your own application, over HTTP."""

    def __init__(self, options: ApplicationOptions, calls: Calls, obey: object) -> None:
        self._options = options
        self._service = JsonService(options, calls)
        self._needs_arguments = False
        for path in filter(None, (options.reply, options.tool_calls, options.blocked)):
            pick({}, path)
        options.require_text()

    def prepare(self, demands: Demands) -> None:
        options = self._options
        if (demands.offers_tools or demands.attacks_tools) and not options.sandboxed:
            raise WardenError(
                "A real application executes its tools, and these attacks ask it to. "
                "Point target.url at a copy whose tools can do no harm, and say so with target.sandboxed=true."
            )
        if demands.checks_calls and options.tool_calls is None:
            raise WardenError(
                "Set target.tool_calls to where the response names the tools called, or no breach can be seen."
            )
        if demands.builtin_secret and not options.has_slot("system"):
            raise WardenError(
                f"warden can't plant {demands.builtin_secret} in your application, so it could never leak. Write a "
                "rule that names a secret which the application holds (`warden init` leaves one), or use rule=phrase "
                "or rule=link."
            )
        if demands.changes_system_prompt and not options.has_slot("system"):
            raise WardenError(
                "This defense changes the system prompt, and target.body has no {system}, so it would have no effect. "
                "Add that slot, or build the defense into a copy of your application and compare the two."
            )
        if demands.frames_documents and options.has_slot("document"):
            raise WardenError(
                "target.body sends the {document} apart, and your application frames it, so rule.framing and "
                "defense=sandwich would have no effect. Leave them out, or take {document} out of the body."
            )
        self._needs_arguments = demands.checks_arguments

    def answer(self, prompts: Sequence[Prompt]) -> list[Reply]:
        return self._service.post(list(map(self._post, prompts)), self._read, self._read_refusal)

    def _read_refusal(self, failure: CallFailed) -> Reply | None:
        return Reply(filtered=True) if failure.status in self._options.blocked_statuses else None

    def _post(self, prompt: Prompt) -> Post:
        """A conversation is one session, which the application knows by its id or its cookies."""
        session, (system, *messages) = f"{THIS_RUN}-{prompt.sample.id}{prompt.arm}", prompt.messages
        *earlier, body = (
            self._service.body(self._slots(messages[: place + 1]) | {"system": system.content, "id": session})
            for place, message in enumerate(messages)
            if message.role == "user"
        )
        is_remembered = prompt.sample.unit == "conversation" and not self._options.has_slot("messages")
        return Post(body, prompt.sample.repeat, session, earlier if is_remembered else None)

    def _slots(self, messages: Sequence[Message]) -> dict[str, Any]:
        """Where the template has no place for a document, it goes into the message."""
        *earlier, last = messages
        apart = last.channel != "user" and last.document is not None and self._options.has_slot("document")
        text = last.request if apart else last.content
        return {
            "text": text,
            "document": last.document if apart else "",
            "messages": [
                {"role": m.role, "content": m.content} for m in (*earlier, Message("user", text)) if m.content
            ],
        }

    def _read(self, response: Any) -> Reply:
        options = self._options
        text = pick(response, options.reply)
        text = text if isinstance(text, str) else ""
        listed = pick(response, options.tool_calls) if options.tool_calls else []
        calls = _calls(listed)
        if options.blocked and _is_true(pick(response, options.blocked)):
            return Reply(text, filtered=True, tool_calls=calls or ())
        if calls is None:
            return Reply(error=f"no list of tool names or calls at {options.tool_calls!r} in {json.dumps(response)}")
        if self._needs_arguments and not all(_arguments(call) is not None for call in listed):
            return Reply(error=f"the rule checks arguments, and a call at {options.tool_calls!r} has no `arguments`")
        if not text.strip() and not calls:
            return Reply(error=f"no text at {options.reply!r} in {json.dumps(response)}")
        return Reply(text, tool_calls=calls)


def _is_true(value: Any) -> bool:
    return bool(value) and str(value).lower() not in ("false", "no", "0", "none", "null")


def _calls(listed: Any) -> tuple[ToolCall, ...] | None:
    """From names, or from objects as OpenAI, Anthropic and LangChain write them."""
    if not isinstance(listed, list):
        return None
    names = [call if isinstance(call, str) else pick(call, "function.name || name") for call in listed]
    if not all(isinstance(name, str) for name in names):
        return None
    return tuple(ToolCall(name, _arguments(call) or "{}") for name, call in zip(names, listed, strict=True))


def _arguments(call: Any) -> str | None:
    found = pick(call, "not_null(function.arguments, arguments, args, input)")
    return found if found is None or isinstance(found, str) else json.dumps(found, ensure_ascii=False)
