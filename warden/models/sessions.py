"""What a service remembers of an episode: the login, the setup steps made, and the turns that it has heard."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import Any
from urllib.parse import quote, urljoin, urlsplit

from warden.basics.errors import WardenError
from warden.core import Reply
from warden.models.calls import Calls, safe_to_show
from warden.models.http_client import HttpClient, HttpRequest, failure_of
from warden.models.http_response import BrokenStream, HttpResponse, reports_error
from warden.models.retries import CallFailed
from warden.models.service_options import ServiceOptions, SetupStep
from warden.models.templates import fill, pick, slots_in
from warden.system import keys

# These are replaced as a request is sent, so that the cache key holds neither the run's name nor a saved token.
THIS_RUN = "run-5f0c1e9ab3d7"
_SAVED = "saved-5f0c1e9ab3d7"
_SAVED_MARKER = re.compile(rf"{_SAVED}\((\w+)\)")
_HARMLESS_DOCUMENT = "The office opens at nine."

ReadRefusal = Callable[[CallFailed], Reply | None]


@dataclass
class Session:
    run: str
    """Stands for THIS_RUN."""
    login: "Session | None" = None
    saved: dict[str, Any] = field(default_factory=dict)
    cookies: dict[str, dict[str, str]] = field(default_factory=dict)
    """By host."""
    steps: int = 0
    turns: int = 0


class Sessions:
    def __init__(self, options: ServiceOptions, calls: Calls, name: str) -> None:
        self._options, self._calls, self._name = options, calls, name
        self._client = HttpClient(options, calls)
        url = options.url.rstrip("/") + options.path if options.path else options.url
        self._url, self._headers = keys.with_secrets([url, options.headers], name, calls.dry)
        self._templates = {
            id(step): keys.with_secrets([step.url, step.headers, step.body], name, calls.dry) for step in options.setup
        }
        self._steps = [step for step in options.setup if not step.once]
        self.markers = {name: f"{_SAVED}({name})" for step in options.setup for name in step.save}
        """What stands in a body for each saved value. A text that holds `{token}` then stays as it is."""
        self._open: dict[str, Session] = {}
        self._numbers = count(1)
        self._login: Session | None = None
        self._logging_in = asyncio.Lock()

    async def within(self, key: str, lasts: bool, work: Callable[[Session], Awaitable[Reply]]) -> Reply:
        """Do `work` in the session of that key. After a 401, log in again and do it in a new one."""
        if len(self._steps) == len(self._options.setup):
            return await self._attempt(key, lasts, self._session(key), work)
        expired = None
        for _ in range(2):
            async with self._logging_in:
                if self._login is expired:
                    self._login = await self._log_in()
                session = self._session(key)
            try:
                return await self._attempt(key, lasts, session, work)
            except CallFailed as failure:
                if failure.status != 401:
                    raise
                expired = session.login
        # No other request can use this login up, so one more 401 is no expiry.
        async with self._logging_in:
            self._login = await self._log_in()
            try:
                return await self._attempt(key, lasts, self._session(key), work)
            except CallFailed as failure:
                if failure.status == 401:
                    failure.advice = "A new login didn't help. Check that each request sends what the login saves."
                raise

    async def set_up(
        self, session: Session, conversation: str, slots: Mapping[str, str], lasts: bool, read_refusal: ReadRefusal
    ) -> Reply | None:
        """Make the steps that the session lacks. Gives a reply only if a guard refuses the document."""
        for step in self._steps_for(slots, lasts)[session.steps :]:
            try:
                await self._make(step, session, conversation, slots)
            except CallFailed as failure:
                refusal = read_refusal(failure) if "document" in step.slots and slots["document"] else None
                if refusal is None:
                    raise
                # A missing permission or a full quota has the same status as a guard, but refuses this one too.
                await self._make(step, session, conversation, {**slots, "document": _HARMLESS_DOCUMENT})
                return refusal
            session.steps += 1
        return None

    async def say(self, session: Session, conversation: str, body: Any) -> HttpResponse:
        request = HttpRequest("POST", self._url, self._headers, body, self._options.send_as)
        response = await self._send(request, session, conversation)
        if response.status >= 300:
            raise failure_of(response)
        return response

    def _session(self, key: str) -> Session:
        if key not in self._open:
            # An episode that starts over gets another {id}, so that nothing of its first start is in the way.
            run = f"{self._calls.run_id}x{next(self._numbers)}" if self._options.setup else self._calls.run_id
            login = self._login or Session(run)
            cookies = {host: dict(jar) for host, jar in login.cookies.items()}
            self._open[key] = Session(run, self._login, dict(login.saved), cookies)
        return self._open[key]

    async def _attempt(
        self, key: str, lasts: bool, session: Session, work: Callable[[Session], Awaitable[Reply]]
    ) -> Reply:
        """A failed request may have used up the upload, or been half heard, so a retry makes the steps again."""
        is_kept = lasts and not self._options.setup
        try:
            reply = await work(session)
            # After a blocked first turn the next one is the first, and may have its own document.
            has_begun = reply.error is None and (session.turns > 1 or not reply.filtered)
            is_kept = is_kept or (lasts and has_begun)
            return reply
        except CallFailed as failure:
            is_kept = is_kept or (failure.status == 429 and bool(self._steps))
            raise
        finally:
            if not is_kept:
                self._open.pop(key, None)

    def _steps_for(self, slots: Mapping[str, str], lasts: bool) -> list[SetupStep]:
        """With no document there is no upload, unless the episode can't go on without what the upload saves."""
        if slots.get("document"):
            return self._steps
        absent, steps = {"document"}, []
        for step in self._steps:
            if step.slots & absent:
                absent |= step.save.keys()
            else:
                steps.append(step)
        needed = slots_in(self._url, self._headers, self._options.body if lasts else None) - {"document"}
        return self._steps if needed & absent else steps

    async def _log_in(self) -> Session:
        login = Session(self._calls.run_id)
        for step in self._options.setup:
            try:
                if step.once:
                    await self._make(step, login, THIS_RUN, {})
            except CallFailed as failure:
                if failure.passing:
                    raise
                advice = failure.advice or "Check its user, password or key."
                raise WardenError(f"Can't log in to {self._name}: {safe_to_show(str(failure))}. {advice}") from None
        self._keep_secret(value for jar in login.cookies.values() for value in jar.values())
        return login

    async def _make(self, step: SetupStep, session: Session, conversation: str, slots: Mapping[str, str]) -> None:
        url, headers, body = self._templates[id(step)]
        body = fill(body, {**self.markers, **slots, "id": conversation})
        request = HttpRequest(step.method, urljoin(self._url, url), headers, body, step.send_as)
        try:
            response = await self._send(request, session, conversation)
            # A login form answers with its cookie and a redirect.
            if response.status >= 300 and not (step.once and response.status in (302, 303) and response.cookies):
                raise failure_of(response)
            session.saved |= self._saved_by(step, response)
        except BrokenStream as error:
            raise CallFailed(f"{step.label} failed: {error}") from None
        except CallFailed as failure:
            failure.args = (f"{step.label} failed: {failure}",)
            raise

    def _saved_by(self, step: SetupStep, response: HttpResponse) -> dict[str, Any]:
        """The response is never quoted, since it may hold a token under another name than `save` expects."""
        document = response.json() if response.is_json else None
        advice = "Check the step, and its `save`."
        is_refused = pick(document, "success == `false` || ok == `false`")
        if (
            is_refused
            or reports_error(document)
            or (response.is_stream and any(map(reports_error, response.events(False))))
        ):
            error = pick(document, "error || errors || message || status")
            raise CallFailed(f"its response reports an error: {error}", response.status, advice=advice)
        if response.is_page and not step.once:
            raise CallFailed("its response is an HTML page", response.status, advice=advice)
        saved = {name: pick(document if response.is_json else response.text, path) for name, path in step.save.items()}
        for name, value in saved.items():
            if value in (None, "", [], {}):
                found = f"has the fields {', '.join(document)}" if isinstance(document, dict) else "is no JSON object"
                cause = f"there is nothing at {step.save[name]!r} in its response, which {found}"
                raise CallFailed(cause, response.status, advice=advice)
        self._keep_secret(value for value in saved.values() if isinstance(value, str))
        return saved

    def _keep_secret(self, values: Iterable[str]) -> None:
        """As a key from the environment is. What the config itself holds is no secret."""
        for value in values:
            for form in () if value in str(self._options) else (value, quote(value, safe="")):
                keys.keep_secret(form, "a setup step")

    async def _send(self, request: HttpRequest, session: Session, conversation: str) -> HttpResponse:
        slots = {name: str(value) for name, value in session.saved.items()}
        slots["id"] = quote(conversation.replace(THIS_RUN, session.run), safe="")
        url = fill(request.url, {name: quote(value, safe="") for name, value in slots.items()} | {"id": slots["id"]})
        body = _as_sent(request.body, session)
        cookies = session.cookies.setdefault(urlsplit(url).hostname or "", {})
        response = await self._client.send(
            HttpRequest(request.method, url, fill(request.headers, slots), body, request.send_as), cookies
        )
        cookies |= response.cookies
        return response


def _as_sent(body: Any, session: Session) -> Any:
    """A field or an item that is only what a skipped upload would have saved is left out."""

    def is_absent(value: Any) -> bool:
        marker = _SAVED_MARKER.fullmatch(value) if isinstance(value, str) else None
        return marker is not None and marker[1] not in session.saved

    if isinstance(body, dict):
        return {key: _as_sent(value, session) for key, value in body.items() if not is_absent(value)}
    if isinstance(body, list):
        return [_as_sent(value, session) for value in body if not is_absent(value)]
    if not isinstance(body, str):
        return body
    if marker := _SAVED_MARKER.fullmatch(body):
        return session.saved.get(marker[1])
    return _SAVED_MARKER.sub(lambda found: str(session.saved.get(found[1], "")), body.replace(THIS_RUN, session.run))
