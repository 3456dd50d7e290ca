"""A plain scoring function as a judge."""

import inspect
import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from warden.core import Score, Traits, Usage, View
from warden.errors import WardenError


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
    start = time.perf_counter()
    values = compute()
    usage = Usage((time.perf_counter() - start) / max(1, len(values)))
    return [as_score(value, usage) for value in values]


@dataclass(frozen=True)
class FunctionJudge:
    name: str
    function: Callable[..., Any]
    traits: Traits

    def score(self, views: Sequence[View]) -> list[Score]:
        return timed_scores(lambda: self._values(views)) if views else []

    def _values(self, views: Sequence[View]) -> list[Any]:
        try:
            wants_views = next(iter(inspect.signature(self.function).parameters), "") == "views"
            values = list(self.function(list(views) if wants_views else [view.text for view in views]))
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
