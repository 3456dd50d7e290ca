"""Event loops on threads of their own: connections outlive a batch, and a caller's running loop is no obstacle."""

import asyncio
import os
import threading
from functools import cache

_starting = threading.Lock()


def background_loop(name: str) -> asyncio.AbstractEventLoop:
    """The same for every thread that asks, since a client is bound to its first loop."""
    with _starting:
        return _started(name, os.getpid())


@cache
def _started(name: str, process: int) -> asyncio.AbstractEventLoop:
    """A forked worker inherits no thread, so it needs a loop of its own."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name=name, daemon=True).start()
    return loop
