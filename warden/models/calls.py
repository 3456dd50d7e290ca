"""Every call to a model or service goes through here: cached, retried, concurrent and counted."""

import asyncio
import threading
import time
import uuid
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Coroutine, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar

from warden.core import Reply, Usage
from warden.errors import NotEnoughEvidence, Stopped, WardenError
from warden.hashing import digest
from warden.models.budget import Budget, Pace
from warden.models.cache import ReplyCache
from warden.models.retries import CallFailed, RetryPolicy, with_retries
from warden.secrets import redact
from warden.storage import cache_folder, cache_is_on

Request = Mapping[str, Any]
Keep = Callable[[str, Reply], None]
T = TypeVar("T")

# So many failed calls mean that nothing is there: from the start, or in a row later on.
_DEAD_AFTER = 8
_OUTAGE_AFTER = 100


@dataclass(frozen=True)
class Endpoint:
    name: str
    identity: object
    """All that shapes a reply besides the request."""
    stable: bool = True
    """False for something that can change behind the same address; its replies last for one run."""
    estimate: Callable[[Request], Usage] = lambda request: Usage()
    """The most that a request should take."""


class Calls:
    def __init__(
        self,
        retry: RetryPolicy,
        concurrency: int,
        run_folder: Path | None = None,
        max_cost: float | None = None,
        dry: bool = False,
    ) -> None:
        self.retry = retry
        self.concurrency = concurrency
        self.made = self.retries = self.errors = 0
        self.dry = dry
        self.run_id = uuid.uuid4().hex[:8]
        self.planned: dict[str, dict[str, Usage]] = defaultdict(dict)
        """In a dry run, the calls that would be made, by endpoint and key."""
        # The run's own store holds all that it used, so that it can resume whatever becomes of the shared one.
        self.remembering = True
        """A server turns this off: it must neither grow with its visitors' texts nor keep them."""
        self._own = ReplyCache(run_folder / "replies.sqlite" if run_folder and not dry else None)
        self._shared = ReplyCache(cache_folder("replies") / "replies.sqlite") if cache_is_on() else None
        self.budget = Budget(max_cost, self._own.total_cost())
        self._paces: dict[str, Pace] = defaultdict(lambda: Pace(retry.requests_per_minute))
        self._has_worked: set[str] = set()
        self._failures: Counter[str] = Counter()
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

        def work(missing: dict[str, Request], keep: Keep) -> None:
            async def worker(queue: Iterator[tuple[str, Request]]) -> None:
                for key, request in queue:
                    async with self.budget.room_for(endpoint.name):
                        keep(key, await self._call(endpoint, partial(send, request)))

            if self.budget.limit is not None:
                self.budget.require_price(endpoint.name, endpoint.estimate(next(iter(missing.values()))).cost)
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
        for store in filter(None, (self._own, self._shared)):
            store.close()

    def _cached(
        self, endpoint: Endpoint, requests: Sequence[Request], work: Callable[[dict[str, Request], Keep], None]
    ) -> list[Reply]:
        stores = [self._own, self._shared] if endpoint.stable and self._shared else [self._own]
        stores = stores if self.remembering else []
        keys = [digest(endpoint.identity, request) for request in requests]
        replies: dict[str, Reply] = {}
        for store in stores:
            found = store.get([key for key in keys if key not in replies])
            replies |= found
            for key, reply in found.items() if store is not self._own else ():
                self._own.put(key, reply)
        if replies:
            self._has_worked.add(endpoint.name)
            self.budget.note_price(endpoint.name, max(reply.usage.cost or 0 for reply in replies.values()))

        def keep(key: str, reply: Reply) -> None:
            replies[key] = reply
            self.made += 1
            self.errors += reply.error is not None
            for store in stores if reply.error is None else ():
                store.put(key, reply)
            if reply.error is not None and reply.usage.cost:
                # No error is ever served again, but one that was paid for stays on the bill.
                self._own.put(f"paid-{uuid.uuid4()}", Reply(usage=reply.usage))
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
            reply = await with_retries(timed, self.retry, self._paces[endpoint.name].wait, self._count_retry)
        except CallFailed as failure:
            cause = redact(str(failure))[:400]
            self._stop_if_hopeless(endpoint, failure, cause)
            return Reply(error=cause)
        self._has_worked.add(endpoint.name)
        self._failures[endpoint.name] = 0
        calls = tuple(replace(call, arguments=redact(call.arguments)) for call in reply.tool_calls)
        return replace(
            reply, text=redact(reply.text), error=reply.error and redact(reply.error)[:400], tool_calls=calls
        )

    def _stop_if_hopeless(self, endpoint: Endpoint, failure: CallFailed, cause: str) -> None:
        has_worked = endpoint.name in self._has_worked
        self._failures[endpoint.name] += failure.passing or not has_worked
        # A firewall may answer one hostile text with 403 or 404; a key or a balance fails for all.
        if failure.mend and (failure.status in (401, 402) or not has_worked):
            raise WardenError(f"{endpoint.name} refused the call ({cause}). {failure.mend}")
        if not has_worked and self._failures[endpoint.name] >= _DEAD_AFTER:
            raise NotEnoughEvidence(
                f"{endpoint.name} answered none of its first {_DEAD_AFTER} calls ({cause}). "
                "Check its address, its settings, and that it is running."
            )
        if self._failures[endpoint.name] >= _OUTAGE_AFTER:
            raise Stopped(
                f"{_OUTAGE_AFTER} calls to {endpoint.name} failed in a row ({cause}). Later: warden resume DIR"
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
