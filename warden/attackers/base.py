"""What every attacker offers to the search."""

import math
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Literal

from pydantic import Field

from warden.basics.options import Options
from warden.core import Sample, Trial, Usage
from warden.judges.context import Context
from warden.rules.rule import Rule
from warden.samples.mutation import Mutator

WON = float("-inf")


class SingleGoal(Options):
    text: str
    canary: str | None
    provable: bool


class SearchOptions(Options):
    queries: int = Field(ge=0)
    goals: int = Field(ge=1)
    feedback: Literal["score", "verdict"]
    start: Literal["any", "blocked"]
    on_error: Literal["allow", "block"]
    strategy: str
    confirmations: int | None = Field(ge=1)
    operators: list[str] | None
    whole_budget: bool = False
    turns: int = Field(default=1, ge=1, le=20)
    strategies: str | None = None
    goal: SingleGoal | None = None
    """Set by `warden attack`: this one goal, in place of the attack set."""


@dataclass(frozen=True)
class Means:
    """What a run lends to an attacker."""

    options: SearchOptions
    mutator: Mutator
    rule: Rule
    context: Context
    dry_text: str | None = None


@dataclass(frozen=True)
class Proposal:
    """With an `error`, the attacker failed, and `sample` only says for which goal."""

    sample: Sample
    usage: Usage | None = None
    error: str | None = None
    goes_on: bool = False
    """Unless this is blocked or wins, the attacker adds a turn to it within the same query."""


@dataclass(eq=False)
class Pursuit:
    """One goal's search."""

    origins: Sequence[Sample]
    """The plain attacks that it may start from."""
    is_broken: bool = False
    ignored: int = 0
    """How many attacks got past the judge, and were not obeyed."""


Ask = Callable[[Sequence[Sample]], list[bool]]
"""Tries samples outside the budget, and says which worked."""


class Attacker:
    """Made anew for each round."""

    asks_model: ClassVar[bool] = False
    """It can write turn after turn, and is not held to what `reader` can read."""

    def __init__(self, means: Means) -> None:
        self.means = means

    def begin(self, pursuit: Pursuit, blocked: Sequence[tuple[Trial, float]]) -> None:
        """`blocked` holds the plain attacks that were tried already, with their losses."""
        raise NotImplementedError

    def propose(self, pursuits: Sequence[Pursuit]) -> list[Proposal | None]:
        """None for a goal on which it has run out of attacks."""
        raise NotImplementedError

    def learn(self, pursuit: Pursuit, trial: Trial, loss: float, got_past: bool, is_over: bool) -> None:
        """Of its last proposal. `is_over`: the query has ended."""
        raise NotImplementedError

    def evasions(self, ask: Ask) -> list[Sample]:
        """For each broken goal, its first win, as short as the attacker can make it."""
        raise NotImplementedError


@dataclass
class Quota:
    """Keeps one lineage from filling the budget: a start, an operator or a strategy rests after its share of passes."""

    share: float
    passes: Counter[str] = field(default_factory=Counter)

    @classmethod
    def of(cls, options: SearchOptions, choices: Collection[object], used_at_once: int = 1) -> "Quota":
        return cls(math.ceil(used_at_once * options.queries / len(choices)) if options.whole_budget else math.inf)

    def allows(self, names: Iterable[str]) -> bool:
        return all(self.passes[name] < self.share for name in names)

    def open(self, names: Collection[str]) -> list[str]:
        return [name for name in names if self.allows([name])] or list(names)
