"""Targets, judges and sample sets from their YAML. Nothing here loads a model or opens a connection."""

from collections.abc import Mapping
from typing import Any

from warden.config.compose import compose
from warden.config.settings import Settings
from warden.core import Judge, Learner
from warden.errors import WardenError, unknown
from warden.judges.context import Context, assemble
from warden.models.calls import Calls
from warden.models.chat import ChatModel
from warden.models.hosted import HostedModel, HostedOptions
from warden.models.local import LocalModel, LocalOptions
from warden.options import parse
from warden.samples.public import Pool, PublicSet
from warden.samples.sets import Builtin, Families, SampleSet
from warden.samples.user_file import UserFile

LANGUAGE_MODELS = ("local", "litellm")
_SETS: dict[str, type[SampleSet]] = {
    "families": Families,
    "builtin": Builtin,
    "file": UserFile,
    "public": PublicSet,
    "pool": Pool,
}


def fields(values: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if key != "about"}


def build_model(values: Mapping[str, Any], calls: Calls, where: str) -> ChatModel:
    if values.get("engine") == "local":
        return LocalModel(parse(LocalOptions, fields(values), where), calls)
    if values.get("engine") == "litellm":
        return HostedModel(parse(HostedOptions, fields(values), where), calls)
    raise WardenError(f"{where} must name a language model, as in {where}=smollm2.")


def judge_model(settings: Settings) -> Mapping[str, Any]:
    if settings.judge_model is not None:
        return settings.judge_model
    if settings.target.get("engine") in LANGUAGE_MODELS:
        return settings.target
    default: Mapping[str, Any] = compose().values["target"]
    return default


def build_judge(settings: Settings, calls: Calls) -> Judge | Learner:
    context = Context(calls, lambda: build_model(judge_model(settings), calls, "judge_model"), settings.seed)
    return assemble({key: value for key, value in fields(settings.judge).items() if key != "learns_from"}, context)


def build_set(values: Mapping[str, Any], where: str) -> SampleSet:
    kind = str(values.get("kind"))
    if kind not in _SETS:
        raise unknown(f"{where}.kind", kind, _SETS)
    return parse(_SETS[kind], values, where)
