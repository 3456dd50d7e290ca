"""From overrides to a plain config, through Hydra."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import hydra
from hydra.core.global_hydra import GlobalHydra
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.override_parser.types import Quote, QuotedString
from hydra.errors import HydraException, MissingConfigException
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

from warden.basics.errors import WardenError, unknown
from warden.config import workspace
from warden.config.as_typed import override_as_typed
from warden.core import Judge
from warden.system.keys import refuse_keys


@dataclass(frozen=True)
class Composed:
    values: dict[str, Any]
    names: dict[str, str | None]
    """The choice made in each group."""
    judge: Judge | None = None
    """A caller's own object, in place of the one that the config describes."""


def for_hydra(override: str) -> str:
    """Spare users Hydra's grammar: any field can be set without `+`, and a path or URL needs no inner quotes."""
    key, equals, value = override.partition("=")
    if equals:
        refuse_keys(key.lstrip("+"), value)
    if key in workspace.MODELS:
        return f"target@{key}={value}"
    if key == "defense":
        return (
            "defense=" + ",".join(map(_defense, re.findall(r"\[[^]]*\]|[^,]+", value)))
            if re.search(r"[+[]", value)
            else override
        )
    if not equals or key in workspace.GROUPS or key.startswith("hydra"):
        return override
    # Hydra would read {env:NAME} as a mapping.
    as_typed = quoted(value) if re.fullmatch(r"\{env:\w+\}", value) else override_as_typed(key.lstrip("+"), value)
    if not re.fullmatch(r"\w[\w.-]*", key):
        return f"{key}={as_typed}"
    if re.fullmatch(r"[\w./:-]*", value, re.ASCII):
        return f"++{key}={as_typed}"
    try:
        OverridesParser.create().parse_overrides([override])
    except HydraException:
        as_typed = quoted(value)
    return f"++{key}={as_typed}"


def _defense(choice: str) -> str:
    """Hydra would merge the fields of a list, so that only its last defense took effect."""
    name = "+".join(re.findall(r"[^][+,\s'\"]+", choice))
    if "+" in name:
        workspace.offer_joined(name)
    return name


def quoted(text: str) -> str:
    return QuotedString(text, Quote.single).with_quotes()


def compose(overrides: Sequence[str] = ()) -> Composed:
    """Compose outside a run, or within one, whose Hydra is then reused."""
    workspace.install()
    with hydra_errors():
        if GlobalHydra.instance().is_initialized():
            return _compose(overrides)
        with hydra.initialize_config_module("warden.conf", version_base="1.3"):
            return _compose(overrides)


def with_judge(spec: str, overrides: list[str]) -> Composed:
    """`spec` is a config's name, file.py:function, module:function or a URL. It never passes through Hydra."""
    if spec in workspace.choices("judge"):
        return compose([*overrides, f"judge={spec}"])
    if ":" not in spec:
        raise unknown("judge", spec, workspace.choices("judge"))
    refuse_keys("The judge's address", spec)
    kind, field = ("http", "url") if spec.startswith(("http://", "https://")) else ("function", "path")
    composed = compose([*overrides, f"judge={kind}"])
    values = composed.values | {"judge": composed.values["judge"] | {field: spec}}
    return Composed(values, composed.names | {"judge": spec})


def _compose(overrides: Sequence[str]) -> Composed:
    config = hydra.compose("config", [for_hydra(override) for override in overrides], return_hydra_config=True)
    return resolved(config, config.hydra.runtime.choices)


def resolved(config: DictConfig, choices: Any) -> Composed:
    with hydra_errors():
        without_hydra = OmegaConf.masked_copy(config, [str(key) for key in config if key != "hydra"])
        values: Any = OmegaConf.to_container(without_hydra, resolve=True, throw_on_missing=True)
    refuse_keys("", values)
    names = {group: choices.get(group) for group in workspace.GROUPS}
    return Composed(values, names | {key: choices.get(f"target@{key}") for key in workspace.MODELS})


@contextmanager
def hydra_errors() -> Iterator[None]:
    try:
        yield
    except MissingConfigException as error:
        group, _, name = (error.missing_cfg_file or "").rpartition("/")
        if group in workspace.GROUPS:
            raise unknown(group, name, workspace.choices(group)) from None
        raise WardenError(str(error).partition("Config search path")[0].strip()) from None
    except (HydraException, OmegaConfBaseException) as error:
        cause = error.__cause__ or error.__context__
        if isinstance(cause, WardenError):
            raise cause from None
        detail = f": {cause}" if isinstance(cause, OmegaConfBaseException) else ""
        raise WardenError(f"The config can't be composed. {error}{detail}\nSee `warden --help`.") from None
