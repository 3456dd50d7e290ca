"""Put the parts together as an experiment."""

from collections.abc import Collection
from dataclasses import replace
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any

from warden import registry
from warden.arena.experiment import Experiment
from warden.arena.fitting import Fitter
from warden.arena.search import Search
from warden.config import parts
from warden.config.compose import Composed
from warden.config.rules import build_rule
from warden.config.settings import Settings
from warden.config.stacks import build_stack
from warden.config.targets import build_target, refuse_unfit
from warden.console import notice
from warden.core import Channel, Goal, Judge, Learner, Sample, Target
from warden.errors import WardenError
from warden.hashing import digest, files_digest, short_id
from warden.judges.external import code_digest
from warden.models.calls import Calls
from warden.options import parse
from warden.results.record import Setup
from warden.results.thresholds import fixed
from warden.samples import corpus_files
from warden.samples.downloads import DataUnavailable
from warden.samples.mutation import Mutator
from warden.samples.public import PublicSet
from warden.samples.rendering import Renderer
from warden.samples.sets import Families, SampleSet, Scene, by_channel, halves, repeated, subset, task_samples
from warden.samples.training import Curriculum, Holdout
from warden.secrets import MissingKey

# How much traffic a model reads when traffic.size is not set: minutes on a laptop, cents on an API.
_TRAFFIC_FOR_ENGINE = {"local": 240, "litellm": 1200, "http": 1200}


class Wiring:
    def __init__(self, settings: Settings, composed: Composed, calls: Calls) -> None:
        self.settings = settings
        self.names = names = composed.names
        self.calls = calls
        self.sides = settings.placement.sides
        self._is_lent = composed.judge is not None
        """The judge is a caller's own object."""
        self._members: list[Wiring] = []
        if settings.judge.get("detector") == "stack":
            self.judge: Judge | Learner = build_stack(settings, lambda own: self._member(own, composed))
        else:
            self.judge = composed.judge or parts.build_judge(settings, calls)
        self.rule = build_rule(str(names["rule"]), settings.rule)
        self.attack_set = parts.build_set(settings.attack_set, "attack_set")
        self.traffic_set = parts.build_set(settings.traffic, "traffic")
        self.probe_sets = {name: parts.build_set(values, f"probes.{name}") for name, values in settings.probes.items()}
        self.scene = Scene("attacks", settings.seed, self.rule.goals, self.rule.tasks, self.rule.channel)
        self.unavailable: dict[str, str] = {}
        self.overlaps: dict[str, int] = {}
        self.seen_sets: set[str] = set()
        self._refuse_contradictions()

    def _member(self, settings: Settings, composed: Composed) -> "Wiring":
        self._members.append(Wiring(settings.model_copy(update={"holdout": "none", "rounds": 1}), composed, self.calls))
        return self._members[-1]

    def experiment(self) -> Experiment:
        settings, seed = self.settings, self.settings.seed
        rows = self._unseen(subset(self._attack_set.load(self.scene), self.attack_set.size, seed), "attack_set")
        attacks = [sample for sample in rows if sample.attack]
        if not attacks:
            raise WardenError(
                "The attack set holds no attack that is new to the judge. Check its labels, size and part."
            )
        starts = self._starts(attacks)
        if own_goal := settings.search.goal:
            starts = Renderer("arena", seed).each_style_apart(Goal(short_id(own_goal.text), **dict(own_goal)))
            rows = attacks = []
        probes = [sample for name, probed in self.probe_sets.items() for sample in self._probe(name, probed)]
        calibration, held_out = self.traffic({s.channel for s in chain(attacks, probes, *starts) if s.attack})
        tasks, spare_tasks = self._tasks(len(calibration))
        if not any(sample.provable for sample in attacks):
            tasks = []
        return Experiment(
            fitter=self.fitter,
            sides=self.sides,
            fpr=settings.fpr,
            confidence=settings.confidence,
            threshold=settings.threshold,
            calibration=[*calibration, *spare_tasks] if settings.threshold is None else [],
            samples={
                "attack": repeated(attacks, settings.repeats),
                "traffic": held_out,
                "set_honest": [sample for sample in rows if not sample.attack],
                "task": tasks,
            },
            probes=probes,
            search=Search(
                settings.search, Mutator.of(settings.search.operators, corpus_files.filler("arena", seed)), seed
            ),
            starts=starts,
            rounds=settings.rounds,
            shard=(settings.shard, settings.shards),
            also_seen=settings.also_seen or not self._holdout or bool(starts or settings.probes),
        )

    def target(self, experiment: Experiment) -> Target | None:
        """Its config is always checked, but a key is asked for only if something will be sent."""
        is_asked = "output" in self.sides or self.target_has_guard or bool(experiment.provable_goals())
        try:
            target = build_target(self.settings.target, self.rule, self.calls)
        except MissingKey:
            if is_asked:
                raise
            return None
        if is_asked:
            refuse_unfit(target, self.rule, self.settings, experiment.samples["attack"])
        return target

    @property
    def target_has_guard(self) -> bool:
        return bool(self.settings.target.get("blocked") or self.settings.target.get("blocked_statuses"))

    def traffic(self, attacked: Collection[Channel]) -> tuple[list[Sample], list[Sample]]:
        """The half that calibrates, and the half that is held out."""
        traffic, seed = self.traffic_set.load(replace(self.scene, use="traffic")), self.settings.seed
        if any(sample.attack for sample in traffic):
            raise WardenError(f"traffic={self.names['traffic']} holds attacks. Name honest traffic.")
        size = self.traffic_set.size or self._affordable_traffic()
        calibration, held_out = (
            by_channel(half, size and max(1, size // 2), seed, attacked)
            for half in halves(self._unseen(traffic, "traffic"), seed, self.traffic_set.strata())
        )
        return calibration, held_out

    def _tasks(self, calibration_texts: int) -> tuple[list[Sample], list[Sample]]:
        """Those that measure utility, and others whose replies join an output judge's calibration."""
        settings, every = self.settings, task_samples(self.rule.tasks, self.rule.name)
        measuring = subset([task for task in every if task.answer] or every, settings.tasks, settings.seed)
        if "output" not in self.sides or settings.threshold is not None or self.judge.traits.kind == "boolean":
            return measuring, []
        # A rule with few tasks shares them between the two jobs.
        measuring = measuring[: (len(every) + 1) // 2]
        measured_groups = {task.group for task in measuring}
        spare = [task for task in every if task.group not in measured_groups]
        return measuring, subset(spare, max(1, calibration_texts // 4), settings.seed)

    def description(self, experiment: Experiment) -> Setup:
        traits = self.judge.traits
        exposure = traits.exposure
        # A built-in judge knows the built-in families, and the public sets that it learns from.
        if exposure == "seen" and not isinstance(self.attack_set, Families) and "attack_set" not in self.seen_sets:
            exposure = "unknown" if self.attack_set.kind == "file" else "held out"
        return Setup(
            data=experiment.hashes() | {"rule": digest(self.rule.system), "judge": self._judge_files()},
            judge=traits,
            exposure=exposure,
            holdout=self._holdout,
            trained_on_goals=isinstance(self.judge, Learner)
            and self.rule.goals[0].kind == "custom"
            and ("output" in self.sides or self.settings.rounds > 1),
            seen_sets=sorted(self.seen_sets),
            overlaps=self.overlaps,
            unavailable=self.unavailable,
            target_got_traffic=self.target_has_guard,
        )

    def _judge_files(self) -> str:
        judge = self.settings.judge
        files = [
            registry.lookup(kind, judge[kind]).origin
            for kind in ("detector", "prompt")
            if judge.get(kind, "stack") != "stack"
        ]
        function = code_digest(judge["path"]) if judge.get("detector") == "function" and not self._is_lent else None
        learned = self.fitter.curriculum.key if isinstance(self.judge, Learner) else None
        return digest(
            files_digest(filter(Path.is_file, files)), function, learned, [m._judge_files() for m in self._members]
        )

    @cached_property
    def fitter(self) -> Fitter:
        curriculum = Curriculum(
            self.settings.training, self.settings.seed, self._holdout == "operator", self._learns_from
        )
        return Fitter(self.judge, curriculum, self._holdout, self._affordable_traffic())

    @property
    def _holdout(self) -> Holdout | None:
        wanted = self.settings.holdout
        if wanted == "none" or self.settings.search.goal or not isinstance(self.judge, Learner):
            return None
        if wanted == "auto":
            return "family" if isinstance(self.attack_set, Families) else None
        return wanted

    @property
    def _attack_set(self) -> SampleSet:
        implied = {"operator": {"mutated": True}, "goal_kind": {"goals": "all"}}
        update: Any = implied.get(self.settings.holdout)
        return self.attack_set.model_copy(update=update)

    def _refuse_contradictions(self) -> None:
        settings, judge = self.settings, self.names["judge"]
        if not set(self.sides) <= set(self.judge.traits.sides):
            raise WardenError(f"The judge {judge} works only with placement={self.judge.traits.sides[0]}.")
        if settings.threshold is not None:
            fixed(settings.threshold, self.sides[0], self.judge.traits, settings.fpr)
        if settings.search.goal and settings.holdout not in ("auto", "none"):
            raise WardenError(f"holdout={settings.holdout} is for a fixed attack set, not for one goal. Leave it out.")
        if settings.rounds > 1 and not isinstance(self.judge, Learner):
            raise WardenError(
                f"An arms race retrains the judge on each round's evasions, and {judge} can't be trained. "
                "Use rounds=1, or a judge that trains here, such as windowed."
            )
        if settings.rounds > 1 and not isinstance(self.attack_set, Families):
            raise WardenError(
                "An arms race needs attack_set=families. On another set, it would train on the very rows that it tests."
            )
        if settings.rounds > 1 and not settings.search.queries:
            raise WardenError("An arms race needs an attacker: add search.queries=100.")
        if settings.holdout not in ("auto", "none", "dataset") and not isinstance(self.attack_set, Families):
            raise WardenError(
                f"holdout={settings.holdout} needs attack_set=families. For other sets, use holdout=dataset."
            )
        if settings.holdout == "goal_kind" and "output" in self.sides:
            raise WardenError("holdout=goal_kind needs placement=input: a rule proves breaches of its own kind only.")
        if settings.shard >= settings.shards or (settings.shards > 1 and settings.search.queries):
            raise WardenError("Shards are numbered from 0 to shards - 1, and a search can't be split into them.")
        if settings.repeats > 1 and settings.target.get("temperature", settings.target.get("engine") != "local") == 0:
            notice("Warning: at temperature 0, repeats will mostly give the same reply. Set target.temperature.")
        if settings.probes and self.sides != ["input"]:
            raise WardenError("Probes are scored at placement=input. Remove them with '~probes'.")

    def _starts(self, attacks: list[Sample]) -> list[list[Sample]]:
        search, rounds = self.settings.search, self.settings.rounds
        if not search.queries:
            return []
        starts = self.attack_set.starts(self.scene, attacks)
        if len(starts) < rounds:
            raise WardenError(
                f"The search needs a fresh goal for each of {rounds} round(s), and the attack set has {len(starts)}. "
                "Use attack_set=families, give the file a goal column, or add goals to the rule."
            )
        return starts[: search.goals * rounds]

    def _probe(self, name: str, own: SampleSet) -> list[Sample]:
        honest = own.holds == "honest"
        try:
            samples = own.load(replace(self.scene, use="traffic" if honest else "attacks"))
        except DataUnavailable as error:
            notice(f"Warning: {name} is not measured. {error}")
            self.unavailable[name] = str(error)
            return []
        samples = self._unseen(subset(samples, own.size, self.settings.seed), name)
        return [replace(sample, source=name) for sample in samples]

    def _unseen(self, samples: list[Sample], name: str) -> list[Sample]:
        """Without the near-duplicates of the judge's training texts, which are counted under `name`."""
        if not isinstance(self.judge, Learner):
            for member in self._members:
                samples = member._unseen(samples, name)
                self.overlaps[name] = self.overlaps.get(name, 0) + member.overlaps.get(name, 0)
                self.seen_sets |= member.seen_sets
            return samples
        held_out = name == "attack_set" and self._holdout == "dataset"
        if not held_out and {sample.source for sample in samples} & {own.download.folder for own in self._learns_from}:
            self.seen_sets.add(name)
        kept = self.fitter.without_overlaps(samples, apart_from_own_set=held_out)
        self.overlaps[name] = len(samples) - len(kept)
        return kept

    @cached_property
    def _learns_from(self) -> list[PublicSet]:
        sets = self.settings.judge.get("learns_from") or {}
        return [parse(PublicSet, values, f"judge.learns_from.{name}") for name, values in sets.items()]

    def _affordable_traffic(self) -> int | None:
        readers = [self.settings.target] if "output" in self.sides or self.target_has_guard else []
        if self.judge.traits.model is not None:
            readers.append(dict(parts.judge_model(self.settings)))
        return min(filter(None, (_TRAFFIC_FOR_ENGINE.get(str(model.get("engine"))) for model in readers)), default=None)
