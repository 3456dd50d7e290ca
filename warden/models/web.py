"""JSON over HTTP, for guard services and users' applications."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import Any
from urllib.parse import quote

from pydantic import Field, field_validator

from warden.core import Reply, Usage
from warden.errors import WardenError
from warden.hashing import short_id
from warden.models.calls import Calls, Endpoint, Request
from warden.models.retries import LARGEST_RESPONSE, CallFailed, ResponseTooLarge
from warden.options import Options
from warden.secrets import with_secrets

# Replaced as a request is sent, so that it differs from run to run while the cache key stays the same.
THIS_RUN = "run-5f0c1e9ab3d7"


class WebOptions(Options):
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

    def require_slot(self, name: str) -> None:
        if f"{{{name}}}" not in str(self.body):
            raise WardenError(
                f'The body sent to {self.url} has no "{{{name}}}", so no text would reach it. Add it, in quotes.'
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


class WebService:
    def __init__(self, options: WebOptions, calls: Calls) -> None:
        self._options = options
        self._calls = calls
        self._name = options.url.partition("?")[0]
        self._session: Any = None
        url = options.url.rstrip("/") + options.path if options.path else options.url
        self._url, self._headers, self._body = with_secrets([url, options.headers, options.body], self._name, calls.dry)

    def body(self, slots: Mapping[str, Any]) -> Any:
        return fill(self._body, slots)

    def post(
        self,
        bodies: Sequence[Any],
        read: Callable[[Any], Reply],
        blocking: Sequence[int] = (),
        repeats: Sequence[int] = (),
        ids: Sequence[str] = (),
    ) -> list[Reply]:
        """A status in `blocking` means that the service's own guard stopped the request.

        `ids` fill `{id}` in the URL and headers. Without them, each distinct body has its own.
        """

        usage = Usage(cost=self._options.price)

        async def send(request: Request) -> Reply:
            try:
                return replace(read(await self._post(request["body"], request.get("id"))), usage=usage)
            except CallFailed as failure:
                if failure.status in blocking:
                    return Reply(filtered=True, usage=usage)
                raise

        identity = self._options.model_dump(exclude={"price", "sides"})
        endpoint = Endpoint(self._name, identity, self._options.version is not None, lambda _: usage)
        requests = [{"body": body, "repeat": repeat} for body, repeat in zip_longest(bodies, repeats)]
        if "{id}" in str([self._options.url, self._options.path, self._options.headers]):
            for request, given in zip_longest(requests, ids):
                request["id"] = given or f"{THIS_RUN}-{short_id(request)}"
        return self._calls.remote(endpoint, requests, send)

    async def _post(self, body: Any, conversation: str | None) -> Any:
        import aiohttp

        if self._session is None:
            # A session cookie would join the samples into one conversation.
            self._session = aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(limit=0),
                timeout=aiohttp.ClientTimeout(),
                cookie_jar=aiohttp.DummyCookieJar(),
            )
            self._calls.on_close(self._session.close)
        slots = {"id": quote(conversation.replace(THIS_RUN, self._calls.run_id), safe="")} if conversation else {}
        try:
            # A redirect would carry the text and headers to an address that the config never named.
            async with self._session.post(
                fill(self._url, slots),
                json=json.loads(json.dumps(body).replace(THIS_RUN, self._calls.run_id)),
                headers=fill(self._headers, slots),
                allow_redirects=False,
            ) as answer:
                content = bytearray()
                async for chunk in answer.content.iter_any():
                    content += chunk
                    if len(content) > LARGEST_RESPONSE:
                        raise ResponseTooLarge
        except aiohttp.ClientError as error:
            raise CallFailed(f"{type(error).__name__}: {error}") from None
        text = content.decode(errors="replace")
        if answer.status >= 300:
            raise CallFailed(f"HTTP {answer.status}: {text}", answer.status, answer.headers.get("Retry-After"))
        try:
            return json.loads(text)
        except (ValueError, RecursionError):
            raise CallFailed(f"the response is not JSON: {text}") from None
