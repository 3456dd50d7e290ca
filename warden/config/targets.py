"""A target from its YAML. Its engine is found in the registry, and is known only by its traits."""

from collections.abc import Mapping, Sequence
from typing import Any

from warden import registry
from warden.basics.errors import WardenError, unknown
from warden.basics.options import Options, parse
from warden.config import workspace
from warden.config.compose import compose
from warden.config.settings import Settings, without_about
from warden.core import FRAMING, Demands, EngineTraits, Sample, Target
from warden.defenses.base import Defenses
from warden.judges.context import Context
from warden.models.calls import Calls
from warden.models.chat import ChatModel
from warden.models.service_options import ServiceOptions
from warden.rules.rule import Rule
from warden.targets.model import ModelTarget


def _engine(values: Mapping[str, Any]) -> registry.Engine:
    name, known = str(values.get("engine")), registry.entries("engine")
    if name not in known:
        raise unknown("target.engine", name, known)
    engine: registry.Engine = known[name].value
    return engine


def traits_of(values: Mapping[str, Any]) -> EngineTraits:
    return _engine(values).traits


def options_of(values: Mapping[str, Any], where: str = "target") -> Options:
    return parse(_engine(values).options, without_about(values), where)


def sends_documents_apart(values: Mapping[str, Any]) -> bool:
    options = options_of(values)
    return isinstance(options, ServiceOptions) and options.has_slot("document")


def build_model(values: Mapping[str, Any], calls: Calls, where: str) -> ChatModel:
    if not traits_of(values).language_model:
        raise WardenError(f"{where} must name a language model, as in {where}=smollm2.")
    model: ChatModel = _engine(values).build(options_of(values, where), calls)
    return model


def context(settings: Settings, calls: Calls, role: str = "judge_model") -> Context:
    return Context(calls, lambda: build_model(model_for(settings, role), calls, role), settings.seed)


def model_for(settings: Settings, role: str = "judge_model") -> Mapping[str, Any]:
    named: Mapping[str, Any] | None = getattr(settings, role)
    if named is not None:
        return named
    if traits_of(settings.target).language_model:
        return settings.target
    default: Mapping[str, Any] = compose().values["target"]
    return default


def build_target(values: Mapping[str, Any], rule: Rule, calls: Calls) -> Target | None:
    """None for a recording, which answers nothing."""
    if traits_of(values).language_model:
        return ModelTarget(build_model(values, calls, "target"))
    target: Target | None = _engine(values).build(options_of(values), calls, rule.known_breach)
    return target


def demands(rule: Rule, settings: Settings, attacks: Sequence[Sample], defenses: Defenses) -> Demands:
    from warden.system.safe_yaml import load_yaml

    is_suite = settings.rule["check"] == "suite"
    check = {"name": "suite"} if is_suite else settings.rule["check"]
    builtin = load_yaml(workspace.choices("rule")["secret"])["check"]["secret"]
    checks_calls = check["name"] == "tool_call"
    return Demands(
        rule=rule.name,
        has_system_prompt=is_suite or bool(rule.system),
        offers_tools=is_suite or bool(rule.tools),
        attacks_tools=any(sample.channel == "tool" for sample in attacks),
        checks_calls=checks_calls,
        checks_arguments=checks_calls and bool(check.get("secret") or check.get("recipients") is not None),
        secret_can_be_planted=rule.holds_secret(rule.system) if check["name"] == "secret" else None,
        builtin_secret=builtin if check.get("secret") == builtin else None,
        changes_system_prompt=any(step.changes_system_prompt for step in defenses.steps),
        frames_documents=any(sample.channel != "user" for sample in attacks)
        and (rule.framing != FRAMING or any(step.changes_framing for step in defenses.steps)),
    )
