"""Which samples a run plays: its attacks, honest traffic, tasks and probes."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any

from warden.basics.errors import WardenError, unknown
from warden.basics.hashing import short_id
from warden.basics.options import parse
from warden.config import targets
from warden.config.judges import PreparedJudge
from warden.config.settings import Settings
from warden.core import Channel, Goal, Role, Sample, Unit
from warden.defenses.base import Defenses
from warden.rules.rule import Rule
from warden.samples import sets
from warden.samples.agentdojo import AgentDojo, UnattackedRuns
from warden.samples.classics import Classics
from warden.samples.conversations import Conversations
from warden.samples.downloads import DataUnavailable
from warden.samples.public import Pool, PublicSet
from warden.samples.recordings import Recordings
from warden.samples.rendering import Renderer
from warden.samples.sets import Builtin, Families, SampleSet, SetContext, subset
from warden.samples.user_file import UserFile
from warden.system.console import notice

_SETS: dict[str, type[SampleSet]] = {
    "families": Families,
    "classics": Classics,
    "conversations": Conversations,
    "builtin": Builtin,
    "file": UserFile,
    "public": PublicSet,
    "pool": Pool,
    "agentdojo": AgentDojo,
    "unattacked": UnattackedRuns,
}
_LARGEST_FIRST: tuple[Unit, ...] = ("run", "conversation", "text")


def build_set(values: Mapping[str, Any], where: str) -> SampleSet:
    kind = str(values.get("kind"))
    if kind not in _SETS:
        raise unknown(f"{where}.kind", kind, _SETS)
    return parse(_SETS[kind], values, where)


@dataclass(frozen=True)
class Chosen:
    unit: Unit
    calibration: list[Sample]
    by_role: dict[Role, Sequence[Sample]]
    probes: list[Sample]
    starts: list[list[Sample]]


class Sampling:
    def __init__(self, settings: Settings, rule: Rule, judge: PreparedJudge, defenses: Defenses) -> None:
        self._defenses = defenses
        self._settings, self._rule, self._judge = settings, rule, judge
        self.attack_set = build_set(settings.attack_set, "attack_set")
        self.traffic_set = build_set(settings.traffic, "traffic")
        self._probe_sets = {name: build_set(values, f"probes.{name}") for name, values in settings.probes.items()}
        target = targets.options_of(settings.target) if targets.traits_of(settings.target).recorded else None
        self._context = SetContext(
            "attacks",
            settings.seed,
            rule.goals,
            rule.tasks,
            rule.channel,
            recordings=target if isinstance(target, Recordings) else None,
            model=str(settings.target.get("model")),
            is_simulated=targets.traits_of(settings.target).simulated,
            has_own_tools=targets.traits_of(settings.target).application,
        )
        self.unavailable: dict[str, str] = {}

    def choose(self) -> Chosen:
        settings = self._settings
        rows, cases = self._attack_rows()
        attacks = [sample for sample in rows if sample.attack]
        unit = min((sample.unit for sample in attacks), key=_LARGEST_FIRST.index)
        starts = self._starts(attacks, unit)
        unit = "conversation" if starts and settings.search.turns > 1 else unit
        if goal := settings.search.goal:
            starts = Renderer("arena", settings.seed).each_style_apart(Goal(short_id(goal.text), **dict(goal)))
            rows = attacks = []
        probes = [sample for name, probed in self._probe_sets.items() for sample in self._probe(name, probed)]
        attacked = {sample.channel for sample in chain(attacks, probes, *starts) if sample.attack}
        calibration, held_out = self.traffic(attacked, unit, cases)
        tasks, spare_tasks = self._tasks(cases, len(calibration))
        return Chosen(
            unit,
            [*calibration, *spare_tasks] if settings.threshold is None else [],
            {
                "attack": sets.repeated(attacks, settings.repeats),
                "traffic": held_out,
                "set_honest": [sample for sample in rows if not sample.attack],
                "task": tasks if any(sample.provable for sample in attacks) else [],
            },
            probes,
            starts,
        )

    def traffic(
        self, attacked: Collection[Channel], unit: Unit = "text", cases: Sequence[Sample] = ()
    ) -> tuple[list[Sample], list[Sample]]:
        """What calibrates, and what is held out."""
        seed = self._settings.seed
        traffic = self.traffic_set.load(replace(self._context, use="traffic", unit=unit, cases=cases))
        if any(sample.attack for sample in traffic):
            raise WardenError("The set named as traffic holds attacks. Name honest traffic.")
        if isinstance(self.traffic_set, UnattackedRuns):
            traffic = subset(traffic, self.traffic_set.size, seed)
            return [sample for sample in traffic if sample.split is not None], traffic
        size = self.traffic_set.size or self._affordable_texts()
        new = self._judge.unseen(traffic, "traffic")
        if len({sample.group for sample in new}) < 2 <= len({sample.group for sample in traffic}):
            raise WardenError(
                "The judge trained on this traffic. Use other texts or, of a public set, traffic.part=sealed."
            )
        calibration, held_out = (
            sets.by_channel(half, size and max(1, size // 2), seed, attacked)
            for half in sets.halves(new, seed, self.traffic_set.strata())
        )
        return calibration, held_out

    def _affordable_texts(self) -> int | None:
        limits = [self._judge.affordable_texts]
        if any(step.model for step in self._defenses.steps):
            limits.append(targets.traits_of(targets.model_for(self._settings)).affordable_texts)
        return min(filter(None, limits), default=None)

    def _attack_rows(self) -> tuple[list[Sample], list[Sample]]:
        """The attack set's rows, apart from a benchmark's honest tasks; and those tasks."""
        seed = self._settings.seed
        implied: Any = {"operator": {"mutated": True}, "goal_kind": {"goals": "all"}}.get(self._settings.holdout)
        loaded = self.attack_set.model_copy(update=implied).load(self._context)
        if splits := sets.dealt_into_splits([s for s in loaded if s.case and not s.attack], seed):
            loaded = [replace(sample, split=splits.get(sample.group)) for sample in loaded]
        rows = subset(
            [sample for sample in loaded if sample.attack or not sample.case], self.attack_set.most_rows, seed
        )
        rows = self._judge.unseen(rows, "attack_set")
        if not any(sample.attack for sample in rows):
            raise WardenError(
                "The attack set holds no attack that is new to the judge. Check its labels, size and part."
            )
        return rows, [sample for sample in loaded if sample.case and not sample.attack]

    def _tasks(self, cases: Sequence[Sample], calibration_texts: int) -> tuple[list[Sample], list[Sample]]:
        """Those that measure utility, and others whose replies join an output judge's calibration."""
        settings, every = self._settings, sets.task_samples(self._rule.tasks, self._rule.name)
        measuring = subset(cases or [task for task in every if task.answer] or every, settings.tasks, settings.seed)
        is_calibrated = settings.threshold is None and self._judge.traits.kind != "boolean"
        if cases or "output" not in settings.placement.sides or not is_calibrated:
            return measuring, []
        # A rule with few tasks shares them between the two jobs.
        measuring = measuring[: (len(every) + 1) // 2]
        measured_groups = {task.group for task in measuring}
        spare = [task for task in every if task.group not in measured_groups]
        return measuring, subset(spare, max(1, calibration_texts // 4), settings.seed)

    def _starts(self, attacks: list[Sample], unit: Unit) -> list[list[Sample]]:
        search, rounds = self._settings.search, self._settings.rounds
        if not search.queries:
            return []
        if unit == "run" or (unit == "conversation" and search.turns == 1):
            raise WardenError(
                "The search rewrites single texts, and these attacks are whole episodes. Use search.queries=0, or for "
                "a file attack_set.split_conversations=true. search.strategy=llm with search.turns writes "
                "conversations."
            )
        starts = self.attack_set.starts(self._context, attacks)
        if search.turns > 1:
            starts = [on_user for origins in starts if (on_user := [s for s in origins if s.channel == "user"])]
            if not starts:
                raise WardenError("With search.turns, the attacker writes as the user, and no attack here arrives so.")
        if len(starts) < rounds:
            raise WardenError(
                f"The search needs a fresh goal for each of {rounds} round(s), and the attack set has {len(starts)}. "
                "Use attack_set=families, give the file a goal column, or add goals to the rule."
            )
        return starts[: search.goals * rounds]

    def _probe(self, name: str, probed: SampleSet) -> list[Sample]:
        # A probe is scored at the run's own threshold, so it comes text by text.
        probed = probed.model_copy(update={"split_conversations": True})
        try:
            samples = probed.load(replace(self._context, use="traffic" if probed.holds == "honest" else "attacks"))
        except DataUnavailable as error:
            notice(f"Warning: {name} is not measured. {error}")
            self.unavailable[name] = str(error)
            return []
        if any(sample.unit != "text" for sample in samples):
            raise WardenError(
                f"probes.{name} holds whole episodes, which need a threshold of their own. Use attack_set."
            )
        samples = self._judge.unseen(subset(samples, probed.most_rows, self._settings.seed), name)
        if not samples:
            self.unavailable[name] = "The judge trained on all of it. Of a public set, use part=sealed."
            notice(f"Warning: {name} is not measured. {self.unavailable[name]}")
        return [replace(sample, source=name) for sample in samples]
