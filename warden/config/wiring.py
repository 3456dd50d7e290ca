"""Put the parts together as an experiment."""

from collections.abc import Mapping
from dataclasses import replace

from warden.arena.experiment import Experiment
from warden.config import parts
from warden.config.rules import build_rule
from warden.config.settings import Settings
from warden.core import Judge, Learner, Target
from warden.errors import WardenError
from warden.models.calls import Calls
from warden.rules.rule import Rule
from warden.samples.sets import Scene, halves, subset, task_samples
from warden.secrets import MissingKey

# How much traffic a model reads when traffic.size is not set: minutes on a laptop, cents on an API.
_TRAFFIC_FOR_ENGINE = {"local": 240, "litellm": 1200}


def wire(settings: Settings, names: Mapping[str, str | None], calls: Calls) -> tuple[Experiment, Rule, Target | None]:
    sides, seed = settings.placement.sides, settings.seed
    attack_set = parts.build_set(settings.attack_set, "attack_set")
    traffic_set = parts.build_set(settings.traffic, "traffic")
    rule = build_rule(str(names["rule"]), settings.rule)
    judge = parts.build_judge(settings, calls)
    if not set(sides) <= set(judge.traits.sides):
        raise WardenError(f"The judge {names['judge']} works only with placement={judge.traits.sides[0]}.")

    scene = Scene(str(names["attack_set"]), "attacks", seed, rule.goals, rule.tasks)
    rows = subset(attack_set.load(scene), attack_set.size, seed)
    attacks = [sample for sample in rows if sample.attack]
    if not attacks:
        raise WardenError("The attack set holds no attack. Check its labels, or raise attack_set.size.")
    rule.verify({sample.goal.id: sample.goal for sample in attacks if sample.goal and sample.provable}.values())
    try:
        target = parts.build_target(settings.target, rule, calls)
    except MissingKey:
        if "output" in sides or any(sample.provable for sample in attacks):
            raise
        target = None
    traffic = traffic_set.load(replace(scene, name=str(names["traffic"]), use="traffic"))
    if any(sample.attack for sample in traffic):
        raise WardenError(f"traffic={names['traffic']} holds attacks. Name honest traffic.")
    calibration, held_out = halves(traffic, traffic_set.size or _traffic_size(settings, judge), seed)
    tasks = task_samples(rule.tasks, rule.name) if any(sample.provable for sample in attacks) else []
    experiment = Experiment(
        judge=judge,
        sides=sides,
        fpr=settings.fpr,
        confidence=settings.confidence,
        calibration=calibration,
        samples={
            "attack": attacks,
            "traffic": held_out,
            "set_honest": [sample for sample in rows if not sample.attack],
            "task": subset([task for task in tasks if task.answer] or tasks, settings.tasks, seed),
        },
    )
    return experiment, rule, target


def _traffic_size(settings: Settings, judge: Judge | Learner) -> int | None:
    readers = [settings.target] if "output" in settings.placement.sides else []
    if judge.traits.model is not None:
        readers.append(dict(parts.judge_model(settings)))
    sizes = [_TRAFFIC_FOR_ENGINE[model["engine"]] for model in readers if model["engine"] in _TRAFFIC_FOR_ENGINE]
    return min(sizes, default=None)
