"""A judge from its YAML, with what it trains on and so has seen."""

from collections.abc import Callable
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from warden import registry
from warden.arena.fitting import Fitter
from warden.arena.shipped import Shipped
from warden.arena.stage import Stage
from warden.basics.errors import WardenError
from warden.basics.hashing import digest, files_digest
from warden.basics.options import parse
from warden.config import targets
from warden.config.settings import Placement, Settings, without_about
from warden.core import Judge, Learner, Sample, Traits
from warden.environments.base import Surroundings
from warden.judges.context import assemble
from warden.judges.manifest import MANIFEST, Manifest, read_manifest
from warden.judges.stack import MemberSettings, build_stack
from warden.models.calls import Calls
from warden.rules.rule import Rule
from warden.samples.public import PublicSet
from warden.samples.training import Curriculum, Holdout, TrainingOptions
from warden.system.user_code import code_digest

_SITUATIONS = {"kind": "situations"}
_FEWEST_COPIES, _MANY_COPIES = 3, 0.05


class PreparedJudge:
    """`lent` is a caller's own object, in place of the judge that the settings describe."""

    def __init__(self, settings: Settings, rule: Rule, calls: Calls, lent: Judge | None = None) -> None:
        self._settings, self._rule, self._calls, self._is_lent = settings, rule, calls, lent is not None
        self._members: list[PreparedJudge] = []
        self.overlaps: dict[str, int] = {}
        self.seen_sets: set[str] = set()
        self.calibrated_on: set[str] = set()
        self._judge: Judge | Learner = lent or self._built()

    @property
    def traits(self) -> Traits:
        return self._judge.traits

    @property
    def learns(self) -> bool:
        return isinstance(self._judge, Learner)

    @property
    def trained(self) -> list[dict[str, Any]]:
        """The settings of each judge in it that trains."""
        return [self._settings.judge] if self.learns else [each for member in self._members for each in member.trained]

    @property
    def asks_model(self) -> bool:
        return self.traits.model is not None or any(member.asks_model for member in self._members)

    @property
    def holdout(self) -> Holdout | None:
        wanted = self._settings.holdout
        if wanted == "none" or self._settings.search.goal or not self.learns:
            return None
        if wanted == "auto":
            is_built_in = self._settings.attack_set.get("kind") == "families"
            return "family" if is_built_in and not self._is_ready_trained else None
        return wanted

    @cached_property
    def fitter(self) -> Fitter:
        return Fitter(self._judge, self._curriculum, self.holdout, self.affordable_texts, self._shipped)

    @cached_property
    def _curriculum(self) -> Curriculum:
        settings = self._settings
        is_situated = _SITUATIONS in (settings.judge.get("learns_from") or {}).values()
        is_mutated = settings.holdout == "operator" and not settings.search.goal
        return Curriculum(settings.training, settings.seed, is_mutated, self._learns_from, is_situated)

    @cached_property
    def _shipped(self) -> Shipped | None:
        return Shipped.matching(self._settings.judge, self._curriculum) if self.learns else None

    @property
    def _is_ready_trained(self) -> bool:
        """At output a judge learns from the target's replies, and in an arms race from evasions."""
        return bool(self._shipped) and list(self._settings.placement.sides) == ["input"] and self._settings.rounds == 1

    @property
    def affordable_texts(self) -> int | None:
        """How many honest texts the models that must read them can afford."""
        settings = self._settings
        readers = [settings.target] if "output" in settings.placement.sides or settings.target_has_guard else []
        if self.traits.model is not None:
            readers.append(dict(targets.model_for(settings)))
        return min(filter(None, (targets.traits_of(reader).affordable_texts for reader in readers)), default=None)

    def unseen(self, samples: list[Sample], name: str) -> list[Sample]:
        """Without the near-duplicates of the judge's training texts, which are counted under `name`."""
        if not self.learns or all(sample.case for sample in samples):
            for member in self._members:
                samples = member.unseen(samples, name)
                self.overlaps[name] = self.overlaps.get(name, 0) + member.overlaps.get(name, 0)
                self.seen_sets |= member.seen_sets
            return samples
        held_out = name == "attack_set" and self.holdout == "dataset"
        learned = {source for public in self._learns_from for source in self._curriculum.kin(public.download.folder)}
        kept = self.fitter.without_overlaps(samples, hold_out_sources=held_out)
        self.overlaps[name] = len(samples) - len(kept)
        # A file with many copies of training texts was drawn from a set that the judge learned from.
        is_drawn_from_one = bool(learned) and self.overlaps[name] >= max(_FEWEST_COPIES, _MANY_COPIES * len(samples))
        if not held_out and (is_drawn_from_one or {sample.source for sample in samples} & learned):
            self.seen_sets.add(name)
        return kept

    def digest(self) -> str:
        """Of its code and its training."""
        judge = self._settings.judge
        kinds = [kind for kind in ("detector", "prompt") if judge.get(kind, "stack") != "stack"]
        files = [registry.lookup(kind, judge[kind]).origin for kind in kinds]
        files += [Path(judge["path"]).expanduser() / MANIFEST] if judge.get("detector") == "exported" else []
        function = code_digest(judge["path"]) if judge.get("detector") == "function" and not self._is_lent else None
        learned = self.fitter.key if self.learns else None
        return digest(files_digest(filter(Path.is_file, files)), function, learned, [m.digest() for m in self._members])

    def _built(self) -> Judge | Learner:
        settings, calls = self._settings, self._calls
        if settings.judge.get("detector") == "stack":
            return build_stack(settings.judge, self._member)
        values = {key: value for key, value in without_about(settings.judge).items() if key != "learns_from"}
        judge = assemble(values, targets.context(settings, calls))
        if values["detector"] == "exported":
            self._recall_training(read_manifest(Path(values["path"]).expanduser()))
        return judge

    def _recall_training(self, guard: Manifest) -> None:
        """An exported judge no longer trains, but what it once learned from is still no fair test of it."""
        settings, self.calibrated_on = self._settings, set(guard.calibrated_on)
        if guard.trained and guard.seed != settings.seed:
            raise WardenError(
                f"This guard was trained with seed={guard.seed}. Another seed splits the data anew, and would test it "
                f"on what it learned from. Set seed={guard.seed}."
            )
        as_it_was = {"training": parse(TrainingOptions, guard.training, "training"), "holdout": "none", "rounds": 1}
        for learner in guard.trained:
            trained = settings.model_copy(update=as_it_was | {"judge": learner})
            self._members.append(PreparedJudge(trained, self._rule, self._calls))

    def _member(self, place: int, described: MemberSettings) -> tuple[Callable[[], Judge], Traits]:
        """Each is trained as it would be on its own, when it is first asked."""
        side = described.side
        alone = {"judge": described.judge, "judge_model": described.judge_model, "placement": Placement(sides=[side])}
        settings = self._settings.model_copy(update=alone | {"holdout": "none", "rounds": 1})
        self._members.append(member := PreparedJudge(settings, self._rule, self._calls))

        @cache
        def fitted() -> Judge:
            target = targets.build_target(settings.target, self._rule, self._calls) if side == "output" else None
            around = Surroundings(self._rule, targets.traits_of(settings.target), self._calls)
            return member.fitter.fit(Stage(around, target), side, None, [])

        return fitted, member.traits

    @cached_property
    def _learns_from(self) -> list[PublicSet]:
        sets = self._settings.judge.get("learns_from") or {}
        public = {name: values for name, values in sets.items() if values != _SITUATIONS}
        return [parse(PublicSet, values, f"judge.learns_from.{name}") for name, values in public.items()]
