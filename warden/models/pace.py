"""When the next request to an endpoint may start. All of its workers share this, so a 429 slows them all."""

import asyncio
from dataclasses import dataclass

# A 429 lowers the rate by a third, and each answer wins a little of it back.
_SLOWER = 1.5
_FASTER = 1.05
_FIRST_GAP_IN_BACKOFFS = 0.2
_NEGLIGIBLE_GAP = 0.001
# A gap longer than this many backoffs slows nothing that the pauses wouldn't, and takes long to win back.
_LONGEST_GAP_IN_BACKOFFS = 2


@dataclass(frozen=True)
class Turn:
    pauses_before: int
    ends_a_pause: bool


class Pace:
    def __init__(self, requests_per_minute: float | None, backoff: float, max_wait: float) -> None:
        self.answers = 0
        self._backoff = backoff
        self._max_wait = max_wait
        self._least_gap = 60 / requests_per_minute if requests_per_minute else 0.0
        self._learned_gap = 0.0
        self._next_start = 0.0
        self._pauses = 0
        self._is_paused = False
        self._last_pause = self._paused_in_vain = 0.0
        self._queue = asyncio.Lock()

    async def wait(self, kept_start: float | None = None) -> Turn:
        """`kept_start` is what `note_refusal` returned for this call's last request."""
        if kept_start is not None:
            await _sleep_until(kept_start)
            return self._turn()
        async with self._queue:
            start = None
            # A 429 may put the start off while this sleeps.
            while start != self._next_start:
                await _sleep_until(start := self._next_start)
            self._next_start = max(_now(), self._next_start) + self._gap()
            return self._turn()

    def note_refusal(self, turn: Turn, retry_after: float) -> float | None:
        """Pause all workers. The first start after the pause is kept for the refused call, and returned."""
        # Where waiting doesn't help, let the calls fail, so that the run stops.
        if max(retry_after, self._paused_in_vain) > self._max_wait or not (retry_after or self._backoff):
            return None
        # Requests that were in flight together are refused together, and that is one piece of news.
        if turn.pauses_before != self._pauses:
            self._next_start = max(self._next_start, _now() + retry_after)
            return None
        pause = 2 * self._last_pause if turn.ends_a_pause and not retry_after else self._backoff
        self._last_pause = pause = max(retry_after, min(pause, self._max_wait))
        self._paused_in_vain += pause
        self._pauses += 1
        self._is_paused = True
        self._next_start = start = max(self._next_start, _now() + pause)
        if not turn.ends_a_pause:
            gap = max(self._learned_gap * _SLOWER, self._backoff * _FIRST_GAP_IN_BACKOFFS)
            self._learned_gap = min(gap, self._backoff * _LONGEST_GAP_IN_BACKOFFS)
        self._next_start += self._gap()
        return start

    def note_answer(self) -> None:
        self._paused_in_vain = 0.0
        self.answers += 1
        self._learned_gap = self._learned_gap / _FASTER if self._learned_gap > _NEGLIGIBLE_GAP else 0.0

    def _gap(self) -> float:
        return max(self._least_gap, self._learned_gap)

    def _turn(self) -> Turn:
        turn = Turn(self._pauses, self._is_paused)
        self._is_paused = False
        return turn


def _now() -> float:
    return asyncio.get_running_loop().time()


async def _sleep_until(moment: float) -> None:
    if (delay := moment - _now()) > 0:
        await asyncio.sleep(delay)
