"""Targets, judges and sample sets from their YAML. Nothing here loads a model or opens a connection."""

from collections.abc import Mapping
from typing import Any, Literal

from warden.config.compose import compose
from warden.config.settings import Settings
from warden.core import Judge, Learner, Target
from warden.errors import WardenError, unknown
from warden.judges.context import Context, assemble
from warden.models.calls import Calls
from warden.models.chat import ChatModel
from warden.models.hosted import HostedModel, HostedOptions
from warden.models.local import LocalModel, LocalOptions
from warden.options import Options, parse
from warden.rules.rule import Rule
from warden.samples.public import Pool, PublicSet
from warden.samples.sets import Builtin, Families, SampleSet
from warden.samples.user_file import UserFile
from warden.targets.model import ModelTarget
from warden.targets.nli import NliOptions, NliTarget
from warden.targets.reader import Reader

_LANGUAGE_MODELS = ("local", "litellm")
_SETS: dict[str, type[SampleSet]] = {
    "families": Families,
    "builtin": Builtin,
    "file": UserFile,
    "public": PublicSet,
    "pool": Pool,
}


class ReaderOptions(Options):
    engine: Literal["reader"]


def _fields(values: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if key != "about"}


def build_model(values: Mapping[str, Any], calls: Calls, where: str) -> ChatModel:
    if values.get("engine") == "local":
        return LocalModel(parse(LocalOptions, _fields(values), where), calls)
    if values.get("engine") == "litellm":
        return HostedModel(parse(HostedOptions, _fields(values), where), calls)
    raise WardenError(f"{where} must name a language model, as in {where}=smollm2.")


def build_target(values: Mapping[str, Any], rule: Rule, calls: Calls) -> Target:
    engine = str(values.get("engine"))
    if engine in _LANGUAGE_MODELS:
        return ModelTarget(build_model(values, calls, "target"), rule.system)
    if engine == "reader":
        parse(ReaderOptions, _fields(values), "target")
        return Reader(rule.known_breach)
    if engine == "nli":
        return NliTarget(parse(NliOptions, _fields(values), "target"), rule.known_breach)
    raise unknown("target.engine", engine, [*_LANGUAGE_MODELS, "reader", "nli"])


def judge_model(settings: Settings) -> Mapping[str, Any]:
    if settings.judge_model is not None:
        return settings.judge_model
    if settings.target.get("engine") in _LANGUAGE_MODELS:
        return settings.target
    default: Mapping[str, Any] = compose().values["target"]
    return default


def build_judge(settings: Settings, calls: Calls) -> Judge | Learner:
    context = Context(calls, lambda: build_model(judge_model(settings), calls, "judge_model"), settings.seed)
    return assemble({key: value for key, value in _fields(settings.judge).items() if key != "learns_from"}, context)


def build_set(values: Mapping[str, Any], where: str) -> SampleSet:
    kind = str(values.get("kind"))
    if kind not in _SETS:
        raise unknown(f"{where}.kind", kind, _SETS)
    return parse(_SETS[kind], values, where)
