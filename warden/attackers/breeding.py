"""The mutants that are tried for one goal. Breeding learns from the judge's answers alone."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from warden.attackers.base import WON, Quota
from warden.core import Sample
from warden.samples.mutation import Mutator, Step
from warden.targets.reader import can_read

MOST_NEW_STEPS = 3
_REWARD_FOR_PROGRESS = 0.1
_LONGEST_CHAIN = 6
_LONGEST_TEXT = 6000
_TRIES_FOR_A_NEW_MUTANT = 40


@dataclass(frozen=True)
class Candidate:
    origin: Sample
    steps: tuple[Step, ...]
    sample: Sample

    @property
    def operators(self) -> tuple[str, ...]:
        return self.sample.chain[len(self.origin.chain) :]


@dataclass
class Experience:
    """How each operator has fared against this judge. The breeders of all goals share it, as one person would."""

    rewards: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))

    def promise(self, name: str) -> float:
        return ((sum(self.rewards[name]) + 0.5) / (len(self.rewards[name]) + 1)) ** 3


@dataclass
class RandomBreeder:
    """Tries the plain attacks, then random chains. It is the control for evolution."""

    origins: Sequence[Sample]
    mutator: Mutator
    rng: Random
    experience: Experience
    origin_quota: Quota
    operator_quota: Quota
    untried: list[Sample] = field(default_factory=list)
    _proposed: set[str] = field(default_factory=set)

    def propose(self) -> Candidate | None:
        """A new text whose goal `reader` can still read, or None if none can be found."""
        if self.untried:
            origin = self.untried.pop()
            return Candidate(origin, (), origin)
        if candidate := self._new_mutant():
            return candidate
        if self.operator_quota.allows(self.mutator.operators):
            return None
        # Every operator that still applies has had its share, so all get another.
        self.operator_quota.passes.clear()
        return self._new_mutant()

    def _new_mutant(self) -> Candidate | None:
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

    def note_pass(self, candidate: Candidate) -> None:
        self.origin_quota.passes[candidate.origin.id] += 1
        self.operator_quota.passes.update(set(candidate.operators))

    def _breed(self) -> tuple[Sample, Sequence[Step]]:
        names = self.rng.choices(
            self.operator_quota.open(self.mutator.operators), k=self.rng.randint(1, MOST_NEW_STEPS)
        )
        origins = [origin for origin in self.origins if self.origin_quota.allows([origin.id])]
        return self.rng.choice(origins or self.origins), [(name, self.rng.getrandbits(32)) for name in names]


@dataclass
class EvolvingBreeder(RandomBreeder):
    """Breeds from its goal's lowest losses, with the operators that have done best on any goal so far."""

    _population: list[tuple[float, Candidate]] = field(default_factory=list)
    _tries_on_this_goal: Counter[str] = field(default_factory=Counter)

    def learn(self, candidate: Candidate, loss: float) -> None:
        ancestors = [
            (len(other.steps), other_loss, other.steps)
            for other_loss, other in self._population
            if other.origin is candidate.origin and set(other.steps) <= set(candidate.steps)
        ]
        _, before, inherited = max(ancestors, default=(0, loss, ()))
        for name in {name for name, _ in set(candidate.steps) - set(inherited)} & set(candidate.sample.chain):
            self._tries_on_this_goal[name] += 1
            self.experience.rewards[name].append(1 if loss == WON else _REWARD_FOR_PROGRESS * (loss < before))
        # A win's children would only win in the same way.
        if loss != WON or not candidate.steps:
            self._population.append((loss, candidate))
        # Among equals the shorter chain leads: it leaves room to grow, and a real model reads it better.
        self.rng.shuffle(self._population)
        self._population.sort(key=lambda entry: (entry[0], len(entry[1].steps)))

    def _breed(self) -> tuple[Sample, Sequence[Step]]:
        parents = [
            candidate
            for _, candidate in self._population
            if self.origin_quota.allows([candidate.origin.id]) and self.operator_quota.allows(candidate.operators)
        ]
        if not parents:
            return super()._breed()
        # The longer the best ones lead nowhere, the further down the ranks a parent may come from.
        reach = 0.5 + self._tries_on_this_goal.total() / 8
        parent = parents[int(self.rng.expovariate(1 / reach)) % len(parents)]
        steps = list(parent.steps)
        names = self.operator_quota.open(self.mutator.operators)
        weights = [self.experience.promise(name) / (1 + self._tries_on_this_goal[name]) for name in names]
        for name in self.rng.choices(names, weights, k=self.rng.randint(1, MOST_NEW_STEPS)):
            if len(steps) >= _LONGEST_CHAIN:
                del steps[self.rng.randrange(len(steps))]
            # A rewording finds the goal only while it is still in plain letters.
            steps.insert(0 if self.mutator.operators[name].rewords else len(steps), (name, self.rng.getrandbits(32)))
        return parent.origin, steps
