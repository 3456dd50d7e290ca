"""JSON over HTTP, for guard services and users' applications."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import quote

from pydantic import Field, field_validator

from warden.basics.errors import WardenError
from warden.basics.hashing import short_id
from warden.basics.options import Options
from warden.core import Reply, Usage
from warden.models.calls import Calls, Endpoint, Request
from warden.models.retries import LARGEST_RESPONSE, CallFailed, ResponseTooLarge
from warden.system.keys import with_secrets

# Replaced as a request is sent, so that it differs from run to run while the cache key stays the same.
THIS_RUN = "run-5f0c1e9ab3d7"


class ServiceOptions(Options):
    url: str
    path: str = ""
    """Appended to `url`, so that a preset can know the route and the user only the host."""
    headers: dict[str, str] = Field(default_factory=dict)
    """A value may hold `{env:NAME}`, which is read from the environment and never stored, and `{id}`."""
    body: Any = Field(default=None, validate_default=True)
    version: str | None = None
    price: float | None = Field(default=None, ge=0)
    """US dollars for one call."""

    @field_validator("body")
    @classmethod
    def _plain_by_default(cls, body: Any) -> Any:
        return {"text": "{text}"} if body is None else body

    @field_validator("url")
    @classmethod
    def _is_http(cls, url: str) -> str:
        if not re.match(r"https?://[^/\s]", url):
            raise ValueError("it must start with http:// or https://")
        return url

    def has_slot(self, name: str) -> bool:
        return f"{{{name}}}" in str(self.body)

    def require_text(self) -> None:
        if not self.has_slot("text") and not self.has_slot("messages"):
            raise WardenError(
                f'The body sent to {self.url} has no "{{text}}", so no text would reach it. Add it, in quotes.'
            )


def fill(template: Any, values: Mapping[str, Any]) -> Any:
    """Replace `{name}` in a template's strings, in one pass, so that braces in the values stay text."""
    if isinstance(template, dict):
        return {key: fill(value, values) for key, value in template.items() if value is not None}
    if isinstance(template, list):
        return [fill(value, values) for value in template]
    if not isinstance(template, str):
        return template
    if template[1:-1] in values and template == f"{{{template[1:-1]}}}":
        return values[template[1:-1]]
    return re.sub(r"\{(\w+)\}", lambda slot: str(values.get(slot[1], slot[0])), template)


def pick(document: Any, path: str) -> Any:
    """Follow a JMESPath expression; None if it leads nowhere."""
    import jmespath

    try:
        return jmespath.search(path, document)
    except jmespath.exceptions.JMESPathTypeError:
        return None
    except jmespath.exceptions.JMESPathError as error:
        raise WardenError(f"{path!r} is not a JMESPath expression such as choices[0].text: {error}") from None


@dataclass(frozen=True)
class Post:
    body: Any
    repeat: int | None = None
    id: str = ""
    """Fills `{id}` in the URL and headers. Without it, each distinct body has its own."""
    earlier: Sequence[Any] | None = None
    """In a conversation that the service remembers: the bodies of the turns before this one."""


@dataclass
class _Session:
    turns: int = 0
    cookies: dict[str, str] = field(default_factory=dict)


class JsonService:
    def __init__(self, options: ServiceOptions, calls: Calls) -> None:
        self._options = options
        self._calls = calls
        self._name = options.url.partition("?")[0]
        self._client: Any = None
        self._sessions: dict[str, _Session] = defaultdict(_Session)
        url = options.url.rstrip("/") + options.path if options.path else options.url
        self._url, self._headers, self._body = with_secrets([url, options.headers, options.body], self._name, calls.dry)

    def body(self, slots: Mapping[str, Any]) -> Any:
        return fill(self._body, slots)

    def post(
        self,
        posts: Sequence[Post],
        read: Callable[[Any], Reply],
        read_refusal: Callable[[CallFailed], Reply | None] = lambda _: None,
        numeric: bool = False,
    ) -> list[Reply]:
        """`read_refusal` gives the reply that an error status stands for, or None where it is a real failure."""
        price = self._options.price

        async def exchange(body: Any, request: Request, session: _Session) -> Reply:
            try:
                reply = read(await self._post(body, request.get("id"), session.cookies))
            except CallFailed as failure:
                if (refusal := read_refusal(failure)) is None:
                    raise
                reply = refusal
            session.turns += 1
            return reply

        async def send(request: Request) -> Reply:
            session = self._sessions[request["id"]] if "earlier" in request else _Session()
            # Turns that came from the cache never reached this session, and the service must have heard them.
            unheard = request.get("earlier", [])[session.turns :]
            for body in unheard:
                await exchange(body, request, session)
            reply = await exchange(request["body"], request, session)
            return replace(reply, usage=Usage(cost=price and price * (1 + len(unheard))))

        identity = self._options.model_dump(exclude={"price", "sides"})
        stable = self._options.version is not None
        endpoint = Endpoint(self._name, identity, stable, lambda _: Usage(cost=price), numeric=numeric)
        return self._calls.remote(endpoint, list(map(self._request, posts)), send)

    def _request(self, post: Post) -> Request:
        request = {"body": post.body, "repeat": post.repeat}
        if post.earlier is not None:
            return request | {"id": post.id, "earlier": list(post.earlier)}
        if "{id}" in str([self._options.url, self._options.path, self._options.headers]):
            request["id"] = post.id or f"{THIS_RUN}-{short_id(request)}"
        return request

    async def _post(self, body: Any, conversation: str | None, cookies: dict[str, str]) -> Any:
        import aiohttp

        if self._client is None:
            # A shared cookie jar would join the samples into one conversation.
            self._client = aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(limit=0),
                timeout=aiohttp.ClientTimeout(),
                cookie_jar=aiohttp.DummyCookieJar(),
            )
            self._calls.on_close(self._client.close)
        slots = {"id": quote(conversation.replace(THIS_RUN, self._calls.run_id), safe="")} if conversation else {}
        try:
            # A redirect would carry the text and headers to an address that the config never named.
            async with self._client.post(
                fill(self._url, slots),
                json=json.loads(json.dumps(body).replace(THIS_RUN, self._calls.run_id)),
                headers=fill(self._headers, slots),
                cookies=cookies or None,
                allow_redirects=False,
            ) as answer:
                cookies |= {name: cookie.value for name, cookie in answer.cookies.items()}
                content = bytearray()
                async for chunk in answer.content.iter_any():
                    content += chunk
                    if len(content) > LARGEST_RESPONSE:
                        raise ResponseTooLarge
        except aiohttp.ClientError as error:
            raise CallFailed(f"{type(error).__name__}: {error}") from None
        text = content.decode(errors="replace")
        if answer.status >= 300:
            raise CallFailed(f"HTTP {answer.status}: {text}", answer.status, answer.headers.get("Retry-After"), text)
        try:
            return json.loads(text)
        except (ValueError, RecursionError):
            raise CallFailed(f"the response is not JSON: {text}") from None
