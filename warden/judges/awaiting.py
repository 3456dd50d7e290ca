"""One event loop for all async guards, whichever thread or loop asks them: a client is bound to its first loop.

It is not the loop of `Calls`, which a guard that blocks would stall, and on which a target may ask a guard.
"""

import asyncio
import os
import threading
from collections.abc import Awaitable
from functools import cache
from typing import TypeVar

from warden.system.deadline import Overdue

T = TypeVar("T")

_starting = threading.Lock()


@cache
def _loop_of(process: int) -> asyncio.AbstractEventLoop:
    """A forked worker inherits no thread, so it needs a loop of its own."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="warden-guards", daemon=True).start()
    return loop


def awaited(job: Awaitable[T], timeout: float | None = None) -> T:
    async def run() -> T:
        try:
            return await job
        except SystemExit as error:
            # asyncio would stop the loop, and every later call would hang.
            raise RuntimeError(f"it called exit({error.code!r})") from None

    with _starting:
        loop = _loop_of(os.getpid())
    future = asyncio.run_coroutine_threadsafe(run(), loop)
    try:
        return future.result(timeout)
    except TimeoutError:
        if future.done():
            return future.result()
        raise Overdue from None
    finally:
        future.cancel()
