"""Limits on calls: money, and requests a minute."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from warden.errors import Stopped, WardenError


class Budget:
    """Starts a call only while there is room for all calls in flight, each at the dearest price seen so far."""

    def __init__(self, limit: float | None, spent: float | None) -> None:
        self.limit = limit
        self.spent = spent
        self._dearest: dict[str, float] = {}
        self._in_flight = 0
        self._settled = asyncio.Condition()

    def charge(self, endpoint: str, cost: float | None) -> None:
        self.spent = None if cost is None or self.spent is None else self.spent + cost
        self.require_price(endpoint, cost)
        self.note_price(endpoint, cost)

    def require_price(self, endpoint: str, cost: float | None) -> None:
        if self.limit is not None and (cost is None or self.spent is None):
            raise WardenError(
                f"max_cost can't be kept, since what {endpoint} costs is unknown. Set its `price`, or max_cost=null."
            )

    def note_price(self, endpoint: str, cost: float | None) -> None:
        self._dearest[endpoint] = max(cost or 0.0, self._dearest.get(endpoint, 0.0))

    @asynccontextmanager
    async def room_for(self, endpoint: str) -> AsyncIterator[None]:
        if self.limit is None:
            yield
            return
        async with self._settled:
            await self._settled.wait_for(
                lambda: not self._in_flight or (endpoint in self._dearest and self._fits(endpoint))
            )
            if not self._fits(endpoint):
                raise Stopped(
                    f"${self.spent or 0:.4f} is spent, and another call could pass max_cost={self.limit:g}. "
                    "To go on: warden resume DIR --set max_cost=MORE"
                )
            self._in_flight += 1
        try:
            yield
        finally:
            async with self._settled:
                self._in_flight -= 1
                self._settled.notify_all()

    def _fits(self, endpoint: str) -> bool:
        if self.limit is None or self.spent is None:
            return self.limit is None
        return (
            self.spent < self.limit
            and self.spent + (self._in_flight + 1) * self._dearest.get(endpoint, 0) <= self.limit
        )


class Pace:
    def __init__(self, requests_per_minute: float | None) -> None:
        self._gap = 60 / requests_per_minute if requests_per_minute else 0.0
        self._next = 0.0

    async def wait(self) -> None:
        if self._gap:
            now = time.monotonic()
            turn = max(now, self._next)
            self._next = turn + self._gap
            await asyncio.sleep(turn - now)
