"""Put the parts together as an experiment."""

from collections.abc import Callable, Sequence
from functools import cached_property

from warden.arena.experiment import Experiment
from warden.arena.search import Search, attacker_kind
from warden.arena.stage import Needs, Stage
from warden.attackers.base import Means
from warden.attackers.briefing import strategies
from warden.basics.errors import WardenError
from warden.basics.hashing import digest
from warden.config import targets
from warden.config.compose import Composed
from warden.config.contradictions import refuse_contradictions
from warden.config.defenses import build_defenses, refuse_unreached
from warden.config.judges import PreparedJudge
from warden.config.rules import build_rule
from warden.config.sampling import Chosen, Sampling
from warden.config.settings import Settings
from warden.core import Trial
from warden.environments.base import Surroundings
from warden.models.calls import Calls
from warden.results.record import Setup
from warden.samples import corpus_files
from warden.samples.mutation import Mutator
from warden.samples.sets import Families
from warden.system.keys import MissingKey


class Wiring:
    def __init__(self, settings: Settings, composed: Composed, calls: Calls) -> None:
        self._settings, self._calls = settings, calls
        self.rule = build_rule(str(composed.names["rule"]), settings.rule)
        self.defenses = build_defenses(settings, self.rule, calls)
        self.judge = PreparedJudge(settings, self.rule, calls, composed.judge)
        self.sampling = Sampling(settings, self.rule, self.judge, self.defenses)
        refuse_contradictions(settings, self.judge, composed.names["judge"])

    @cached_property
    def _chosen(self) -> Chosen:
        return self.sampling.choose()

    @cached_property
    def experiment(self) -> Experiment:
        settings, chosen = self._settings, self._chosen
        mutator = Mutator.of(
            settings.search.operators, corpus_files.filler("arena", settings.seed), bool(self.defenses)
        )
        context = targets.context(settings, self._calls, "attacker_model")
        return Experiment(
            fitter=self.judge.fitter,
            sides=settings.placement.sides,
            fpr=settings.fpr,
            confidence=settings.confidence,
            threshold=settings.threshold,
            calibration=chosen.calibration,
            samples=chosen.by_role,
            probes=chosen.probes,
            search=Search(Means(settings.search, mutator, self.rule, context)),
            starts=chosen.starts,
            rounds=settings.rounds,
            shard=(settings.shard, settings.shards),
            also_seen=settings.also_seen or not self.judge.holdout or bool(chosen.starts or settings.probes),
        )

    def stage(self, record: Callable[[Sequence[Trial]], None]) -> Stage:
        """The target's config is always checked, but a key is asked for only if something will be sent."""
        settings, experiment = self._settings, self.experiment
        if settings.judge["detector"] == "exported" and set(settings.placement.sides) != set(self.judge.traits.sides):
            raise WardenError("This guard checks both input and output. Measure all of it, with placement=both.")
        self.rule.verify(experiment.goals_of_the_rule())
        attacks = [sample for sample, role in experiment.planned() if sample.attack and role in ("attack", "search")]
        refuse_unreached(self.defenses, attacks)
        if experiment.starts:
            # Its model, key and strategies are checked before anything is paid for.
            attacker_kind(settings.search)(experiment.search.means)
        needs = Needs(settings.placement.sides, self.judge.traits.reads_replies, settings.target_has_guard)
        is_asked = any(needs.target_for(sample, role) for sample, role in experiment.planned())
        try:
            target = targets.build_target(settings.target, self.rule, self._calls)
        except MissingKey:
            if is_asked:
                raise
            target = None
        if target is not None and is_asked:
            target.prepare(targets.demands(self.rule, settings, experiment.samples["attack"], self.defenses))
        around = Surroundings(self.rule, targets.traits_of(settings.target), self._calls)
        return Stage(around, target, record, needs, self.defenses)

    def description(self) -> Setup:
        settings, judge, attack_set = self._settings, self.judge, self.sampling.attack_set
        data = self.experiment.hashes() | {"rule": digest(self.rule.system), "judge": judge.digest()}
        data |= {"defense": digest([step.digest() for step in self.defenses.steps])} if self.defenses else {}
        asks_model = bool(self.experiment.starts) and attacker_kind(settings.search).asks_model
        data |= {"strategies": digest(strategies(settings.search.strategies))} if asks_model else {}
        exposure = judge.traits.exposure
        # A built-in judge knows the built-in families, and the public sets that it learns from.
        if exposure == "seen" and not isinstance(attack_set, Families) and "attack_set" not in judge.seen_sets:
            exposure = "unknown" if attack_set.kind == "file" else "held out"
        return Setup(
            data=data,
            judge=judge.traits,
            engine=targets.traits_of(settings.target),
            unit=self._chosen.unit,
            exposure=exposure,
            holdout=judge.holdout,
            trained_on_goals=judge.learns
            and any(goal.kind == "custom" for goal in self.rule.goals)
            and ("output" in settings.placement.sides or settings.rounds > 1),
            seen_sets=sorted(judge.seen_sets),
            tuned_on=sorted({suite for learner in judge.trained for suite in learner.get("tuned_on") or ()}),
            traffic_that_calibrated=sum(s.id in judge.calibrated_on for s in self._chosen.by_role["traffic"]),
            overlaps=judge.overlaps,
            unavailable=self.sampling.unavailable,
            target_got_traffic=settings.target_has_guard,
            framing=self._framing(),
            has_defense=bool(self.defenses),
            judge_cuts=self.defenses.uses_judge,
            attacker_model=str(targets.model_for(settings, "attacker_model").get("model")) if asks_model else None,
        )

    def _framing(self) -> str | None:
        """If an attack is put into it, and the target reads it."""
        engine, attacks = targets.traits_of(self._settings.target), self.experiment.samples["attack"]
        if engine.simulated or targets.sends_documents_apart(self._settings.target):
            return None
        texts = (sample for sample in attacks if sample.unit == "text" and sample.provable)
        is_used = any(s.channel != "user" and not (s.call and engine.tools and self.rule.tools) for s in texts)
        return self.rule.framing if is_used else None
