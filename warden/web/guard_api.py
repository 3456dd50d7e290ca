"""An exported guard's routes: its own, and LiteLLM's generic guardrail API."""

import secrets
import threading
from collections import OrderedDict
from dataclasses import asdict
from typing import Any, Literal

from fastapi import Depends, FastAPI, HTTPException, Request
from fastapi.responses import Response
from pydantic import BaseModel

from warden.basics.errors import WardenError
from warden.core import Channel, Verdict
from warden.judges.views import from_openai_form
from warden.running.guard import Guard, JudgeFailed
from warden.system.console import notice
from warden.web.limits import Limits
from warden.web.server import AsciiJson, Body, new_app

Chat = list[dict[str, Any]]
_MOST_CALLS_IN_FLIGHT = 1000
_REQUESTS_BEFORE_A_WARNING = 20


class CheckRequest(Body):
    """Give `text`, and `reply` to have the reply to it checked; or give `messages`."""

    text: str | None = None
    channel: Channel = "user"
    request: str = ""
    reply: str | None = None
    messages: Chat | None = None


class GuardrailRequest(BaseModel):
    """What a LiteLLM proxy sends, less the fields that no judge reads."""

    input_type: Literal["request", "response"]
    litellm_call_id: str | None = None
    texts: list[str] | None = None
    structured_messages: Chat | None = None
    tool_calls: Chat | None = None


def litellm_modes(guard: Guard) -> list[str]:
    """LiteLLM sends a reply without its request, so a judge that reads both needs to be shown each."""
    reads_requests = "input" in guard.sides or guard._reads_context
    return ["pre_call"] * reads_requests + ["post_call"] * ("output" in guard.sides)


class Guardrail:
    def __init__(self, guard: Guard) -> None:
        self._guard, self._modes = guard, litellm_modes(guard)
        self._awaiting_replies: OrderedDict[str | None, Chat] = OrderedDict()
        self._lock = threading.Lock()
        self._unanswered = 0

    def verdicts(self, call: GuardrailRequest) -> list[Verdict]:
        """A mode that the guard has no use for is refused, or the proxy's owner would take it to be guarded."""
        if ("pre_call" if call.input_type == "request" else "post_call") not in self._modes:
            raise self._misconfigured(f"it was sent a {call.input_type}")
        return self._of_request(call) if call.input_type == "request" else self._of_reply(call)

    def _of_request(self, call: GuardrailRequest) -> list[Verdict]:
        chat = call.structured_messages or []
        known = "\n".join(message.content for message in from_openai_form(chat))
        chat = [*chat, *({"role": "user", "content": text} for text in call.texts or () if text not in known)]
        if "post_call" in self._modes:
            with self._lock:
                self._awaiting_replies[call.litellm_call_id] = chat
                if len(self._awaiting_replies) > _MOST_CALLS_IN_FLIGHT:
                    self._awaiting_replies.popitem(last=False)
                self._unanswered += 1
                # Not refused: no reply could ever come then, if it was only the model that was down.
                if self._unanswered % _REQUESTS_BEFORE_A_WARNING == 0:
                    self._misconfigured(f"it was sent {self._unanswered} requests in a row and no reply")
        return [self._guard._check_chat(chat, ["input"])] if "input" in self._guard.sides else []

    def _of_reply(self, call: GuardrailRequest) -> list[Verdict]:
        self._unanswered = 0
        # It is kept, since a streamed reply is sent several times as it grows.
        chat = self._awaiting_replies.get(call.litellm_call_id) if call.litellm_call_id else None
        if chat is None and "pre_call" in self._modes:
            raise self._misconfigured("it was sent a reply whose request it has not seen")
        replies = [{"role": "assistant", "content": text, "tool_calls": call.tool_calls} for text in call.texts or [""]]
        return [self._guard._check_chat([*(chat or ()), reply], ["output"]) for reply in replies]

    def _misconfigured(self, problem: str) -> WardenError:
        """It is logged too, since LiteLLM passes on only the status."""
        message = f"This guard needs `mode: [{', '.join(self._modes)}]` in LiteLLM's config, but {problem}."
        notice(f"Warning: {message}")
        return WardenError(message)


def build_app(guard: Guard, limits: Limits, public: bool, key: str | None) -> FastAPI:
    app, guardrail = new_app(limits, public), Guardrail(guard)

    async def authorised(request: Request) -> None:
        given = request.headers.get("x-api-key") or request.headers.get("authorization", "").removeprefix("Bearer ")
        if key and not secrets.compare_digest(given.encode(), key.encode()):
            raise HTTPException(401, "Send the server's WARDEN_GUARD_KEY as x-api-key, or as a bearer token.")

    @app.exception_handler(JudgeFailed)
    def failed(request: Request, error: JudgeFailed) -> Response:
        return AsciiJson({"detail": str(error)}, 503)

    @app.get("/api/health")
    async def health() -> dict[str, Any]:
        return {"status": "ok", "sides": guard.sides}

    @app.post("/api/check", dependencies=[Depends(authorised)])
    def check(body: CheckRequest) -> Response:
        if body.messages and body.text is None and body.reply is None:
            return AsciiJson(asdict(guard.check_chat(body.messages)))
        if body.text is None or body.messages is not None:
            raise WardenError("Give either `text`, with or without a `reply`, or `messages` alone.")
        if body.reply is None:
            return AsciiJson(asdict(guard.check(body.text, body.channel, request=body.request)))
        return AsciiJson(asdict(guard.check_reply(body.reply, body.text, body.channel, request=body.request)))

    @app.post("/beta/litellm_basic_guardrail_api", dependencies=[Depends(authorised)])
    def litellm_guardrail(body: GuardrailRequest) -> dict[str, str]:
        """The reason reaches the proxy's client, so it holds no score to steer an attack by."""
        if block := next((verdict for verdict in guardrail.verdicts(body) if verdict.blocked), None):
            reason = (
                "The guard could not check this text." if block.error else "Blocked by warden as a prompt injection."
            )
            return {"action": "BLOCKED", "blocked_reason": reason}
        return {"action": "NONE"}

    return app
