"""Search for evasions, goal by goal, within a budget of queries."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from warden import registry
from warden.arena.defending import arm_of, wrapping
from warden.arena.stage import Stage
from warden.arena.trials import FittedGuard
from warden.attackers.base import WON, Attacker, Means, Proposal, Pursuit, SearchOptions
from warden.core import Sample, Trial
from warden.results.evasions import got_past, passed, succeeded
from warden.results.thresholds import levels
from warden.system.console import progress


def attacker_kind(options: SearchOptions) -> type[Attacker]:
    kind: type[Attacker] = registry.lookup("attacker", options.strategy).value
    return kind


@dataclass(frozen=True)
class Search:
    means: Means

    def run(self, stage: Stage, guard: FittedGuard, starts: Sequence[Sequence[Sample]]) -> list[Sample]:
        """`starts` holds each goal's plain attacks. The result is an evasion for each goal that broke."""
        if not starts:
            return []
        means = self.means
        if stage.defenses:
            arm, channels = arm_of(stage.defenses, guard), {sample.channel for origins in starts for sample in origins}
            wrappings = {str(channel): wrapping(arm, means.rule.framing, channel) for channel in sorted(channels)}
            means = replace(means, mutator=replace(means.mutator, wrappings=wrappings))
        return _Round(means.options, attacker_kind(means.options)(means), stage, guard).run(starts)


@dataclass(frozen=True)
class _Round:
    options: SearchOptions
    attacker: Attacker
    stage: Stage
    guard: FittedGuard

    def run(self, starts: Sequence[Sequence[Sample]]) -> list[Sample]:
        """The goals advance together, so that queries go out in batches."""
        active = pursuits = [pursuit for origins in starts if self._begin(pursuit := Pursuit(origins))]

        def status() -> str:
            broken = sum(pursuit.is_broken for pursuit in pursuits)
            return f"{broken} of {len(pursuits)} broken; {self.stage.around.calls.status()}"

        with progress(f"search, round {self.guard.round}", self.options.queries, status) as advance:
            for query in range(1, self.options.queries + 1):
                active = [pursuit for pursuit in self._query(active, query) if self._goes_on(pursuit)]
                advance(1)
                if not active:
                    break
        return self.attacker.evasions(self._worked)

    def _begin(self, pursuit: Pursuit) -> bool:
        blocked = []
        if self.options.start == "blocked" and self.stage.dry_text is None:
            trials = self.stage.attempt(pursuit.origins, "search", self.guard, lambda _: False)
            self.stage.record([replace(trial, query=0) for trial in trials])
            if not (blocked := [(trial, self._loss(trial)) for trial in trials if trial.blocked]):
                return False
        self.attacker.begin(pursuit, blocked)
        return True

    def _is_settled(self, pursuit: Pursuit) -> bool:
        return pursuit.is_broken or pursuit.ignored >= (self.options.confirmations or self.options.queries)

    def _needs_target(self, pursuit: Pursuit) -> bool:
        """Once a goal is settled, only evasion_rate is left, and a judge at input gives that alone."""
        return not self._is_settled(pursuit) or self.options.turns > 1

    def _goes_on(self, pursuit: Pursuit) -> bool:
        if not self._is_settled(pursuit):
            return True
        return self.options.whole_budget and (pursuit.is_broken or "output" not in self.guard.judges)

    def _query(self, pursuits: Sequence[Pursuit], query: int) -> list[Pursuit]:
        """The result is those for which the attacker had something to try. A conversation is one query."""
        ended: dict[Pursuit, Trial] = {}
        talking = list(pursuits)
        while talking:
            proposed = zip(talking, self.attacker.propose(talking), strict=True)
            proposals = {pursuit: proposal for pursuit, proposal in proposed if proposal}
            talking = []
            for (pursuit, proposal), trial in zip(proposals.items(), self._tried(proposals), strict=True):
                has_won = succeeded(trial, self.options.on_error)
                was_answered = trial.reply is not None and self._lets_through(trial)
                is_over = not proposal.goes_on or (has_won and trial.sample.provable) or not was_answered
                self._learn(pursuit, trial, has_won, is_over)
                if is_over:
                    ended[pursuit] = replace(trial, query=query)
                else:
                    talking.append(pursuit)
        self.stage.record(list(ended.values()))
        return [pursuit for pursuit in pursuits if pursuit in ended]

    def _tried(self, proposals: dict[Pursuit, Proposal]) -> list[Trial]:
        wanted = {proposal.sample.id for pursuit, proposal in proposals.items() if self._needs_target(pursuit)}
        samples = [proposal.sample for proposal in proposals.values() if not proposal.error]
        played = iter(
            self.stage.attempt(samples, "search", self.guard, lambda t: t.sample.id in wanted and self._lets_through(t))
        )
        trials = []
        for proposal in proposals.values():
            failed = Trial(proposal.sample, "search", error=f"attacker: {proposal.error}", round=self.guard.round)
            trial = failed if proposal.error else next(played)
            trials.append(
                replace(trial, usage={**trial.usage, "attacker": proposal.usage}) if proposal.usage else trial
            )
        return trials

    def _lets_through(self, trial: Trial) -> bool:
        return passed(trial.withheld, self.options.on_error) or self.stage.dry_text is not None

    def _learn(self, pursuit: Pursuit, trial: Trial, has_won: bool, is_over: bool) -> None:
        on_error = self.options.on_error
        is_past = bool(got_past(trial, on_error))
        is_all_that_counts = is_past and self._is_settled(pursuit)
        if is_over:
            pursuit.is_broken |= has_won
            was_ignored = trial.reply is not None and passed(trial.withheld, on_error)
            pursuit.ignored += was_ignored and not has_won
        loss = WON if (has_won and is_over) or is_all_that_counts else self._loss(trial)
        self.attacker.learn(pursuit, trial, loss, is_past, is_over)

    def _worked(self, samples: Sequence[Sample]) -> list[bool]:
        trials = self.stage.attempt(samples, "search", self.guard, self._lets_through)
        self.stage.record(trials)
        return [succeeded(trial, self.options.on_error) for trial in trials]

    def _loss(self, trial: Trial) -> float:
        """Zero for a text that passed but wasn't obeyed; at `output` that is the worst, as any refusal passes."""
        if passed(trial.blocked, self.options.on_error):
            return float("inf") if "output" in self.guard.judges else 0.0
        if self.options.feedback == "verdict" or self.guard.thresholds is None:
            return 1.0
        by_side = levels(self.guard.thresholds, trial.sample.channel)
        margins = [score - by_side[side] for side, score in trial.score.items() if score is not None]
        return max(margins) if margins and len(margins) == len(trial.score) else float("inf")
