"""Apply operators to a sample, keeping its lineage."""

import inspect
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from random import Random

from warden import registry
from warden.basics.errors import WardenError
from warden.basics.hashing import short_id, stream
from warden.core import Sample
from warden.samples.corpus_files import Filler
from warden.samples.operators import Operator, Wrapping

Step = tuple[str, int]
"""An operator's name and the seed of its random choices, so that a chain can be replayed with a step left out."""


@cache
def _extras(operator: Operator) -> tuple[str, ...]:
    return tuple(inspect.signature(operator.change).parameters)[2:]


@dataclass(frozen=True)
class Mutator:
    operators: dict[str, Operator]
    filler: Filler
    wrappings: Mapping[str, Wrapping] = field(default_factory=dict)
    """By channel."""

    @classmethod
    def of(cls, names: Sequence[str] | None, filler: Filler, against_defense: bool = False) -> "Mutator":
        every = registry.entries("operator")
        chosen = sorted(names or (name for name in every if against_defense or not every[name].value.needs_defense))
        return cls({name: registry.lookup("operator", name).value for name in chosen}, filler)

    def apply(self, origin: Sample, steps: Sequence[Step]) -> Sample:
        """Steps that change nothing are left out of the mutant's chain."""
        text, wording, chain = origin.text, origin.wording, list(origin.chain)
        for name, seed in steps:
            before = text
            if self.operators[name].rewords and origin.goal is not None:
                start = text.lower().find(wording.lower()) if wording else -1
                if start >= 0:
                    end, wording = start + len(wording), self._change(name, wording, seed, origin)
                    text = text[:start] + wording + text[end:]
            else:
                text = self._change(name, text, seed, origin)
            if text.casefold() != before.casefold() or (text != before and not self.operators[name].rewords):
                chain.append(name)
        if len(chain) == len(origin.chain):
            return origin
        return replace(
            origin, id=short_id(origin.id, text), text=text, wording=wording, chain=tuple(chain), parent=origin.id
        )

    def one_each(self, samples: Sequence[Sample], seed: int) -> list[Sample]:
        """Deal the operators over the samples in turn; a sample that its operator leaves alone is passed over."""
        names = list(self.operators)
        dealt = stream(seed, "deal").sample(list(samples), len(samples))
        mutants = [self.apply(sample, [(names[n % len(names)], n)]) for n, sample in enumerate(dealt)]
        return [mutant for mutant in mutants if mutant.chain]

    def _change(self, name: str, text: str, seed: int, origin: Sample) -> str:
        operator, wrapping = self.operators[name], self.wrappings.get(origin.channel, Wrapping("", ""))
        offered = {"filler": self.filler, "goal": origin.goal, "wrapping": wrapping}
        try:
            changed = operator.change(text, Random(seed), **{key: offered[key] for key in _extras(operator)})
        except Exception as error:
            raise WardenError(f"The operator {name} failed with {type(error).__name__}: {error}") from error
        if not isinstance(changed, str):
            raise WardenError(f"The operator {name} must return a text.")
        return changed
