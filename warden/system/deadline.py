"""A time limit on a user's own code."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

_SECONDS_BETWEEN_REMINDERS = 1


class Overdue(BaseException):
    """No Exception, so that the code's own retry loop doesn't swallow it."""


@contextmanager
def deadline(seconds: float) -> Iterator[None]:
    """By a signal, which also ends a runaway regular expression. So it holds on Unix, in the main thread."""
    if not hasattr(signal, "setitimer") or threading.current_thread() is not threading.main_thread():
        yield
        return

    def interrupt(*_: object) -> NoReturn:
        raise Overdue

    handler = signal.signal(signal.SIGALRM, interrupt)
    timer = signal.setitimer(signal.ITIMER_REAL, seconds, _SECONDS_BETWEEN_REMINDERS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, *timer)
        signal.signal(signal.SIGALRM, handler)
