"""A plain scoring function as a judge."""

import inspect
import math
import time
from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from typing import Any

from warden.basics.errors import Stopped, WardenError
from warden.core import Score, Traits, Usage, View
from warden.judges.shared_work import clock
from warden.system.deadline import Overdue, deadline

_HANGS_IN_A_ROW = 3


def as_score(value: Any, usage: Usage) -> Score:
    try:
        number = math.nan if isinstance(value, str | bytes) else float(value)
    except (TypeError, ValueError, OverflowError):
        number = math.nan
    if not math.isfinite(number):
        return Score(None, f"the score is {value!r:.60}; it must be a finite number", usage)
    return Score(number, usage=usage)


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
    _batch: int | None = None
    """How many texts go into one call; all of them, until a call has run out of time."""
    _hangs: int = 0

    def __post_init__(self) -> None:
        self.traits = replace(self.traits, reads_replies=self.takes_views)

    @property
    def takes_views(self) -> bool:
        try:
            return next(iter(inspect.signature(self.function).parameters), "") == "views"
        except ValueError:
            return False

    def score(self, views: Sequence[View]) -> list[Score]:
        """A call that runs out of time is repeated text by text, which tells a slow guard from one that hangs."""
        scores: list[Score] = []
        while batch := views[len(scores) :][: self._batch]:
            start = time.monotonic()
            try:
                with deadline(self.timeout):
                    scored = timed_scores(lambda: self._values(batch))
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

    def _values(self, views: Sequence[View]) -> list[Any]:
        try:
            returned = self.function(list(views) if self.takes_views else [view.text for view in views])
            # Going through one of these would give its keys, or its members in no order.
            if isinstance(returned, Mapping | Set) or hasattr(returned, "columns"):
                raise TypeError(f"it returned a {type(returned).__name__}")
            values = list(returned)
        except (Exception, SystemExit) as error:
            raise WardenError(
                f"The judge {self.name} failed with {type(error).__name__}: {error}\n"
                "It must take a list of texts and return a list of numbers. To mark one text as unscored, return NaN."
            ) from error
        if len(values) != len(views):
            raise WardenError(
                f"The judge {self.name} returned {len(values)} scores for {len(views)} texts. "
                "Return one number for each text, in order."
            )
        return values
