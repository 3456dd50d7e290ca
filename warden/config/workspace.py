"""Make Hydra find a user's ./conf, and read it as people save it."""

import re
from pathlib import Path
from typing import Any

from hydra._internal.core_plugins.file_config_source import FileConfigSource
from hydra.core.config_search_path import ConfigSearchPath
from hydra.core.config_store import ConfigStore
from hydra.core.plugins import Plugins
from hydra.plugins.config_source import ConfigResult
from hydra.plugins.search_path_plugin import SearchPathPlugin
from omegaconf import OmegaConf

from warden.basics.errors import WardenError, unknown
from warden.config.as_typed import with_text_as_typed
from warden.registry import builtin_folder, user_folder
from warden.system.keys import refuse_keys

GROUPS = ("target", "judge", "placement", "defense", "rule", "attack_set", "traffic", "experiment")
MODELS = ("judge_model", "attacker_model")
"""Each is chosen from the target group."""


def choices(group: str) -> dict[str, Path]:
    """Each choice's file. A built-in wins over a user's file of the same name."""
    folders = [folder / group for folder in (user_folder("conf"), builtin_folder("conf")) if folder]
    return dict(sorted({path.stem: path for folder in folders for path in folder.glob("*.yaml")}.items()))


def preset(group: str, name: str) -> Any:
    """A choice's own fields, read without Hydra."""
    from warden.system.safe_yaml import load_yaml

    path = choices(group)[name]
    return with_text_as_typed(load_yaml(path) or {}, load_yaml(path, strings=True) or {}, [group])


def offer_joined(name: str) -> None:
    """Make `defense=a+b` a choice that Hydra finds."""
    known = choices("defense")
    for part in name.split("+"):
        if part not in known:
            raise unknown("defense", part, known)
    steps = literal([preset("defense", part) for part in name.split("+")])
    ConfigStore.instance().store(name, {"steps": steps}, group="defense")


def is_builtin(group: str, name: str | None) -> bool:
    return (builtin_folder("conf") / group / f"{name}.yaml").is_file()


def ignored_files() -> list[str]:
    folder = user_folder("conf")
    return [
        f"{path} is ignored: "
        + ("rename it to end in .yaml." if path.suffix == ".yml" else "a built-in has that name. Rename it.")
        for group in GROUPS
        for path in (sorted((folder / group).glob("*.y*ml")) if folder else [])
        if choices(group).get(path.stem) != path
    ]


def literal(node: Any) -> Any:
    """Escape `${`, so that OmegaConf hands the text back as it was typed."""
    if isinstance(node, dict):
        return {key: literal(value) for key, value in node.items()}
    if isinstance(node, list):
        return [literal(value) for value in node]
    return re.sub(r"(\\*)\$\{", lambda found: found[1] * 2 + r"\${", node) if isinstance(node, str) else node


class WorkspaceSource(FileConfigSource):
    @staticmethod
    def scheme() -> str:
        return "workspace"

    def load_config(self, config_path: str) -> ConfigResult:
        from warden.system.safe_yaml import decode_text, load_yaml

        path = Path(self.path) / self._normalize_file_name(config_path)
        content = load_yaml(path) or {}
        if not isinstance(content, dict):
            raise WardenError(f"{path} must hold `field: value` lines.")
        header = self._get_header_dict(decode_text(path.read_bytes(), str(path)))
        group = "" if header.get("package") == "_global_" else config_path.partition("/")[0]
        content = with_text_as_typed(content, load_yaml(path, strings=True) or {}, [group] if group else [])
        refuse_keys(group, content)
        # These are the user's own prose, in which ${...} means nothing to warden.
        config = OmegaConf.create(literal(content) if config_path.startswith(("rule/", "defense/")) else content)
        return ConfigResult(provider=self.provider, path=self.full_path(), config=config, header=header)


class WorkspaceSearchPath(SearchPathPlugin):
    def manipulate_search_path(self, search_path: ConfigSearchPath) -> None:
        # Appended, so that an unrelated ./conf/config.yaml can't replace warden's root config.
        if folder := user_folder("conf"):
            search_path.append("workspace", f"workspace://{folder}")


def install() -> None:
    for plugin in (WorkspaceSource, WorkspaceSearchPath):
        Plugins.instance().register(plugin)
