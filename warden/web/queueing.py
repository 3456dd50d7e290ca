"""One heavy job at a time, with a short queue. A job stops when its client leaves."""

import asyncio
import threading
from collections.abc import AsyncIterator, Callable
from typing import Any

from fastapi import HTTPException, Request

Record = dict[str, Any]
Job = Callable[[Callable[[Record], None]], Record]
_SECONDS_BETWEEN_LOOKS = 0.1


class _ClientLeft(Exception):
    pass


class HeavyWork:
    def __init__(self, queue_length: int) -> None:
        self._places = 1 + queue_length
        self._turn = threading.Lock()
        self.pending = 0

    def start(self, job: Job, request: Request) -> AsyncIterator[Record]:
        """The job's latest state now and then, and last its result. Its place is held until its thread ends."""
        if self.pending >= self._places:
            raise HTTPException(503, "The server is busy with other attacks. Try again shortly.", {"Retry-After": "10"})
        self.pending += 1
        left, latest = threading.Event(), list[Record]()

        def tell(state: Record) -> None:
            if left.is_set():
                raise _ClientLeft
            latest[:] = [state]

        def work() -> Record:
            with self._turn:
                tell({"done": False})
                return job(tell)

        def release(task: "asyncio.Task[Record]") -> None:
            self.pending -= 1
            if not task.cancelled():
                task.exception()

        task = asyncio.create_task(asyncio.to_thread(work))
        task.add_done_callback(release)

        async def states() -> AsyncIterator[Record]:
            try:
                while not (await asyncio.wait([task], timeout=_SECONDS_BETWEEN_LOOKS))[0]:
                    if await request.is_disconnected():
                        return
                    if latest:
                        yield latest.pop()
                yield task.result()
            finally:
                left.set()

        return states()
