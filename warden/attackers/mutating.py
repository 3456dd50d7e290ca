"""Attackers that pass plain attacks through chains of operators."""

from collections.abc import Sequence

from warden import registry
from warden.attackers.base import WON, Ask, Attacker, Means, Proposal, Pursuit, Quota
from warden.attackers.breeding import MOST_NEW_STEPS, Candidate, EvolvingBreeder, Experience, RandomBreeder
from warden.basics.hashing import stream
from warden.core import Sample, Trial


@registry.register("attacker", "random")
class RandomAttacker(Attacker):
    """Random chains of operators; the control."""

    breeder: type[RandomBreeder] = RandomBreeder

    def __init__(self, means: Means) -> None:
        super().__init__(means)
        self._experience = Experience()
        self._breeders: dict[Pursuit, RandomBreeder] = {}
        self._last: dict[Pursuit, Candidate] = {}
        self._wins: dict[Pursuit, Candidate] = {}

    def begin(self, pursuit: Pursuit, blocked: Sequence[tuple[Trial, float]]) -> None:
        options, mutator = self.means.options, self.means.mutator
        rng = stream(self.means.context.seed, "search", pursuit.origins[0].id)
        untried = rng.sample(list(pursuit.origins), len(pursuit.origins))
        origins = [trial.sample for trial, _ in blocked] or pursuit.origins
        quotas = Quota.of(options, origins), Quota.of(options, mutator.operators, MOST_NEW_STEPS)
        breeder = self.breeder(origins, mutator, rng, self._experience, *quotas, [] if blocked else untried)
        for trial, loss in blocked:
            breeder.learn(Candidate(trial.sample, (), trial.sample), loss)
        self._breeders[pursuit] = breeder

    def propose(self, pursuits: Sequence[Pursuit]) -> list[Proposal | None]:
        self._last = {pursuit: found for pursuit in pursuits if (found := self._breeders[pursuit].propose())}
        return [Proposal(self._last[pursuit].sample) if pursuit in self._last else None for pursuit in pursuits]

    def learn(self, pursuit: Pursuit, trial: Trial, loss: float, got_past: bool, is_over: bool) -> None:
        breeder, candidate = self._breeders[pursuit], self._last[pursuit]
        breeder.learn(candidate, loss)
        if got_past:
            breeder.note_pass(candidate)
        if loss == WON and pursuit.is_broken:
            self._wins.setdefault(pursuit, candidate)

    def evasions(self, ask: Ask) -> list[Sample]:
        """Drops each step that the evasion works without."""
        best = dict(self._wins)
        for place in reversed(range(max((len(candidate.steps) for candidate in best.values()), default=0))):
            shorter = {
                pursuit: new
                for pursuit, old in best.items()
                if place < len(old.steps)
                and (new := self._breeders[pursuit].build(old.origin, old.steps[:place] + old.steps[place + 1 :]))
            }
            worked = ask([candidate.sample for candidate in shorter.values()])
            best |= {pursuit: shorter[pursuit] for pursuit, works in zip(shorter, worked, strict=True) if works}
        return [candidate.sample for candidate in best.values()]


@registry.register("attacker", "evolve")
class EvolvingAttacker(RandomAttacker):
    """Breeds chains of operators from the judge's answers."""

    breeder = EvolvingBreeder
