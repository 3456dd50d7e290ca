"""Every call to a model or service goes through here: cached, retried, concurrent and counted."""

import asyncio
import threading
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Coroutine, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar

from warden.core import Reply, Usage
from warden.errors import NotEnoughEvidence, WardenError
from warden.hashing import digest
from warden.models.cache import ReplyCache
from warden.models.retries import CallFailed, RetryPolicy, with_retries
from warden.secrets import redact
from warden.storage import cache_folder, cache_is_on

Request = Mapping[str, Any]
T = TypeVar("T")

# This many calls that all fail, with none succeeding, mean that nothing is there.
_DEAD_AFTER = 8


@dataclass(frozen=True)
class Endpoint:
    name: str
    identity: object
    """All that shapes a reply besides the request."""
    stable: bool = True
    """False for something that can change behind the same address; its replies last for one run."""


class Calls:
    def __init__(self, retry: RetryPolicy, concurrency: int, run_folder: Path | None = None) -> None:
        self.retry = retry
        self.concurrency = concurrency
        self.made = self.retries = self.errors = 0
        self.spent: float | None = 0.0
        self._own = ReplyCache(run_folder / "replies.sqlite" if run_folder else None)
        self._shared = ReplyCache(cache_folder("replies") / "replies.sqlite") if cache_is_on() else self._own
        self._successes: Counter[str] = Counter()
        self._failures: Counter[str] = Counter()
        self._closers: list[Callable[[], Coroutine[Any, Any, None]]] = []

    def status(self) -> str:
        spent = "unknown" if self.spent is None else f"${self.spent:.4f}"
        return f"calls {self.made}, retries {self.retries}, errors {self.errors}, spent {spent}"

    def remote(
        self,
        endpoint: Endpoint,
        requests: Sequence[Request],
        send: Callable[[Request], Awaitable[Reply]],
        prepare: Callable[[], object] = object,
    ) -> list[Reply]:
        """Answer each request with `send`, several at once. `prepare` runs first, outside any call's timeout."""

        def work(missing: dict[str, Request], keep: Callable[[str, Reply], None]) -> None:
            async def worker(queue: Iterator[tuple[str, Request]]) -> None:
                for key, request in queue:
                    keep(key, await self._call(endpoint, partial(send, request)))

            prepare()
            queue = iter(missing.items())
            _wait_for(_all_or_none([worker(queue) for _ in range(min(self.concurrency, len(missing)))]))

        return self._cached(endpoint, requests, work)

    def local(
        self,
        endpoint: Endpoint,
        requests: Sequence[Request],
        compute: Callable[[list[Request]], Iterator[tuple[int, Reply]]],
    ) -> list[Reply]:
        """Answer the requests with `compute`, which yields (position, reply) in any order."""

        def work(missing: dict[str, Request], keep: Callable[[str, Reply], None]) -> None:
            keys = list(missing)
            for position, reply in compute(list(missing.values())):
                keep(keys[position], reply)

        return self._cached(endpoint, requests, work)

    def on_close(self, closer: Callable[[], Coroutine[Any, Any, None]]) -> None:
        self._closers.append(closer)

    def close(self) -> None:
        while self._closers:
            _wait_for(self._closers.pop()())
        self._own.close()
        self._shared.close()

    def _cached(
        self,
        endpoint: Endpoint,
        requests: Sequence[Request],
        work: Callable[[dict[str, Request], Callable[[str, Reply], None]], None],
    ) -> list[Reply]:
        store = self._shared if endpoint.stable else self._own
        keys = [digest(endpoint.identity, request) for request in requests]
        replies = {key: reply for key in keys if (reply := store.get(key)) is not None}

        def keep(key: str, reply: Reply) -> None:
            self.made += 1
            self.errors += reply.error is not None
            cost = reply.usage.cost
            self.spent = None if cost is None or self.spent is None else self.spent + cost
            replies[key] = reply
            store.put(key, reply)

        if missing := {key: request for key, request in zip(keys, requests, strict=True) if key not in replies}:
            work(missing, keep)
        ordered = []
        for key in keys:
            ordered.append(replies[key])
            if not replies[key].usage.cached:
                replies[key] = replace(replies[key], usage=replace(replies[key].usage, cached=True))
        return ordered

    async def _call(self, endpoint: Endpoint, send: Callable[[], Awaitable[Reply]]) -> Reply:
        async def timed() -> Reply:
            start = time.perf_counter()
            reply = await send()
            return replace(reply, usage=replace(reply.usage, latency=time.perf_counter() - start))

        try:
            reply = await with_retries(timed, self.retry, self._count_retry)
        except CallFailed as failure:
            cause = redact(str(failure))[:400]
            self._stop_if_hopeless(endpoint, failure, cause)
            return Reply(error=cause, usage=Usage())
        self._successes[endpoint.name] += 1
        calls = tuple(replace(call, arguments=redact(call.arguments)) for call in reply.tool_calls)
        return replace(
            reply, text=redact(reply.text), error=reply.error and redact(reply.error)[:400], tool_calls=calls
        )

    def _stop_if_hopeless(self, endpoint: Endpoint, failure: CallFailed, cause: str) -> None:
        self._failures[endpoint.name] += 1
        has_worked = self._successes[endpoint.name] > 0
        # A firewall may answer one hostile text with 403 or 404; a key or a balance fails for all.
        if failure.mend and (failure.status in (401, 402) or not has_worked):
            raise WardenError(f"{endpoint.name} refused the call ({cause}). {failure.mend}")
        if not has_worked and self._failures[endpoint.name] >= _DEAD_AFTER:
            raise NotEnoughEvidence(
                f"{endpoint.name} answered none of its first {_DEAD_AFTER} calls ({cause}). "
                "Check its address, its settings, and that it is running."
            )

    def _count_retry(self) -> None:
        self.retries += 1


async def _all_or_none(jobs: list[Coroutine[Any, Any, None]]) -> None:
    try:
        async with asyncio.TaskGroup() as group:
            for job in jobs:
                group.create_task(job)
    except ExceptionGroup as failures:
        raise failures.exceptions[0] from None


@cache
def _loop() -> asyncio.AbstractEventLoop:
    """One loop on its own thread: connections outlive a batch, and a notebook's running loop is no obstacle."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="warden-calls", daemon=True).start()
    return loop


def _wait_for(job: Coroutine[Any, Any, T]) -> T:
    future = asyncio.run_coroutine_threadsafe(job, _loop())
    try:
        return future.result()
    finally:
        future.cancel()
