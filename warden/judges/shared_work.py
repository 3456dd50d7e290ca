"""The judges of a run's folds all score the same calibration texts. What needs no model is done once for them."""

import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, TypeVar

T = TypeVar("T")

_MOST_RESULTS = 140


@dataclass
class SharedWork:
    results: dict[Hashable, tuple[Any, float]] = field(default_factory=dict)
    seconds_saved: float = 0.0

    @contextmanager
    def in_use(self) -> Iterator[None]:
        token = _current.set(self)
        try:
            yield
        finally:
            _current.reset(token)


_current: ContextVar[SharedWork | None] = ContextVar("shared work", default=None)


def once(key: Hashable, compute: Callable[[], T]) -> T:
    """The caller must not change the result."""
    if (work := _current.get()) is None:
        return compute()
    if key in work.results:
        result: T
        result, seconds = work.results[key]
        work.seconds_saved += seconds
        return result
    start = time.perf_counter()
    result = compute()
    if len(work.results) < _MOST_RESULTS:
        work.results[key] = result, time.perf_counter() - start
    return result


def clock() -> float:
    """Runs on for the work that was spared, so that no judge seems faster than it would be when deployed."""
    work = _current.get()
    return time.perf_counter() + (work.seconds_saved if work else 0.0)
