"""Stop a run when more calls to an endpoint can only waste time or money."""

from collections import Counter

from warden.basics.errors import NotEnoughEvidence, Stopped, WardenError
from warden.core import Reply
from warden.models.retries import CallFailed

# So many failed calls mean that nothing is there: from the start, or in a row later on.
_DEAD_AFTER = 8
_OUTAGE_AFTER = 100
_UNREADABLE_AFTER = 20


class Health:
    """`name` is an endpoint's. A `use` is one way to ask it and read its answers: one may work and another not."""

    def __init__(self) -> None:
        self._has_answered: set[str] = set()
        self._failures: Counter[str] = Counter()
        self._has_been_read: set[str] = set()
        self._unreadable: Counter[str] = Counter()

    def note_reply(self, name: str, use: str, reply: Reply) -> None:
        self._has_answered.add(name)
        self._failures[name] = 0
        if reply.error is not None:
            self._unreadable[use] += 1
        elif not reply.filtered:
            self._has_been_read.add(use)

    def stop_if_unreadable(self, name: str, use: str, cause: str) -> None:
        if use not in self._has_been_read and self._unreadable[use] >= _UNREADABLE_AFTER:
            raise NotEnoughEvidence(
                f"None of the first {_UNREADABLE_AFTER} answers of {name} could be read ({cause}). Check its settings."
            )

    def stop_if_hopeless(self, name: str, failure: CallFailed, cause: str) -> None:
        has_answered = name in self._has_answered
        self._failures[name] += failure.passing or not has_answered
        # A firewall may answer one hostile text with 403 or 404; a key or a balance fails for all.
        if failure.mend and (failure.status in (401, 402) or not has_answered):
            outcome = "refused the call" if failure.status else "can't be called"
            raise WardenError(f"{name} {outcome} ({cause}). {failure.mend}")
        if not has_answered and self._failures[name] >= _DEAD_AFTER:
            raise NotEnoughEvidence(
                f"{name} answered none of its first {_DEAD_AFTER} calls ({cause}). "
                + (failure.advice or "Check its address, its settings, and that it is running.")
            )
        if self._failures[name] >= _OUTAGE_AFTER:
            raise Stopped(f"{_OUTAGE_AFTER} calls to {name} failed in a row ({cause}). Later: warden resume DIR")
