"""When the next request to an endpoint may start. All of its workers share this, so a 429 slows them all."""

import asyncio

# A 429 lowers the rate by a fifth, and each answer wins a little of it back.
_SLOWER = 1.25
_FASTER = 1.05
_LEAST_GAIN_PER_SECOND = 0.05
_FIRST_GAP_IN_BACKOFFS = 0.2
_NEGLIGIBLE_GAP = 0.001


def _now() -> float:
    return asyncio.get_running_loop().time()


class Pace:
    def __init__(self, requests_per_minute: float | None, backoff: float, max_wait: float) -> None:
        self.answers = 0
        """Counted only while a 429 has the endpoint slowed."""
        self._backoff = backoff
        self._max_wait = max_wait
        self._least_gap = 60 / requests_per_minute if requests_per_minute else 0.0
        self._learned_gap = 0.0
        self._next_turn = 0.0
        self._slowdowns = 0
        self._pauses_since_answer: list[float] = []
        self._queue = asyncio.Lock()

    async def wait(self) -> int:
        """Return a ticket, to give to `note_refusal` or `note_answer`."""
        async with self._queue:
            turn = None
            # A 429 may put the turn off while this sleeps.
            while turn != self._next_turn:
                turn = self._next_turn
                if (delay := turn - _now()) > 0:
                    await asyncio.sleep(delay)
            self._next_turn = max(_now(), self._next_turn) + max(self._least_gap, self._learned_gap)
            return self._slowdowns

    def note_refusal(self, ticket: int, retry_after: float) -> None:
        pauses = self._pauses_since_answer
        # Waiting hasn't helped: let the calls fail, so that the run stops.
        if retry_after > self._max_wait or sum(pauses) > self._max_wait:
            return
        pause = retry_after
        # Requests that were in flight together are refused together, and that is one piece of news.
        if ticket == self._slowdowns:
            self._slowdowns += 1
            if not pauses and self._backoff:
                gap = max(self._learned_gap * _SLOWER, self._backoff * _FIRST_GAP_IN_BACKOFFS)
                self._learned_gap = min(gap, self._max_wait)
            pause = max(pause, min(2 * pauses[-1] if pauses and not pause else self._backoff, self._max_wait))
            pauses += [pause] if pause else []
        self._next_turn = max(self._next_turn, _now() + pause)

    def note_answer(self, ticket: int) -> None:
        if ticket == self._slowdowns:
            self._pauses_since_answer.clear()
        if self._learned_gap:
            self.answers += 1
            gap = 1 / (_FASTER / self._learned_gap + _LEAST_GAIN_PER_SECOND)
            self._learned_gap = gap if gap > _NEGLIGIBLE_GAP else 0.0
