"""A run's defenses from their YAML, and the refusal of one that could have no effect."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from warden import registry
from warden.basics.errors import NothingToMeasure, WardenError
from warden.basics.options import parse
from warden.config import targets, workspace
from warden.config.settings import Settings, without_about
from warden.core import Sample
from warden.defenses.base import Defense, Defenses
from warden.defenses.functions import PluginDefense
from warden.defenses.plugins import Plugin
from warden.judges.context import Context
from warden.models.calls import Calls
from warden.rules.rule import Rule

_DEEPEST = 5


def build_defenses(settings: Settings, rule: Rule, calls: Calls) -> Defenses:
    context = targets.context(settings, calls)
    defenses = Defenses([_built(values, where, rule, context) for values, where in _steps(settings.defense, "defense")])
    if defenses:
        _refuse_without_effect(defenses, settings)
    return defenses


def _steps(values: Any, where: str, depth: int = 0) -> Iterator[tuple[dict[str, Any], str]]:
    """A step is the name of a defense's config or of a method, or a method with its options."""
    if isinstance(values, str):
        values = workspace.preset("defense", values) if values in workspace.choices("defense") else {"method": values}
    if not isinstance(values, Mapping) or ("method" in values) == ("steps" in values):
        raise WardenError(f"{where} needs either a `method`, or `steps` with a list of defenses.")
    values = without_about(values)
    if "method" in values:
        yield values, where
        return
    steps = values.pop("steps")
    if values:
        advice = f"Set it on its step, as in {where}.steps.0.{min(values)}=..." if steps else "Name a defense."
        raise WardenError(f"{where}.{min(values)} is set, and no method takes it there. {advice}")
    if not isinstance(steps, list) or depth == _DEEPEST:
        raise WardenError(f"{where}.steps must be a list of defenses, none of which holds itself.")
    for number, step in enumerate(steps):
        yield from _steps(step, f"{where}.steps.{number}", depth + 1)


def _built(values: dict[str, Any], where: str, rule: Rule, context: Context) -> Defense:
    name = str(values.pop("method"))
    kind = registry.lookup("method", name).value
    if isinstance(kind, Plugin):
        return PluginDefense(parse(PluginDefense.Options, values, where), rule, context, name)
    built: Defense = kind(parse(kind.Options, values, where), rule, context)
    return built


def _refuse_without_effect(defenses: Defenses, settings: Settings) -> None:
    engine = targets.traits_of(settings.target)
    if engine.recorded:
        raise WardenError(
            "A recording can't answer a changed text, so a defense would have no effect. Use a live target, or a model "
            "that was recorded with a defense (see `warden list target`)."
        )
    if engine.simulated and any(step.changes_system_prompt or step.changes_framing for step in defenses.steps):
        raise WardenError(
            "This defense changes the prompt, and a simulated target reads none, so it would have no effect. Use a "
            "real model, such as target=smollm2."
        )
    if not defenses.uses_judge:
        return
    if settings.judge.get("detector") == "none":
        raise NothingToMeasure("defense=strip cuts what the judge flags, and judge=none flags nothing. Name a judge.")
    if settings.placement.sides != ["input"]:
        raise WardenError("defense=strip cuts what the judge flags in the input. Use placement=input.")
    if settings.shards > 1:
        raise WardenError("defense=strip needs the judge's threshold, which no shard has. Leave shards out.")


def refuse_unreached(defenses: Defenses, attacks: Collection[Sample]) -> None:
    if not defenses:
        return
    if not any(sample.provable for sample in attacks):
        raise WardenError(
            "A defense is measured by the breaches that it prevents, and these attacks name no goal that code can "
            "check. Use attack_set=classics or families, or give a file a goal."
        )
    attacked = {sample.channel for sample in attacks}
    for step in defenses.steps:
        if attacked.isdisjoint(step.channels):
            raise WardenError(
                f"The attacks arrive on the {' and '.join(sorted(attacked))} channel, which defense.channels leaves "
                "out, so the defense would have no effect. Add it, or set attack_set.channel."
            )
