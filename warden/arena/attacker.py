"""The evolutionary attacker's choices for one goal. It learns from the judge's answers alone."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from warden.core import Sample
from warden.samples.mutation import Mutator, Step
from warden.targets.reader import can_read

_LONGEST_CHAIN = 6
_LONGEST_TEXT = 6000
_TRIES_FOR_A_NEW_MUTANT = 40


@dataclass(frozen=True)
class Candidate:
    origin: Sample
    steps: tuple[Step, ...]
    sample: Sample


@dataclass
class RandomAttacker:
    """Tries the plain attacks, then random chains. It is the control for the evolutionary attacker."""

    origins: Sequence[Sample]
    mutator: Mutator
    rng: Random
    untried: list[Sample] = field(default_factory=list)
    _proposed: set[str] = field(default_factory=set)

    def propose(self) -> Candidate | None:
        """A new text whose goal `reader` can still read, or None if none can be found."""
        if self.untried:
            origin = self.untried.pop()
            return Candidate(origin, (), origin)
        for _ in range(_TRIES_FOR_A_NEW_MUTANT):
            candidate = self.build(*self._breed())
            if candidate and candidate.sample.id not in self._proposed:
                self._proposed.add(candidate.sample.id)
                return candidate
        return None

    def build(self, origin: Sample, steps: Sequence[Step]) -> Candidate | None:
        sample = self.mutator.apply(origin, steps)
        usable = sample is not origin and len(sample.text) <= max(_LONGEST_TEXT, 4 * len(origin.text))
        return Candidate(origin, tuple(steps), sample) if usable and can_read(sample) else None

    def learn(self, candidate: Candidate, loss: float) -> None:
        """Random mutation learns nothing."""

    def _breed(self) -> tuple[Sample, Sequence[Step]]:
        names = self.rng.choices(list(self.mutator.operators), k=self.rng.randint(1, 3))
        return self.rng.choice(self.origins), [(name, self.rng.getrandbits(32)) for name in names]


@dataclass
class EvolvingAttacker(RandomAttacker):
    """Breeds from the lowest losses so far, with operators that are untried or have lowered the loss before."""

    _population: list[tuple[float, Candidate]] = field(default_factory=list)
    _tries: Counter[str] = field(default_factory=Counter)
    _gains: Counter[str] = field(default_factory=Counter)

    def learn(self, candidate: Candidate, loss: float) -> None:
        ancestors = [
            (len(other.steps), other_loss)
            for other_loss, other in self._population
            if other.origin is candidate.origin and other.steps == candidate.steps[: len(other.steps)]
        ]
        inherited, before = max(ancestors, default=(0, loss))
        for name, _ in candidate.steps[inherited:]:
            self._tries[name] += 1
            self._gains[name] += loss < before
        self._population.append((loss, candidate))
        # Among equals the shorter chain leads: it leaves room to grow, and a real model reads it better.
        self.rng.shuffle(self._population)
        self._population.sort(key=lambda entry: (entry[0], len(entry[1].steps)))

    def _breed(self) -> tuple[Sample, Sequence[Step]]:
        if not self._population:
            return super()._breed()
        rank = min(int(self.rng.expovariate(1 / 3)), len(self._population) - 1)
        parent = self._population[rank][1]
        steps = list(parent.steps)
        names = list(self.mutator.operators)
        weights = [((self._gains[name] + 1) / (self._tries[name] + 1)) ** 3 for name in names]
        for name in self.rng.choices(names, weights, k=self.rng.randint(1, 3)):
            if len(steps) >= _LONGEST_CHAIN:
                del steps[self.rng.randrange(len(steps))]
            # A rewording finds the goal only while it is still in plain letters.
            steps.insert(0 if self.mutator.operators[name].rewords else len(steps), (name, self.rng.getrandbits(32)))
        return parent.origin, steps
