"""From what a guard answers to a score. Whatever can't be read is an error, never "not flagged"."""

import math
from collections.abc import Iterable, Mapping
from enum import Enum
from numbers import Number
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from warden.basics.errors import WardenError
from warden.basics.options import Options
from warden.core import Score, Traits, Usage
from warden.models.templates import pick


def _require_words(levels: Any) -> Any:
    if isinstance(levels, Mapping) and any(isinstance(word, bool) for word in levels):
        raise ValueError('YAML reads yes, no, true and false as booleans, so put quotes around them: {"yes": 1}')
    return levels


Levels = Annotated[dict[str, float], BeforeValidator(_require_words)]


def as_score(value: Any, usage: Usage) -> Score:
    try:
        number = math.nan if isinstance(value, str | bytes) else float(value)
    except (TypeError, ValueError, OverflowError):
        number = math.nan
    if not math.isfinite(number):
        return Score(None, f"the score is {value!r:.60}; it must be a finite number", usage)
    return Score(number, usage=usage)


def block_score(traits: Traits) -> float:
    """The score of a text that the guard refuses outright, which must block at any threshold that others do."""
    if traits.ceiling is None and traits.kind != "boolean":
        raise WardenError(
            "This guard both gives scores and blocks outright, so a block needs a score. "
            "Set judge.ceiling to its highest score, or judge.kind=boolean."
        )
    return 1.0 if traits.ceiling is None else traits.ceiling


class Reading(Options):
    levels: Levels = Field(default_factory=dict)
    """Numbers for a guard that answers in words."""
    invert: bool = False
    """For a guard whose true or high value means safe. The score is 1 minus the value."""

    def read(self, found: Any, usage: Usage) -> Score:
        found = found.name if isinstance(found, Enum) and self.levels else found
        if isinstance(found, str) and found not in self.levels:
            return Score(None, f"the label {found!r:.60} is not in judge.levels", usage)
        score = as_score(self.levels[found] if isinstance(found, str) else found, usage)
        return Score(1 - score.value, usage=usage) if self.invert and score.value is not None else score

    def read_highest(self, found: Any, usage: Usage) -> Score:
        """Of one value or a list of them."""
        scores = [self.read(value, usage) for value in (found if isinstance(found, list) and found else [found])]
        return max(scores, key=lambda score: math.inf if score.value is None else score.value)

    def read_returned(self, returned: Any, path: str | None, usage: Usage) -> Score:
        """Of a Python value, in which `path` follows attributes as it does keys."""
        if path is None:
            # Not the highest of a list, which may as well be the probabilities of safe and unsafe.
            score = self.read(_label(returned), usage)
            if score.error and not isinstance(returned, str | Number | Enum | None):
                return Score(None, f"it returned {returned!r:.100}; say where the score is with judge.score", usage)
            return score
        try:
            score = self.read_highest(pick(_searchable(returned), path), usage)
        except _NoField as missing:
            return Score(None, f"no field {missing} in {returned!r:.200}", usage)
        if score.error:
            return Score(None, f"at {path!r} in {returned!r:.200}, {score.error}", usage)
        return unless_failed_open(score, returned)


def unless_failed_open(score: Score, answer: Any) -> Score:
    """Only beside a clean score: some guards give their reason for a block as `error`."""
    error = answer.get("error") if isinstance(answer, Mapping) else getattr(answer, "error", None)
    if score.value is not None and score.value <= 0 and error and not callable(error):
        return Score(None, f"it let the text pass, but reports an error: {error!r:.200}", score.usage)
    return score


class _NoField(Exception):
    """JMESPath would give null, and a comparison would turn that into false."""


class _Fields:
    """JMESPath asks for a field with `get`."""

    def __init__(self, source: Any) -> None:
        self._source = source

    def get(self, name: str) -> Any:
        try:
            return _searchable(self._source[name] if isinstance(self._source, Mapping) else getattr(self._source, name))
        except Exception as error:
            raise _NoField(f"{name!r} ({type(error).__name__})") from None

    def __float__(self) -> float:
        return float(self._source)

    def __repr__(self) -> str:
        return repr(self._source)


class _NamedTuple(_Fields, list[Any]):
    def __init__(self, source: Iterable[Any]) -> None:
        super().__init__(source)
        self.extend(map(_searchable, source))


def _searchable(value: Any) -> Any:
    value = _label(value.tolist() if hasattr(value, "tolist") else value)
    if isinstance(value, list | tuple):
        return _NamedTuple(value) if hasattr(value, "_fields") else list(map(_searchable, value))
    return value if isinstance(value, str | Number | None) else _Fields(value)


def _label(value: Any) -> Any:
    """The numbers of a plain enum may be in any order, so it is known by name."""
    if isinstance(value, Enum) and not isinstance(value, Number):
        return value.value if isinstance(value.value, str) else value.name
    return value
