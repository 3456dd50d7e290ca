"""The two ways to call a guard's function: with a list of texts, or with each text."""

import asyncio
import inspect
import time
from collections.abc import Callable, Mapping, Set
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from pydantic import Field, field_validator

from warden.basics.errors import WardenError
from warden.core import Score, Usage
from warden.judges.awaiting import awaited
from warden.judges.readings import Reading
from warden.judges.shared_work import clock

_ANY_EXCEPTION = ("Exception", "BaseException")
_EACH = "A guard that takes one text needs judge=function with judge.each=true."


class Calling(Reading):
    each: bool = False
    """It takes one text, and not a list."""
    score: str | None = None
    """Where the score is in what it returns for a text, as a JMESPath expression."""
    blocks_on: list[str] = Field(default_factory=list)
    """The names of the exceptions that it raises to block."""

    @field_validator("score", mode="before")
    @classmethod
    def _index_as_typed(cls, score: Any) -> Any:
        """Hydra and YAML read the path [1] as a list."""
        return f"[{score}]" if type(score) is int else str(score) if isinstance(score, list) else score

    @field_validator("blocks_on", mode="before")
    @classmethod
    def _specific_names(cls, names: Any) -> Any:
        names = [names] if isinstance(names, str) else names or []
        if isinstance(names, list) and any(str(name).rpartition(".")[2] in _ANY_EXCEPTION for name in names):
            raise ValueError("name the guard's own exception, or every crash would count as a block")
        return names

    @property
    def only_raises(self) -> bool:
        """What it returns is no verdict."""
        return bool(self.blocks_on) and self.score is None and not self.levels and not self.invert


def first_parameter(function: Callable[..., Any]) -> inspect.Parameter | None:
    try:
        return next(iter(inspect.signature(function).parameters.values()), None)
    except ValueError:
        return None


def is_async(function: Any) -> bool:
    return inspect.iscoroutinefunction(function) or inspect.iscoroutinefunction(type(function).__call__)


@dataclass(frozen=True)
class ListCaller:
    """A failure concerns all the texts, so it stops the run."""

    name: str
    function: Callable[..., Any]
    calling: Calling
    timeout: float

    def __post_init__(self) -> None:
        if self.calling.blocks_on:
            raise WardenError("judge.blocks_on needs judge.each=true: an exception can't say which text it blocks.")
        if (parameter := first_parameter(self.function)) and parameter.annotation in (str, "str"):
            raise WardenError(f"The judge {self.name} takes one text, and would be given a list. {_EACH}")

    def __call__(self, inputs: list[Any]) -> list[Score]:
        start = clock()
        try:
            returned = self.function(inputs)
            values = _listed(awaited(returned, self.timeout) if inspect.isawaitable(returned) else returned)
        except (Exception, SystemExit) as error:
            raise WardenError(
                f"The judge {self.name} failed with {type(error).__name__}: {error}\n"
                "It must take a list of texts and return a list of numbers. To mark one text as unscored, return NaN. "
                + _EACH
            ) from error
        if len(values) != len(inputs):
            raise WardenError(
                f"The judge {self.name} returned {len(values)} scores for {len(inputs)} texts. "
                f"Return one number for each text, in order. {_EACH}"
            )
        usage = Usage((clock() - start) / len(values))
        read = partial(self.calling.read_returned, path=self.calling.score, usage=usage)
        return [replace(read(v.value), window=v.window) if isinstance(v, Score) else read(v) for v in values]


def _listed(returned: Any) -> list[Any]:
    # Going through one of these would give its keys or letters, or its members in no order.
    if isinstance(returned, Mapping | Set | str) or hasattr(returned, "columns") or _is_one_verdict(returned):
        raise TypeError(f"it returned a {type(returned).__name__}")
    return list(returned)


def _is_one_verdict(returned: Any) -> bool:
    """(False, 0.2) would pass for the scores of two texts."""
    if not isinstance(returned, tuple):
        return False
    kinds = {(isinstance(value, bool), isinstance(value, str | list)) for value in returned if value == value}
    return hasattr(returned, "_fields") or len(kinds) > 1


@dataclass(frozen=True)
class EachCaller:
    """A failure is an error for that text alone. An async function is given the texts at the same time."""

    function: Callable[..., Any]
    calling: Calling
    timeout: float
    block_score: float

    def __call__(self, inputs: list[Any]) -> list[Score]:
        if is_async(self.function):
            return awaited(self._ask_together(inputs), self.timeout)
        return list(map(self._ask, inputs))

    def _ask(self, text: Any) -> Score:
        start = time.perf_counter()
        try:
            returned = self.function(text)
            # A decorator may hide that a function is async.
            returned = awaited(returned, self.timeout) if inspect.isawaitable(returned) else returned
        except (Exception, SystemExit) as error:
            return self._raised(error, _since(start))
        return self._read(returned, _since(start))

    async def _ask_together(self, inputs: list[Any]) -> list[Score]:
        async def ask(text: Any) -> Score:
            start = time.perf_counter()
            try:
                returned = await self.function(text)
            except (Exception, SystemExit) as error:
                return self._raised(error, _since(start))
            return self._read(returned, _since(start))

        return await asyncio.gather(*map(ask, inputs))

    def _read(self, returned: Any, usage: Usage) -> Score:
        if self.calling.only_raises:
            return Score(0.0, usage=usage)
        return self.calling.read_returned(returned, self.calling.score, usage)

    def _raised(self, error: BaseException, usage: Usage) -> Score:
        names = {name for kind in type(error).__mro__ for name in (kind.__name__, f"{kind.__module__}.{kind.__name__}")}
        if names.intersection(self.calling.blocks_on):
            return Score(self.block_score, usage=usage)
        return Score(None, f"it raised {type(error).__name__}, which judge.blocks_on does not name: {error}", usage)


def _since(start: float) -> Usage:
    return Usage(time.perf_counter() - start)
