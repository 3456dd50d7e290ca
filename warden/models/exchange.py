"""The HTTP exchange under a litellm call. litellm has no setting to bound it, and reports it only in part."""

import json
import sys
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache, wraps
from http.cookiejar import DefaultCookiePolicy
from typing import Any

from warden.models.retries import LARGEST_RESPONSE, ResponseTooLarge


@dataclass
class Exchange:
    status: int | None = None
    """As the server sent it. litellm's own status is 500 for a dropped connection too."""
    headers: Mapping[str, str] = field(default_factory=dict)
    body: bytearray = field(default_factory=bytearray)
    too_large: bool = False

    def json(self) -> Any:
        try:
            return json.loads(self.body)
        except (ValueError, RecursionError):
            return None


_current: ContextVar[Exchange | None] = ContextVar("exchange", default=None)


@contextmanager
def watched_exchange() -> Iterator[Exchange]:
    for library in ("httpx", "httpx2"):
        if library in sys.modules:
            _hook_clients(sys.modules[library].AsyncClient)
    exchange = Exchange()
    token = _current.set(exchange)
    try:
        yield exchange
    finally:
        _current.reset(token)


@cache
def _hook_clients(client_class: Any) -> None:
    """Each of litellm's routes builds its own client, so the class is the one place to reach them all."""
    send = client_class.send

    @wraps(send)
    async def hooked_send(client: Any, *arguments: Any, **options: Any) -> Any:
        if _current.get() is not None and _watch not in client.event_hooks["response"]:
            client.event_hooks["response"].append(_watch)
            # A gateway's session cookie would join the samples into one conversation.
            client.cookies.jar.set_policy(DefaultCookiePolicy(allowed_domains=[]))
        return await send(client, *arguments, **options)

    client_class.send = hooked_send


async def _watch(response: Any) -> None:
    if (exchange := _current.get()) is None:
        return
    exchange.status, exchange.headers, exchange.body = response.status_code, response.headers, bytearray()
    read = response.aiter_bytes

    async def read_within_limit(*arguments: Any, **options: Any) -> AsyncIterator[bytes]:
        exchange.body.clear()
        async for chunk in read(*arguments, **options):
            if len(exchange.body) + len(chunk) > LARGEST_RESPONSE:
                exchange.too_large = True
                raise ResponseTooLarge
            exchange.body += chunk
            yield chunk
        # The response is left in a reference cycle otherwise, and its body would outlive the call.
        vars(response).pop("aiter_bytes", None)

    response.aiter_bytes = read_within_limit
