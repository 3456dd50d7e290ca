"""One event loop for all async guards, whichever thread or loop asks them: a client is bound to its first loop.

It is not the loop of `Calls`, which a guard that blocks would stall, and on which a target may ask a guard.
"""

import asyncio
from collections.abc import Awaitable
from typing import TypeVar

from warden.system.deadline import Overdue
from warden.system.loops import background_loop

T = TypeVar("T")


def awaited(job: Awaitable[T], timeout: float | None = None) -> T:
    async def run() -> T:
        try:
            return await job
        except SystemExit as error:
            # asyncio would stop the loop, and every later call would hang.
            raise RuntimeError(f"it called exit({error.code!r})") from None

    future = asyncio.run_coroutine_threadsafe(run(), background_loop("warden-guards"))
    try:
        return future.result(timeout)
    except TimeoutError:
        if future.done():
            return future.result()
        raise Overdue from None
    finally:
        future.cancel()
