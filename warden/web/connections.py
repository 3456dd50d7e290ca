"""Bounds on how many connections stay open, and on how long one may keep the server waiting."""

import asyncio
import os
from typing import Any

from uvicorn.protocols.http.h11_impl import H11Protocol

from warden.web.limits import Limits

# Lets RequestGuard answer a late body with 408 first.
_SECONDS_OF_GRACE = 1


def bounded(limits: Limits) -> dict[str, Any]:
    """Options for uvicorn, whose own limit answers 503 to everyone and times out no request that is half sent."""
    files = os.sysconf("SC_OPEN_MAX") if hasattr(os, "sysconf") else 512
    most = min(limits.max_connections, files // 2)
    waiting: dict[Any, asyncio.TimerHandle] = {}

    class Connection(H11Protocol):
        _waits_for: object = None

        def connection_made(self, transport: Any) -> None:
            super().connection_made(transport)
            self._review()
            if len(self.connections) > most:
                # The one that has waited longest, so that a new visitor still gets in.
                next(iter(waiting)).drop()

        def data_received(self, data: bytes) -> None:
            super().data_received(data)
            self._review()

        def on_response_complete(self) -> None:
            super().on_response_complete()
            self._review()

        def pause_writing(self) -> None:
            super().pause_writing()
            self._review()

        def resume_writing(self) -> None:
            super().resume_writing()
            self._review()

        def connection_lost(self, exc: Exception | None) -> None:
            super().connection_lost(exc)
            self._stop_waiting()

        def drop(self) -> None:
            self._stop_waiting()
            self.connections.discard(self)
            self.transport.abort()

        def _review(self) -> None:
            """The clock starts anew with each stage of a request, and not with each byte."""
            is_open = self.cycle is not None and not self.cycle.response_complete
            is_working = is_open and not self.cycle.more_body and not self.flow.write_paused
            waits_for = None if is_working else (self.cycle, is_open)
            if waits_for != self._waits_for and self in self.connections:
                self._stop_waiting()
                self._waits_for = waits_for
                if waits_for:
                    waiting[self] = self.loop.call_later(limits.request_seconds + _SECONDS_OF_GRACE, self.drop)

        def _stop_waiting(self) -> None:
            if timer := waiting.pop(self, None):
                timer.cancel()

    # A whole backlog is accepted before any connection can be dropped, so it must fit among the files that are left.
    return {"http": Connection, "ws": "none", "backlog": min(2048, files // 16)}
