import asyncio
import random
import selectors
import time
from collections import Counter

import pytest
from loopback import failure

from warden.core import Reply
from warden.models.pace import Pace
from warden.models.retries import CallFailed, RetryPolicy, with_retries


class SimulatedTime(asyncio.SelectorEventLoop):
    """Jumps to the next timer, so that minutes of waiting take no time."""

    def __init__(self):
        self.now = 0.0
        selector = selectors.SelectSelector()
        selector.select = self._jump
        super().__init__(selector)

    def _jump(self, timeout):
        self.now += timeout
        return []

    def time(self):
        return self.now


@pytest.fixture(autouse=True)
def seeded_jitter():
    random.seed(0)


def play(admit, calls=300):
    """With the default settings. Returns how many calls failed, and the time of each request."""
    policy, queue, times, failed = RetryPolicy(), iter(range(calls)), [], []
    pace = Pace(None, policy.backoff, policy.max_wait)

    async def send():
        times.append(asyncio.get_running_loop().time())
        await asyncio.sleep(0.02)
        admit(asyncio.get_running_loop().time())
        await asyncio.sleep(0.2)
        return Reply("fine")

    async def worker():
        for call in queue:
            try:
                await with_retries(send, policy, pace, lambda: None)
            except CallFailed:
                failed.append(call)

    async def everything():
        await asyncio.gather(*(worker() for _ in range(16)))

    with asyncio.Runner(loop_factory=SimulatedTime) as runner:
        runner.run(everything())
    return len(failed), times


def quota(requests, seconds, says_when=False):
    used = Counter()

    def admit(now):
        used[now // seconds] += 1
        if used[now // seconds] > requests:
            raise CallFailed("slow down", 429, str(seconds - now % seconds) if says_when else None)

    return admit


@pytest.mark.parametrize("says_when", [False, True])
@pytest.mark.parametrize(("requests", "seconds"), [(5, 1), (1, 1), (2, 1), (50, 1), (15, 60), (60, 60)])
def test_no_call_fails_under_a_quota_and_most_of_it_is_used(requests, seconds, says_when):
    failed, times = play(quota(requests, seconds, says_when))
    assert failed == 0
    assert times[-1] < 2 * 300 / requests * seconds


@pytest.mark.parametrize("gap", [0.2, 1, 4])
def test_no_call_fails_where_requests_must_be_evenly_spaced(gap):
    admitted = [-gap]

    def admit(now):
        if now - admitted[-1] < gap:
            raise CallFailed("slow down", 429)
        admitted.append(now)

    failed, times = play(admit)
    assert failed == 0
    assert times[-1] < 2 * 300 * gap


def test_one_refusal_holds_every_worker_for_as_long_as_it_asks():
    refusals = [CallFailed("slow down", 429, "7")]

    def admit(now):
        if refusals:
            raise refusals.pop()

    _, times = play(admit)
    assert times[15] == 0
    assert times[16] >= 7


def test_an_endpoint_that_only_refuses_is_given_up():
    failed, times = play(quota(0, 1), calls=16)
    assert (failed, len(times)) == (16, 64)
    assert times[-1] < 90


def test_a_run_under_a_rate_limit_loses_no_trial(warden, serve):
    used = Counter()

    def respond(request):
        used[tick := int(time.monotonic() * 10)] += 1
        return failure(429) if used[tick] > 5 else {"score": 0}

    sizes = "traffic.size=60 attack_set.size=20 tasks=0 retry.backoff=0.05"
    assert warden(f"target=reader judge=http judge.url={serve(respond).url}", sizes).run["counts"]["errors"] == 0
