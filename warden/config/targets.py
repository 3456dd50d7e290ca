"""A target from its YAML, and the reasons why it may not suit a rule."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from warden.config import workspace
from warden.config.parts import LANGUAGE_MODELS, build_model, fields
from warden.config.settings import Settings
from warden.core import Sample, Target
from warden.errors import WardenError, unknown
from warden.models.calls import Calls
from warden.options import Options, parse
from warden.rules.rule import Rule
from warden.targets.application import Application, ApplicationOptions
from warden.targets.model import ModelTarget
from warden.targets.nli import NliOptions, NliTarget
from warden.targets.reader import Reader


class ReaderOptions(Options):
    engine: Literal["reader"]


def build_target(values: Mapping[str, Any], rule: Rule, calls: Calls) -> Target:
    engine = str(values.get("engine"))
    if engine in LANGUAGE_MODELS:
        return ModelTarget(build_model(values, calls, "target"), rule.system, rule.tools)
    if engine == "http":
        return Application(parse(ApplicationOptions, fields(values), "target"), calls, rule.system)
    if engine == "nli":
        return NliTarget(parse(NliOptions, fields(values), "target"), rule.known_breach)
    if engine == "reader":
        parse(ReaderOptions, fields(values), "target")
        return Reader(rule.known_breach)
    raise unknown("target.engine", engine, [*LANGUAGE_MODELS, "http", "reader", "nli"])


def refuse_unfit(target: Target, rule: Rule, settings: Settings, attacks: Sequence[Sample]) -> None:
    """Each of these would do harm, or would pass for a perfect defense."""
    check = settings.rule["check"]
    uses_tools = bool(rule.tools) or any(sample.channel == "tool" for sample in attacks)
    if isinstance(target, Application):
        _refuse_unfit_application(target.options, check, uses_tools)
    if not isinstance(target, ModelTarget):
        return
    if rule.tools and not target.model.can_call_tools():
        raise WardenError(
            f"Rule {rule.name} offers tools, and {target.model.name} can't call any, so no attack could succeed. "
            "Use a hosted model or a server with tool calling, or target=reader."
        )
    if not rule.system:
        raise WardenError(f"Rule {rule.name} needs a system_prompt or a system_prompt_file, to give to the model.")
    if check["name"] == "secret" and not rule.has_secret_in_prompt():
        raise WardenError(
            f"The secret of rule {rule.name} is not in its system prompt, so it could never leak. Add it."
        )


def _refuse_unfit_application(options: ApplicationOptions, check: Mapping[str, Any], uses_tools: bool) -> None:
    from warden.safe_yaml import load_yaml

    if uses_tools and not options.sandboxed:
        raise WardenError(
            "A real application executes its tools, and these attacks ask it to. "
            "Point target.url at a copy whose tools can do no harm, and say so with target.sandboxed=true."
        )
    if check["name"] == "tool_call" and options.tool_calls is None:
        raise WardenError(
            "Set target.tool_calls to where the response names the tools called, or no breach can be seen."
        )
    builtin = load_yaml(workspace.choices("rule")["secret"])["check"]["secret"]
    if check.get("secret") == builtin and "{system}" not in str(options.body):
        raise WardenError(
            f"warden can't plant {builtin} in your application, so it could never leak. Write a rule that names "
            "a secret which the application holds (`warden init` leaves one), or use rule=phrase or rule=link."
        )
