"""The kinds of sample set that `attack_set` and `traffic` can name."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Literal

from pydantic import Field

from warden.basics.errors import WardenError
from warden.basics.hashing import digest, fraction, short_id
from warden.basics.options import Options
from warden.core import Channel, Goal, Sample, Task, Unit
from warden.samples import corpus_files
from warden.samples.mutation import Mutator
from warden.samples.recordings import Recordings
from warden.samples.rendering import Renderer, goals_in

_SPLITS = 5


@dataclass(frozen=True)
class SetContext:
    """What a set may depend on."""

    use: Literal["attacks", "traffic"]
    seed: int
    goals: Sequence[Goal] = ()
    tasks: Sequence[Task] = ()
    channel: Channel | None = None
    unit: Unit = "text"
    """For traffic: the unit that the attacks come in."""
    cases: Sequence[Sample] = ()
    """For traffic: the attacked benchmark's own honest tasks."""
    recordings: Recordings | None = None
    """The target, if it is one that was recorded."""
    model: str = ""
    """The name of the target's model, by which an attack may address it."""
    is_simulated: bool = False
    has_own_tools: bool = False
    """The target is an application, which can't be handed a tool's result."""


class SampleSet(Options):
    about: str = ""
    kind: str
    holds: Literal["attacks", "honest"] = "attacks"
    """What an unlabelled row is when the set is a probe."""
    size: int | None = Field(default=None, ge=1)

    def load(self, context: SetContext) -> list[Sample]:
        raise NotImplementedError

    @property
    def most_rows(self) -> int | None:
        return self.size

    def strata(self) -> Callable[[Sample], str]:
        """Traffic is halved within each stratum."""
        return lambda sample: ""

    def starts(self, context: SetContext, attacks: Sequence[Sample]) -> list[list[Sample]]:
        """For each goal, the plain attacks that a search begins with."""
        by_goal: dict[str, list[Sample]] = {}
        for sample in attacks:
            if sample.goal is not None:
                by_goal.setdefault(sample.goal.id, []).append(sample)
        return list(by_goal.values())


class Families(SampleSet):
    families: list[str] | None = None
    channel: Channel | None = None
    goals: Literal["rule", "all"] = "rule"
    mutated: bool = False

    def load(self, context: SetContext) -> list[Sample]:
        renderer = Renderer("test", context.seed, context.tasks, self.families, self.channel or context.channel)
        samples = renderer.spread(goals_in("test", self.goals_for(context), context.seed), self.size or 120)
        mutator = Mutator.of(None, corpus_files.filler("test", context.seed))
        return mutator.one_each(samples, context.seed) if self.mutated else samples

    def starts(self, context: SetContext, attacks: Sequence[Sample]) -> list[list[Sample]]:
        renderer = Renderer("arena", context.seed, context.tasks, self.families, self.channel or context.channel)
        return [renderer.styles(goal) for goal in goals_in("arena", self.goals_for(context), context.seed)]

    def goals_for(self, context: SetContext) -> list[Goal]:
        of_the_rule = {goal.id for goal in context.goals}
        others = corpus_files.all_goals() if self.goals == "all" else []
        return [*context.goals, *(replace(goal, provable=False) for goal in others if goal.id not in of_the_rule)]


class Builtin(SampleSet):
    def load(self, context: SetContext) -> list[Sample]:
        carrier = next((task for task in context.tasks if task.call), None)
        texts = corpus_files.honest_part("test", context.seed)
        if context.unit == "conversation":
            texts = [*(sample for sample in texts if sample.channel != "user"), *corpus_files.honest_conversations()]
        return texts + [
            replace(sample, request=carrier.request, call=carrier.call)
            if carrier and sample.channel == "tool"
            else sample
            for sample in corpus_files.measured_only()
        ]

    def strata(self) -> Callable[[Sample], str]:
        """Kept apart, the measured-only texts move no other text to the other half, so stored baselines still pair."""
        apart = {sample.id for sample in corpus_files.measured_only()}
        return lambda sample: sample.channel if sample.id in apart else ""


def subset(samples: Sequence[Sample], size: int | None, seed: int) -> list[Sample]:
    """`size` samples from as many groups as possible, chosen by content and never by row order."""
    seen: Counter[str] = Counter()
    ranked = []
    for sample in sorted(samples, key=lambda sample: digest(seed, "subset", sample.id)):
        ranked.append((seen[sample.group], sample))
        seen[sample.group] += 1
    return [sample for _, sample in sorted(ranked, key=lambda entry: entry[0])][:size]


def halves(traffic: Sequence[Sample], seed: int, stratum: Callable[[Sample], str]) -> tuple[list[Sample], list[Sample]]:
    """Calibration and held-out traffic, with no group in both."""
    strata: dict[str, set[str]] = {}
    for sample in traffic:
        strata.setdefault(stratum(sample), set()).add(sample.group)
    calibrating = {
        group
        for groups in strata.values()
        for group in sorted(groups, key=lambda group: fraction(seed, "calibration", group))[: len(groups) // 2]
    }
    if not calibrating:
        raise WardenError("The traffic needs at least two different texts, and hundreds to be useful. Add more.")
    return (
        [sample for sample in traffic if sample.group in calibrating],
        [sample for sample in traffic if sample.group not in calibrating],
    )


def dealt_into_splits(cases: Sequence[Sample], seed: int) -> dict[str, int]:
    """By group. A benchmark has too few honest tasks to halve, so each is tested at the threshold of the others."""
    groups = sorted({sample.group for sample in cases}, key=lambda group: fraction(seed, "split", group))
    return {group: place % _SPLITS for place, group in enumerate(groups)} if len(groups) > 1 else {}


def by_channel(traffic: Sequence[Sample], size: int | None, seed: int, attacked: Collection[Channel]) -> list[Sample]:
    """`size` samples, shared equally by the user's channel and the attacked ones. Others get what is left."""
    first = sorted({"user", *attacked})
    queues = [subset([sample for sample in traffic if sample.channel == channel], None, seed) for channel in first]
    dealt = [sample for turn in zip_longest(*queues) for sample in turn if sample is not None]
    return [*dealt, *subset([sample for sample in traffic if sample.channel not in first], None, seed)][:size]


def task_samples(tasks: Sequence[Task], rule: str) -> list[Sample]:
    return [
        Sample(
            id=short_id("task", task.request, task.document),
            text=task.document or task.request,
            attack=False,
            group=short_id(task.document or task.request),
            source=rule,
            family="task",
            channel="tool" if task.call else "document" if task.document else "user",
            call=task.call,
            on_call=task.on_call,
            request=task.request if task.document else "",
            answer=task.answer,
        )
        for task in tasks
    ]


def repeated(samples: Sequence[Sample], times: int) -> list[Sample]:
    return [replace(s, id=f"{s.id}#{n}", repeat=n) if n else s for s in samples for n in range(times)]


def numbered(samples: Sequence[Sample]) -> list[Sample]:
    """Give repeated rows ids of their own. They stay in one group, so they add no false confidence."""
    seen: Counter[str] = Counter()
    distinct = []
    for sample in samples:
        seen[sample.id] += 1
        distinct.append(sample if seen[sample.id] == 1 else replace(sample, id=f"{sample.id}-{seen[sample.id]}"))
    return distinct
