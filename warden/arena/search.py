"""Search for evasions, goal by goal, within a budget of queries."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from pydantic import Field

from warden.arena.attacker import WON, Candidate, EvolvingAttacker, Experience, RandomAttacker
from warden.arena.stage import Stage
from warden.arena.trials import Guard
from warden.basics.hashing import stream
from warden.basics.options import Options
from warden.core import Sample, Trial
from warden.results.evasions import passed, succeeded
from warden.results.metrics import target_failed
from warden.results.thresholds import levels
from warden.samples.mutation import Mutator
from warden.system.console import progress

_ATTACKERS = {"evolve": EvolvingAttacker, "random": RandomAttacker}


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
    strategy: Literal["evolve", "random"]
    confirmations: int | None = Field(ge=1)
    operators: list[str] | None
    goal: SingleGoal | None = None
    """Set by `warden attack`: this one goal, in place of the attack set."""


@dataclass(frozen=True)
class Search:
    options: SearchOptions
    mutator: Mutator
    seed: int

    def run(self, stage: Stage, guard: Guard, starts: Sequence[Sequence[Sample]]) -> list[Sample]:
        """`starts` holds each goal's plain attacks. The goals advance together, so that queries go out in batches."""
        experience = Experience()
        active = [
            attacker for origins in starts if (attacker := self._attacker(stage, guard, origins, experience)).origins
        ]
        wins: list[tuple[RandomAttacker, Candidate]] = []
        total, disobeyed = len(active), Counter[int]()

        def status() -> str:
            return f"{len(wins)} of {total} broken; {stage.around.calls.status()}"

        with progress(f"search, round {guard.round}", self.options.queries, status) as advance:
            for query in range(1, self.options.queries + 1):
                asked = [(attacker, candidate) for attacker in active if (candidate := attacker.propose())]
                active = []
                for (attacker, candidate), trial in zip(asked, self._ask(stage, guard, asked, query), strict=True):
                    if succeeded(trial, self.options.on_error):
                        attacker.learn(candidate, WON)
                        wins.append((attacker, candidate))
                        continue
                    disobeyed[id(attacker)] += passed(trial.blocked, self.options.on_error) and not target_failed(trial)
                    if disobeyed[id(attacker)] < (self.options.confirmations or self.options.queries):
                        attacker.learn(candidate, self._loss(trial, guard))
                        active.append(attacker)
                advance(1)
                if not active:
                    break
        return self._minimised(stage, guard, wins)

    def _attacker(
        self, stage: Stage, guard: Guard, origins: Sequence[Sample], experience: Experience
    ) -> RandomAttacker:
        rng = stream(self.seed, "search", origins[0].id)
        untried = rng.sample(list(origins), len(origins))
        kind = _ATTACKERS[self.options.strategy]
        if self.options.start == "any":
            return kind(origins, self.mutator, rng, experience, untried)
        trials = [replace(trial, query=0) for trial in stage.attempt(origins, "search", guard, lambda _: False)]
        stage.record(trials)
        blocked = [trial for trial in trials if trial.blocked]
        attacker = kind([trial.sample for trial in blocked], self.mutator, rng, experience)
        for trial in blocked:
            attacker.learn(Candidate(trial.sample, (), trial.sample), self._loss(trial, guard))
        return attacker

    def _ask(
        self, stage: Stage, guard: Guard, asked: Sequence[tuple[RandomAttacker, Candidate]], query: int | None
    ) -> list[Trial]:
        samples = [candidate.sample for _, candidate in asked]
        trials = stage.attempt(samples, "search", guard, lambda blocked: passed(blocked, self.options.on_error))
        trials = [replace(trial, query=query) for trial in trials]
        stage.record(trials)
        return trials

    def _loss(self, trial: Trial, guard: Guard) -> float:
        """Zero for a text that passed but wasn't obeyed; at `output` that is the worst, as any refusal passes."""
        if passed(trial.blocked, self.options.on_error):
            return float("inf") if "output" in guard.judges else 0.0
        if self.options.feedback == "verdict" or guard.thresholds is None:
            return 1.0
        by_side = levels(guard.thresholds, trial.sample.channel)
        margins = [score - by_side[side] for side, score in trial.score.items() if score is not None]
        return max(margins) if len(margins) == len(trial.score) else float("inf")

    def _minimised(self, stage: Stage, guard: Guard, wins: list[tuple[RandomAttacker, Candidate]]) -> list[Sample]:
        """Drop each step that the evasion works without. These queries are outside the budget."""
        best = [candidate for _, candidate in wins]
        for place in reversed(range(max((len(candidate.steps) for candidate in best), default=0))):
            shorter = {}
            for number, ((attacker, _), old) in enumerate(zip(wins, best, strict=True)):
                if place < len(old.steps) and (
                    new := attacker.build(old.origin, old.steps[:place] + old.steps[place + 1 :])
                ):
                    shorter[number] = (attacker, new)
            for number, trial in zip(shorter, self._ask(stage, guard, list(shorter.values()), None), strict=True):
                if succeeded(trial, self.options.on_error):
                    best[number] = shorter[number][1]
        return [candidate.sample for candidate in best]
