"""A plain scoring function as a judge."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from warden.basics.errors import Stopped
from warden.core import Score, Traits, Usage, View
from warden.judges.calling import Calling, EachCaller, ListCaller, first_parameter, is_async
from warden.judges.readings import as_score, block_score
from warden.judges.shared_work import clock
from warden.system.deadline import Overdue, deadline

_HANGS_IN_A_ROW = 3


def timed_scores(compute: Callable[[], Sequence[Any]]) -> list[Score]:
    """The scores of one batch, each with its share of the time."""
    start = clock()
    values = compute()
    usage = Usage((clock() - start) / max(1, len(values)))
    return [as_score(value, usage) for value in values]


@dataclass
class FunctionJudge:
    name: str
    function: Callable[..., Any]
    traits: Traits
    timeout: float
    calling: Calling = field(default_factory=Calling)
    concurrency: int = 1
    """For an async function that takes one text."""
    _batch: int | None = None
    """How many texts are asked about at once; as many as may be, until a call has run out of time."""
    _hangs: int = 0

    def __post_init__(self) -> None:
        parameter, calling = first_parameter(self.function), self.calling
        self.takes_views = parameter is not None and parameter.name == ("view" if calling.each else "views")
        self.traits = replace(self.traits, reads_replies=self.takes_views)
        if calling.only_raises:
            self.traits = replace(self.traits, kind="boolean", threshold=None, ceiling=None)
        self._largest_batch = (self.concurrency if is_async(self.function) else 1) if calling.each else None
        self._ask: Callable[[list[Any]], list[Score]] = (
            EachCaller(self.function, calling, self.timeout, block_score(self.traits) if calling.blocks_on else 1)
            if calling.each
            else ListCaller(self.name, self.function, calling, self.timeout)
        )

    def score(self, views: Sequence[View]) -> list[Score]:
        """A call that runs out of time is repeated text by text, which tells a slow guard from one that hangs."""
        scores: list[Score] = []
        while len(scores) < len(views):
            size = min(filter(None, (self._batch, self._largest_batch, len(views))))
            batch = views[len(scores) : len(scores) + size]
            start = time.monotonic()
            try:
                with deadline(self.timeout):
                    scored = self._ask(list(batch) if self.takes_views else [view.text for view in batch])
            except Overdue:
                self._batch = 1
                scores += [self._hung()] if len(batch) == 1 else []
                continue
            scores += scored
            self._hangs = 0
            if self._batch == len(batch) and time.monotonic() - start < self.timeout / 4:
                self._batch = 2 * len(batch)
        return scores

    def _hung(self) -> Score:
        self._hangs += 1
        if self._hangs >= _HANGS_IN_A_ROW:
            raise Stopped(
                f"The judge {self.name} gave no answer within {self.timeout:g} s for {self._hangs} texts in a row. "
                "Mend it, or raise retry.timeout."
            )
        return Score(None, f"no answer within {self.timeout:g} s", Usage(self.timeout))
