"""The limit on what a run spends."""

import asyncio
import math
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from warden.basics.errors import Stopped, WardenError


class Budget:
    """Starts a call only while there is room for all calls in flight, each at the dearest price seen so far.

    Until an endpoint has charged for something, a call counts at its estimate.
    """

    def __init__(self, limit: float | None, spent: float | None) -> None:
        self.limit = limit
        self.spent = spent
        self._dearest: dict[str, float] = {}
        self._in_flight: list[float] = []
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
    async def room_for(self, endpoint: str, estimate: Callable[[], float | None]) -> AsyncIterator[None]:
        if self.limit is None:
            yield
            return
        estimated = 0.0 if self._dearest.get(endpoint) else estimate() or 0.0
        async with self._settled:
            # The first call goes alone, in case its estimate is too low.
            await self._settled.wait_for(
                lambda: not self._in_flight or (endpoint in self._dearest and self._fits(endpoint, estimated))
            )
            if not self._fits(endpoint, estimated):
                raise Stopped(
                    f"${self.spent or 0:.4f} is spent, and another call could pass max_cost={self.limit:g}. "
                    "To go on: warden resume DIR --set max_cost=MORE"
                )
            self._in_flight.append(estimated)
        try:
            yield
        finally:
            async with self._settled:
                self._in_flight.remove(estimated)
                self._settled.notify_all()

    def _fits(self, endpoint: str, estimated: float) -> bool:
        if self.limit is None or self.spent is None:
            return self.limit is None
        expected = math.fsum(self._dearest.get(endpoint) or cost for cost in (*self._in_flight, estimated))
        return self.spent < self.limit and self.spent + expected <= self.limit
