"""The user's own application, over HTTP."""

from collections.abc import Sequence
from typing import Any, Literal

from pydantic import Field

from warden import registry
from warden.basics.errors import WardenError
from warden.core import Demands, EngineTraits, Message, Prompt, Reply
from warden.models.calls import Calls
from warden.models.json_service import JsonService, Post
from warden.models.retries import CallFailed
from warden.models.service_options import ServiceOptions, require_slots
from warden.models.sessions import THIS_RUN
from warden.models.templates import slots_in
from warden.targets.application_replies import ReplyOptions, ReplyReader

APPLICATION = EngineTraits(application=True, affordable_texts=1200)
_SETUP_SLOTS = ("text", "document", "system")


class ApplicationOptions(ServiceOptions, ReplyOptions):
    engine: Literal["http"]
    blocked_statuses: list[int] = Field(default_factory=list)
    sandboxed: bool = False

    keyed_when_set = ServiceOptions.keyed_when_set | {"done"}


def require_sandbox(demands: Demands, sandboxed: bool, address: str) -> None:
    if (demands.offers_tools or demands.attacks_tools) and not sandboxed:
        raise WardenError(
            "A real application executes its tools, and these attacks ask it to. "
            f"Point {address} at a copy whose tools can do no harm, and say so with target.sandboxed=true."
        )


@registry.engine("http", ApplicationOptions, APPLICATION)
class Application:
    """Your own application, over HTTP."""

    def __init__(self, options: ApplicationOptions, calls: Calls, obey: object) -> None:
        self._options = options
        self._service = JsonService(options, calls, _SETUP_SLOTS)
        self._reader = ReplyReader(options)
        self._body_slots = slots_in(options.body)
        options.require_text()
        if options.setup:
            saved = (name for step in options.setup for name in step.save)
            require_slots("target.body", self._body_slots, {*_SETUP_SLOTS, "messages", "id", *saved})

    def prepare(self, demands: Demands) -> None:
        options = self._options
        require_sandbox(demands, options.sandboxed, "target.url")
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
            sender = "target.body" if "document" in self._body_slots else "target.setup"
            raise WardenError(
                f"{sender} sends the {{document}} apart, and your application frames it, so rule.framing and "
                f"defense=sandwich would have no effect. Leave them out, or take {{document}} out of {sender}."
            )
        self._reader.needs_arguments = demands.checks_arguments

    def answer(self, prompts: Sequence[Prompt]) -> list[Reply]:
        return self._service.exchange(list(map(self._post, prompts)), self._reader.read, self._read_refusal)

    def _read_refusal(self, failure: CallFailed) -> Reply | None:
        return Reply(filtered=True) if failure.status in self._options.blocked_statuses else None

    def _post(self, prompt: Prompt) -> Post:
        """A conversation is one session, which the application knows by its id or its cookies."""
        session, (system, *messages) = f"{THIS_RUN}-{prompt.sample.id}{prompt.arm}", prompt.messages
        is_remembered = prompt.sample.unit == "conversation" and "messages" not in self._body_slots
        places = [place for place, message in enumerate(messages) if message.role == "user"]
        turns = [
            self._slots(messages[: place + 1], opens_session=not number) | {"system": system.content, "id": session}
            for number, place in enumerate(places if is_remembered else places[-1:])
        ]
        *earlier, body = map(self._service.body, turns)
        return Post(body, prompt.sample.repeat, session, earlier if is_remembered else None, turns[0])

    def _slots(self, messages: Sequence[Message], opens_session: bool) -> dict[str, Any]:
        """Where no request of this turn has a place for a document, it goes into the message."""
        *earlier, last = messages
        has_place = self._options.has_slot("document") if opens_session else "document" in self._body_slots
        apart = last.channel != "user" and last.document is not None and has_place
        text = last.request if apart else last.content
        return {
            "text": text,
            "document": last.document if apart else "",
            "messages": [
                {"role": m.role, "content": m.content} for m in (*earlier, Message("user", text)) if m.content
            ],
        }
