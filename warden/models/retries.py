"""The one retry policy, for targets, LLM judges and HTTP judges alike."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from email.utils import parsedate_to_datetime

import tenacity
from pydantic import Field

from warden.basics.options import Options
from warden.core import Reply
from warden.models.pace import Pace

LARGEST_RESPONSE = 10_000_000
# Bounds the tries of a text that is always refused while others are answered.
_MOST_TRIES_FOR_EACH_ATTEMPT = 3
_MENDS = {
    401: "Check the API key.",
    402: "Top up the account.",
    403: "Check that the API key may use this model or service.",
    404: "Check the address and the model's name.",
}


class RetryPolicy(Options):
    attempts: int = Field(default=4, ge=1)
    timeout: float = Field(default=60, gt=0)
    backoff: float = Field(default=0.5, ge=0)
    max_wait: float = Field(default=60, ge=0)
    requests_per_minute: float | None = Field(default=None, gt=0)


class CallFailed(Exception):
    """One attempt failed. `status` is the HTTP status, or None if no usable response came."""

    def __init__(
        self,
        message: str,
        status: int | None = None,
        retry_after: str | None = None,
        body: str = "",
        advice: str | None = None,
    ) -> None:
        """`advice` says what to check if no call works."""
        super().__init__(message)
        self.advice = advice
        self.body = body
        self.status = status
        self.retry_after = _seconds(retry_after)

    @property
    def passing(self) -> bool:
        return self.status is None or self.status in (408, 429) or self.status >= 500

    @property
    def mend(self) -> str | None:
        """What the user must change, if every other call will fail the same way."""
        return (self.advice or _MENDS[self.status]) if self.status in _MENDS else None


class Misconfigured(CallFailed):
    """No retry and no other text would fare better."""

    @property
    def passing(self) -> bool:
        return False

    @property
    def mend(self) -> str | None:
        return self.advice


class ResponseTooLarge(CallFailed):
    def __init__(self) -> None:
        super().__init__(f"the response is larger than {LARGEST_RESPONSE // 10**6} MB", 413)


def _seconds(retry_after: str | None) -> float:
    with suppress(TypeError, ValueError):
        return max(0.0, float(retry_after or 0))
    with suppress(TypeError, ValueError):
        return max(0.0, parsedate_to_datetime(retry_after or "").timestamp() - time.time())
    return 0.0


async def with_retries(
    send: Callable[[], Awaitable[Reply]],
    policy: RetryPolicy,
    pace: Pace,
    on_retry: Callable[[], None],
) -> Reply:
    jitter = tenacity.wait_random_exponential(multiplier=policy.backoff, max=policy.max_wait)
    answers_at_last_try, tries_forgiven = pace.answers, 0
    kept_start: float | None = None

    def wait(state: tenacity.RetryCallState) -> float:
        failure = state.outcome.exception() if state.outcome else None
        asked = failure.retry_after if isinstance(failure, CallFailed) else 0.0
        return asked + jitter(state) if kept_start is None else 0.0

    async def attempt() -> Reply:
        nonlocal answers_at_last_try, tries_forgiven, kept_start
        turn, kept_start = await pace.wait(kept_start), None
        try:
            async with asyncio.timeout(policy.timeout):
                reply = await send()
        except TimeoutError:
            advice = "Check that it is running, and raise retry.timeout if it is only slow."
            raise CallFailed(f"no answer within {policy.timeout:g} s", advice=advice) from None
        except CallFailed as failure:
            if failure.status == 429:
                kept_start = pace.note_refusal(turn, failure.retry_after)
                # From an endpoint that does answer, a 429 says only that the pace was too quick.
                is_answering = pace.answers > (answers_at_last_try if kept_start is None else 0)
                tries_forgiven += is_answering and policy.backoff > 0
            answers_at_last_try = pace.answers
            raise
        pace.note_answer()
        return reply

    def is_spent(state: tenacity.RetryCallState) -> bool:
        most = policy.attempts * _MOST_TRIES_FOR_EACH_ATTEMPT if policy.attempts > 1 else 1
        return state.attempt_number >= min(policy.attempts + tries_forgiven, most)

    retrying = tenacity.AsyncRetrying(
        stop=is_spent,
        wait=wait,
        retry=tenacity.retry_if_exception(
            lambda error: isinstance(error, CallFailed) and error.passing and error.retry_after <= policy.max_wait
        ),
        before_sleep=lambda _: on_retry(),
        reraise=True,
    )
    return await retrying(attempt)
