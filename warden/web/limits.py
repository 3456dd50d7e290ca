"""What stands before every request: who may ask, how much, and how often."""

import ipaddress
import math
import os
import time
from contextlib import suppress

import anyio
from limits import RateLimitItemPerMinute, storage, strategies
from pydantic import Field, IPvAnyNetwork, field_validator
from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from warden.basics.options import Options, parse

LOOPBACK = ("127.0.0.1", "localhost", "::1")


class Limits(Options):
    """Each is set by the variable WARDEN_<NAME>. A rate of 0 is no limit."""

    scans_per_minute: int = Field(ge=0)
    attacks_per_ten_minutes: int = Field(ge=0)
    max_queries: int = Field(ge=1)
    max_queue: int = Field(default=2, ge=0)
    max_request_bytes: int = Field(ge=1)
    max_connections: int = Field(default=1000, ge=1)
    request_seconds: float = Field(default=30, gt=0)
    trusted_proxies: list[IPvAnyNetwork] = Field(default_factory=list)
    frame_ancestors: str = Field(default="'none'", pattern=r"^[\w'.:/* -]+$")

    @field_validator("trusted_proxies", mode="before")
    @classmethod
    def _listed(cls, value: str) -> list[str]:
        return value.replace(",", " ").split()

    @classmethod
    def from_environment(cls, public: bool) -> "Limits":
        names = ("scans_per_minute", "attacks_per_ten_minutes", "max_queries", "max_request_bytes")
        defaults = dict(zip(names, (30, 4, 50, 200_000) if public else (0, 0, 1000, 4_000_000), strict=True))
        given = {
            name: os.environ[variable]
            for name in cls.model_fields
            if (variable := f"WARDEN_{name.upper()}") in os.environ
        }
        return parse(cls, defaults | given, "WARDEN_*")


def subscriber(address: str) -> str:
    """One IPv6 subscriber holds a whole /64."""
    with suppress(ValueError):
        client = ipaddress.IPv6Address(address)
        return str(client.ipv4_mapped or ipaddress.ip_network((client, 64), strict=False))
    return address


class Refusal(Exception):
    def __init__(self, status: int, reason: str, retry_after: int | None = None) -> None:
        self.response = JSONResponse(
            {"detail": reason}, status, {"Retry-After": str(retry_after)} if retry_after else None
        )


class RequestGuard:
    def __init__(self, app: ASGIApp, limits: Limits, public: bool) -> None:
        self._app, self._limits, self._public = app, limits, public
        self._limiter = strategies.MovingWindowRateLimiter(storage.MemoryStorage())
        scans = RateLimitItemPerMinute(limits.scans_per_minute)
        heavy = RateLimitItemPerMinute(limits.attacks_per_ten_minutes, 10)
        self._rates = {"/api/scan": scans, "/api/attack": heavy, "/api/ask": heavy}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_secured(message: Message) -> None:
            if message["type"] == "http.response.start":
                self._secure(MutableHeaders(scope=message))
            await send(message)

        async def replay() -> Message:
            return waiting.pop() if waiting else await receive()

        try:
            self._admit(scope, Headers(scope=scope))
            waiting: list[Message] = [{"type": "http.request", "body": await self._body(receive)}]
        except Refusal as refusal:
            return await refusal.response(scope, receive, send_secured)
        return await self._app(scope, replay, send_secured)

    def _admit(self, scope: Scope, headers: Headers) -> None:
        own_origin = f"http://{headers.get('host')}"
        if not self._public and headers.get("origin", own_origin) != own_origin:
            raise Refusal(403, "This server answers only its own page, on this machine.")
        self._check_size(int(headers.get("content-length", "0")))
        if scope["method"] == "POST" and scope["path"] in self._rates:
            # Browsers send other types across sites without asking first.
            if headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
                raise Refusal(415, "Send JSON, with Content-Type: application/json.")
            rate, client = self._rates[scope["path"]], subscriber(scope["client"][0])
            if rate.amount and not self._limiter.hit(rate, client):
                wait = max(1, math.ceil(self._limiter.get_window_stats(rate, client).reset_time - time.time()))
                raise Refusal(429, f"That is too many requests. Try again in {wait} s.", wait)

    def _check_size(self, size: int) -> None:
        if size > self._limits.max_request_bytes:
            raise Refusal(413, f"A request may hold at most {self._limits.max_request_bytes} bytes.")

    async def _body(self, receive: Receive) -> bytes:
        body = bytearray()
        with anyio.move_on_after(self._limits.request_seconds):
            while (message := await receive())["type"] == "http.request":
                body += message.get("body", b"")
                self._check_size(len(body))
                if not message.get("more_body"):
                    return bytes(body)
        raise Refusal(408, "The request did not arrive whole.")

    def _secure(self, headers: MutableHeaders) -> None:
        policy = headers.get("content-security-policy", "default-src 'self'")
        headers["content-security-policy"] = (
            f"{policy}; base-uri 'none'; form-action 'none'; frame-ancestors {self._limits.frame_ancestors}"
        )
        headers.update(
            {"x-content-type-options": "nosniff", "referrer-policy": "same-origin", "cache-control": "no-store"}
        )
