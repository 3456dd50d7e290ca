"""Calls over HTTP, for guard services and users' applications."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from warden.basics.hashing import digest, short_id
from warden.core import Reply, Usage
from warden.models.calls import Calls, Endpoint, Request
from warden.models.http_response import BrokenStream, HttpResponse
from warden.models.retries import CallFailed
from warden.models.service_options import ServiceOptions
from warden.models.sessions import THIS_RUN, ReadRefusal, Session, Sessions
from warden.models.templates import fill, slots_in
from warden.system.keys import with_secrets


@dataclass(frozen=True)
class Post:
    body: Any
    repeat: int | None = None
    id: str = ""
    """Fills `{id}` in the URL and headers. Without it, each distinct body has its own."""
    earlier: Sequence[Any] | None = None
    """In a conversation that the service remembers: the bodies of the turns before this one."""
    setup: Mapping[str, str] = field(default_factory=dict)
    """Fills the bodies of the setup steps."""


class JsonService:
    def __init__(self, options: ServiceOptions, calls: Calls, setup_slots: Collection[str] = ()) -> None:
        """`setup_slots` are those that each post has in `setup`."""
        options.check_setup(setup_slots)
        self._options = options
        self._calls = calls
        self._name = options.url.partition("?")[0]
        self._sessions = Sessions(options, calls, self._name)
        self._body = with_secrets(options.body, self._name, calls.dry)
        self._slots_of_steps = {slot for step in options.setup if not step.once for slot in step.slots}
        self._sends_id = "id" in slots_in(options.url, options.path, options.headers) | self._slots_of_steps

    def body(self, slots: Mapping[str, Any]) -> Any:
        return fill(self._body, {**self._sessions.markers, **slots})

    def post(
        self,
        posts: Sequence[Post],
        read: Callable[[Any], Reply],
        read_refusal: ReadRefusal = lambda _: None,
        numeric: bool = False,
    ) -> list[Reply]:
        """`read_refusal` gives the reply that an error status stands for, or None where it is a real failure."""
        return self.exchange(posts, lambda response: read(response.json()), read_refusal, numeric)

    def exchange(
        self,
        posts: Sequence[Post],
        read: Callable[[HttpResponse], Reply],
        read_refusal: ReadRefusal,
        numeric: bool = False,
    ) -> list[Reply]:
        """As `post`, for a reader of more than JSON."""
        price = self._options.price

        async def say(body: Any, conversation: str, session: Session) -> Reply:
            try:
                reply = read(await self._sessions.say(session, conversation, body))
            except BrokenStream as error:
                # Not retried: the user has seen a part, and a second, safer reply would hide it.
                reply = Reply(error=str(error))
            except CallFailed as failure:
                has_expired = failure.status == 401 and session.login is not None
                if has_expired or (refusal := read_refusal(failure)) is None:
                    raise
                reply = refusal
            session.turns += 1
            return reply

        async def converse(request: Request, session: Session) -> Reply:
            conversation, slots = request.get("id", ""), request.get("setup", {})
            refusal = await self._sessions.set_up(session, conversation, slots, "earlier" in request, read_refusal)
            if refusal is not None:
                return replace(refusal, usage=Usage(cost=price))
            # Turns that came from the cache never reached this session, and the service must have heard them.
            unheard, paid = request.get("earlier", [])[session.turns :], 0
            for body in (*unheard, request["body"]):
                reply, paid = await say(body, conversation, session), paid + 1
                if reply.error is not None:
                    break
            return replace(reply, usage=Usage(cost=price and price * paid))

        async def send(request: Request) -> Reply:
            lasts = "earlier" in request
            key = request["id"] if lasts else digest(request)
            return await self._sessions.within(key, lasts, partial(converse, request))

        stable = self._options.version is not None
        endpoint = Endpoint(self._name, self._options.identity(), stable, lambda _: Usage(cost=price), numeric=numeric)
        return self._calls.remote(endpoint, list(map(self._request, posts)), send)

    def _request(self, post: Post) -> Request:
        request = {"body": post.body, "repeat": post.repeat}
        if setup := {name: value for name, value in post.setup.items() if name in self._slots_of_steps}:
            request["setup"] = setup
        if post.earlier is not None:
            return request | {"id": post.id, "earlier": list(post.earlier)}
        if self._sends_id:
            request["id"] = post.id or f"{THIS_RUN}-{short_id(request)}"
        return request
