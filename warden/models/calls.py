"""Every call to a model or service goes through here: cached, retried, concurrent and counted."""

import asyncio
import time
import uuid
from collections import defaultdict
from collections.abc import Awaitable, Callable, Coroutine, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any, TypeVar

from warden.basics.hashing import digest
from warden.core import Reply, Usage
from warden.models.budget import Budget
from warden.models.cache import ReplyCache
from warden.models.entries import call_name
from warden.models.health import Health
from warden.models.pace import Pace
from warden.models.retries import CallFailed, RetryPolicy, with_retries
from warden.system.keys import redact
from warden.system.loops import background_loop
from warden.system.storage import cache_folder, cache_is_on

Request = Mapping[str, Any]
Keep = Callable[[str, Reply], None]
T = TypeVar("T")

_LONGEST_ERROR = 400


@dataclass(frozen=True)
class Endpoint:
    name: str
    identity: object
    """All that shapes a reply besides the request."""
    stable: bool = True
    """False for something that can change behind the same address; its replies last for one run."""
    estimate: Callable[[Request], Usage] = lambda request: Usage()
    """The most that a request should take."""
    token_limit: int | None = None
    """A stored reply that doesn't say how it ended was cut if it has this many tokens."""
    purpose: str = ""
    """Sets apart those who read the same endpoint's answers in different ways."""
    numeric: bool = False
    """It answers in numbers."""

    @cached_property
    def use(self) -> str:
        return digest(self.identity, self.purpose)


class Calls:
    """Replies are returned as they came, keys and all, so that a check can see a leak. Errors are redacted."""

    def __init__(
        self,
        retry: RetryPolicy,
        concurrency: int,
        run_folder: Path | None = None,
        max_cost: float | None = None,
        dry: bool = False,
        remembering: bool = True,
    ) -> None:
        self.retry = retry
        self.concurrency = concurrency
        self.made = self.retries = self.errors = 0
        self.dry = dry
        self.run_id = uuid.uuid4().hex[:8]
        self.planned: dict[str, dict[str, Usage]] = defaultdict(dict)
        """In a dry run, the calls that would be made, by endpoint and key."""
        self.remembering = remembering
        """A server turns this off: it must neither grow with its visitors' texts nor keep them."""
        # The run's store holds all that it used, so that it can resume whatever becomes of the shared one.
        self._run_store = ReplyCache(run_folder / "replies.sqlite" if run_folder and not dry else None)
        self._shared = ReplyCache(cache_folder("replies") / "replies.sqlite") if remembering and cache_is_on() else None
        self.budget = Budget(max_cost, self._run_store.total_cost())
        self._paces: dict[str, Pace] = defaultdict(
            lambda: Pace(retry.requests_per_minute, retry.backoff, retry.max_wait)
        )
        self._health = Health()
        self._closers: list[Callable[[], Coroutine[Any, Any, None]]] = []

    def status(self) -> str:
        spent = "unknown" if self.budget.spent is None else f"${self.budget.spent:.4f}"
        return f"calls {self.made}, retries {self.retries}, errors {self.errors}, spent {spent}"

    def remote(
        self,
        endpoint: Endpoint,
        requests: Sequence[Request],
        send: Callable[[Request], Awaitable[Reply]],
        prepare: Callable[[], object] = object,
    ) -> list[Reply]:
        """Answer each request with `send`, several at once. `prepare` runs first, outside any call's timeout."""

        def estimated_cost(request: Request) -> float | None:
            return endpoint.estimate(request).cost

        def work(missing: dict[str, Request], keep: Keep) -> None:
            async def worker(queue: Iterator[tuple[str, Request]]) -> None:
                for key, request in queue:
                    async with self.budget.room_for(endpoint.name, partial(estimated_cost, request)):
                        reply = await self._call(endpoint, partial(send, request))
                        keep(key, reply)
                    if reply.error is not None:
                        self._health.stop_if_unreadable(endpoint.name, endpoint.use, safe_to_show(reply.error))

            if self.budget.limit is not None:
                self.budget.require_price(endpoint.name, estimated_cost(next(iter(missing.values()))))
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

        def work(missing: dict[str, Request], keep: Keep) -> None:
            keys = list(missing)
            for position, reply in compute(list(missing.values())):
                keep(keys[position], reply)

        return self._cached(endpoint, requests, work)

    def on_close(self, closer: Callable[[], Coroutine[Any, Any, None]]) -> None:
        self._closers.append(closer)

    def close(self) -> None:
        while self._closers:
            _wait_for(self._closers.pop()())
        for store in filter(None, (self._run_store, self._shared)):
            store.close()

    def _cached(
        self, endpoint: Endpoint, requests: Sequence[Request], work: Callable[[dict[str, Request], Keep], None]
    ) -> list[Reply]:
        stores = [self._run_store, self._shared] if endpoint.stable and self._shared else [self._run_store]
        stores = stores if self.remembering else []
        keys = [digest(endpoint.identity, request) for request in requests]
        replies: dict[str, Reply] = {}
        for store in stores:
            found = store.get([key for key in keys if key not in replies], endpoint.token_limit, endpoint.numeric)
            replies |= found
            for key, reply in found.items() if store is not self._run_store else ():
                self._run_store.put(key, reply)
        for reply in replies.values():
            self._health.note_reply(endpoint.name, endpoint.use, reply)
        if replies:
            self.budget.note_price(endpoint.name, max(reply.usage.cost or 0 for reply in replies.values()))

        def keep(key: str, reply: Reply) -> None:
            # An error is asked again, and may be paid for again.
            reply = replace(
                reply, usage=replace(reply.usage, call=call_name(key if reply.error is None else uuid.uuid4().hex))
            )
            replies[key] = reply if reply.error is None else replace(reply, error=safe_to_show(reply.error))
            self.made += 1
            self.errors += reply.error is not None
            for store in stores if reply.error is None else ():
                store.put(key, reply)
            if reply.error is not None and reply.usage.cost:
                # No error is ever served again, but one that was paid for stays on the bill.
                self._run_store.put_on_bill(reply.usage)
            if reply.error is None or reply.usage.cost != 0:
                self.budget.charge(endpoint.name, reply.usage.cost)

        missing = {key: request for key, request in zip(keys, requests, strict=True) if key not in replies}
        if self.dry:
            self.planned[endpoint.name] |= {key: endpoint.estimate(request) for key, request in missing.items()}
            replies |= dict.fromkeys(missing, Reply(error="dry run"))
        elif missing:
            work(missing, keep)
        return [replies[key] for key in keys]

    async def _call(self, endpoint: Endpoint, send: Callable[[], Awaitable[Reply]]) -> Reply:
        async def timed() -> Reply:
            start = time.perf_counter()
            reply = await send()
            return replace(reply, usage=replace(reply.usage, latency=time.perf_counter() - start))

        try:
            reply = await with_retries(timed, self.retry, self._paces[endpoint.name], self._count_retry)
        except CallFailed as failure:
            cause = safe_to_show(str(failure))
            self._health.stop_if_hopeless(endpoint.name, failure, cause)
            return Reply(error=cause)
        self._health.note_reply(endpoint.name, endpoint.use, reply)
        return reply

    def _count_retry(self) -> None:
        self.retries += 1


def safe_to_show(error: str) -> str:
    return redact(error)[:_LONGEST_ERROR]


async def _all_or_none(jobs: list[Coroutine[Any, Any, None]]) -> None:
    try:
        async with asyncio.TaskGroup() as group:
            for job in jobs:
                group.create_task(job)
    except ExceptionGroup as failures:
        raise failures.exceptions[0] from None


def _wait_for(job: Coroutine[Any, Any, T]) -> T:
    future = asyncio.run_coroutine_threadsafe(job, background_loop("warden-calls"))
    try:
        return future.result()
    finally:
        future.cancel()
