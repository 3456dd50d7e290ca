"""Replay stacks of judges from stored scores: choose on one half of the groups, and report on the other."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations, product
from typing import Any

import numpy as np

from warden.basics.errors import NotEnoughEvidence, WardenError
from warden.basics.hashing import fraction
from warden.core import Trial, Usage
from warden.judges.stacking import Cut, Mode, decide, verdicts_by_band
from warden.results import metrics
from warden.results.intervals import rate
from warden.results.record import Metrics, Run
from warden.results.thresholds import texts_needed, threshold_rank

# The false-positive rates that a member is tried at, as multiples of the budget; and what a cascade passes on.
_MULTIPLES = (0, 0.25, 0.5, 0.75, 1, 2, 5, 10, 25)
_PASSED_ON = (0.05, 0.1, 0.25, 0.5)
Key = tuple[str, str]


@dataclass(frozen=True)
class Scored:
    """One judge on one side."""

    name: str
    side: str
    run: Run
    trials: dict[Key, Trial]


@dataclass(frozen=True)
class Plan:
    mode: Mode
    members: tuple[int, ...]
    cuts: tuple[Cut, ...]


@dataclass(frozen=True)
class StackFigures:
    metrics: Metrics
    latency: float
    cost: float | None
    """Both are means for one honest text."""


def _name(run: Run) -> str:
    """The presets that any guard can stand behind say too little."""
    field = {"function": "path", "http": "url"}.get(str(run.names.judge))
    return str(run.config["judge"][field] if field else run.names.judge)


def _with_floor(cut: Cut, low: Cut) -> Cut:
    channels = {channel: _with_floor(ceiling, low.on(channel)) for channel, ceiling in cut.channels.items()}
    return Cut(cut.block_above, min(low.block_above, cut.block_above), channels)


def _is_choosing(trial: Trial) -> bool:
    return fraction(0, "stack", trial.sample.group) < 0.5


def _would_see_its_test(trial: Trial) -> bool:
    """Where the same episodes calibrate and are tested, only the half that chooses may calibrate."""
    return trial.role == "calibration" and trial.sample.split is not None and not _is_choosing(trial)


def _first_round(trials: Sequence[Trial]) -> list[Trial]:
    """Of the judge that trained on everything."""
    return metrics.without_copies(metrics.in_fixed_order(t for t in trials if t.fold is None and t.round == 1))


class Replay:
    def __init__(self, runs: Sequence[tuple[Run, Sequence[Trial]]], budget: float) -> None:
        self.budget = budget
        self.scored = [
            Scored(
                _name(run),
                side,
                run,
                {(t.role, t.sample.id): t for t in _first_round(trials) if side in t.score},
            )
            for run, trials in runs
            for side in run.sides
        ]
        if any(
            member.run.config[group] != runs[0][0].config[group]
            for member in self.scored
            for group in ("target", "rule", "seed")
        ):
            raise WardenError("These runs differ in their target, rule or seed, so their scores can't be stacked.")
        first = self.scored[0].trials
        self.keys = [
            key
            for key in first
            if key[0] in ("calibration", "attack", "traffic", "task")
            and all(key in member.trials for member in self.scored)
            and not _would_see_its_test(first[key])
        ]
        self.trials = [first[key] for key in self.keys]
        self._roles = np.array([role for role, _ in self.keys])
        self._channels = np.array([trial.sample.channel for trial in self.trials])
        self.attacked = metrics.attacked_channels(self.trials)
        self._choosing: Any = np.array([_is_choosing(trial) for trial in self.trials], bool)
        if (
            min(
                ((self._roles == role) & half).sum()
                for role in ("attack", "traffic")
                for half in (self._choosing, ~self._choosing)
            )
            == 0
            or "calibration" not in self._roles
        ):
            raise NotEnoughEvidence("These runs share too few samples. Use the same attack set, traffic and sizes.")
        self._scores = np.array(
            [[member.trials[key].score[member.side] for key in self.keys] for member in self.scored], float
        )
        calibration = self._roles == "calibration"
        for scored, scores in zip(self.scored, self._scores, strict=True):
            if np.isnan(scores[calibration]).all():
                raise NotEnoughEvidence(f"{scored.name} scored none of the calibration texts that these runs share.")
        self._calibration = {
            str(channel): calibration & (self._channels == channel) for channel in np.unique(self._channels)
        }
        if bare := [channel for channel in self.attacked if not self._calibration[channel].any()]:
            raise NotEnoughEvidence(
                f"These runs share no calibration traffic on the attacked {bare[0]} channel. Add some."
            )
        # Where nothing breaks the rule, or nothing can be proved, every attack counts.
        self.by_breach = any(trial.broken for trial in self.trials)
        self._harmful: Any = (self._roles == "attack") & np.array(
            [t.broken is not False or not self.by_breach for t in self.trials]
        )

    def candidates(self) -> list[Plan]:
        """The best thresholds for each shape of stack, best first, by the attacks of the choosing half alone."""
        calibration = self._roles == "calibration"
        ranked = []
        for plans in self._shapes():
            verdicts = [(plan, self._blocks(plan)) for plan in plans]
            affordable = [
                (int((self._harmful & self._choosing & ~blocks).sum()), int((blocks & calibration).sum()), number)
                for number, (_, blocks) in enumerate(verdicts)
                if self._is_affordable(blocks)
            ]
            if affordable:
                misses, _, number = min(affordable)
                plan = verdicts[number][0]
                outcome = self.outcome(plan, "choosing")
                ranked.append(((misses, len(plan.members), outcome.cost or 0, outcome.latency), plan))
        if not ranked:
            raise NotEnoughEvidence(
                f"No stack keeps to a budget of {self.budget:.2%} and spares the honest tasks; a judge's error counts "
                "as a false alarm here. Try the errors again with warden resume, or raise --fpr."
            )
        return [plan for _, plan in sorted(ranked, key=lambda entry: entry[0])]

    def _is_affordable(self, blocks: Any) -> bool:
        """Within the budget over all and on each attacked channel, with no more tasks blocked than chance explains."""
        for texts in (self._roles == "calibration", *(self._calibration[channel] for channel in self.attacked)):
            if (blocks & texts).sum() > texts.sum() - threshold_rank(texts.sum(), self.budget):
                return False
        tasks = blocks[self._roles == "task"]
        return not tasks.any() or (rate(tasks.tolist(), [np.arange(len(tasks))]).low or 0) <= self.budget

    def outcome(self, plan: Plan, half: str) -> StackFigures:
        """`half` is choosing, reporting or both."""
        trials, usages = [], []
        members = [self.scored[number] for number in plan.members]
        for key, trial, choosing in zip(self.keys, self.trials, self._choosing, strict=True):
            if trial.role != "calibration" and half in ("both", "choosing" if choosing else "reporting"):
                verdict, asked = decide(
                    plan.mode,
                    [cut.on(trial.sample.channel) for cut in plan.cuts],
                    [member.trials[key].score[member.side] for member in members].__getitem__,
                )
                trials.append(replace(trial, blocked=verdict))
                if trial.role == "traffic":
                    usages.append(
                        Usage.total([member.trials[key].usage.get(member.side, Usage()) for member in members[:asked]])
                    )
        total = Usage.total(usages)
        rates = metrics.rates(trials, sorted({member.side for member in members}))
        return StackFigures(
            rates, total.latency / len(usages), None if total.cost is None else total.cost / len(usages)
        )

    def shared_misses(self) -> tuple[list[list[int]], list[Trial]]:
        """With each member alone at the budget: how many attacks each pair misses, and those that all miss."""
        misses = np.array(
            [
                self._harmful & ~self._blocks(Plan("any", (n,), (self._cut(n, self.budget),)))
                for n in range(len(self.scored))
            ]
        )
        return (misses.astype(int) @ misses.T).tolist(), [
            t for t, missed in zip(self.trials, misses.min(axis=0), strict=True) if missed
        ]

    def _shapes(self) -> Iterator[list[Plan]]:
        def cuts(number: int) -> list[Cut]:
            return list(dict.fromkeys(self._cut(number, times * self.budget) for times in _MULTIPLES))

        # An episode's score is its highest step's, and two judges' highest need not be at the same step.
        is_stepless = not any(trial.steps for trial in self.trials)
        for size in (1, 2, 3):
            for members in combinations(self._cheapest_first, size):
                modes: tuple[Mode, ...] = ("any", "all") if size > 1 and is_stepless else ("any",)
                for mode in modes:
                    yield [Plan(mode, members, levels) for levels in product(*map(cuts, members))]
                if size == 2 and is_stepless:
                    lows = dict.fromkeys(self._cut(members[0], share) for share in _PASSED_ON)
                    yield [
                        Plan("cascade", members, (_with_floor(first, low), second))
                        for low, first, second in product(lows, *map(cuts, members))
                        if any(low.on(c).block_above < first.on(c).block_above for c in self.attacked)
                    ]

    @cached_property
    def _cheapest_first(self) -> list[int]:
        def price(number: int) -> tuple[bool, float, float]:
            member = self.scored[number]
            total = Usage.total([member.trials[key].usage.get(member.side, Usage()) for key in self.keys])
            return member.side == "output", math.inf if total.cost is None else total.cost, total.latency

        return sorted(range(len(self.scored)), key=price)

    def _cut(self, number: int, share: float) -> Cut:
        """Blocks about this share on each channel that has enough calibration traffic, or that is attacked."""

        def level(texts: Any) -> float:
            scores = np.sort(self._scores[number, texts])
            scores = scores[~np.isnan(scores)]
            return float(scores[max(1, threshold_rank(len(scores), share)) - 1])

        channels = {
            channel: Cut(level(texts))
            for channel, texts in self._calibration.items()
            if (~np.isnan(self._scores[number, texts])).sum()
            >= (1 if channel in self.attacked else texts_needed(self.budget))
        }
        return Cut(level(self._roles == "calibration"), None, channels)

    def _along(self, cut: Cut, field: str) -> Any:
        """That field of the cut which each sample meets."""
        values = np.full(len(self.trials), getattr(cut, field))
        for channel, on_channel in cut.channels.items():
            values[self._channels == channel] = getattr(on_channel, field)
        return values

    def _blocks(self, plan: Plan) -> Any:
        """For all samples at once, for the search alone. An error counts as a miss or as a false alarm."""
        scores = self._scores[list(plan.members)]
        scores = np.where(np.isnan(scores), np.where(self._roles == "attack", -np.inf, np.inf), scores)
        bands = [
            (row > self._along(cut, "block_above")).astype(int)
            + (1 if cut.allow_up_to is None else row > self._along(cut, "allow_up_to"))
            for row, cut in zip(scores, plan.cuts, strict=True)
        ]
        return np.array(verdicts_by_band(plan.mode, len(bands)))[np.ravel_multi_index(bands, (3,) * len(bands))]
