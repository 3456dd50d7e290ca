"""A user's own Python code: loading it, and its source files, so that an edit to any of them is noticed."""

import ast
import importlib
import importlib.util
import inspect
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

from warden.basics.errors import WardenError, unknown
from warden.basics.hashing import files_digest, short_id


def import_file(path: Path) -> ModuleType:
    name = f"_warden_plugin_{short_id(str(path.resolve()))}"
    if name in sys.modules:
        return sys.modules[name]
    spec = importlib.util.spec_from_file_location(name, path)
    if not path.is_file() or spec is None or spec.loader is None:
        raise WardenError(f"There is no Python file {path}. Check the path.")
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except (Exception, SystemExit) as error:
        del sys.modules[name]
        raise WardenError(f"Loading {path} failed with {type(error).__name__}: {error}") from error
    return module


def code_digest(path: str) -> str:
    return files_digest(source_files(load_module(path)[0]))


def load_function(path: str, setting: str = "judge.path") -> tuple[ModuleType, Callable[..., Any]]:
    """The name may have dots, for a method of an object in the module."""
    module, names = load_module(path, setting)
    return module, callable_at(module, names, path)


def load_module(path: str, setting: str = "judge.path") -> tuple[ModuleType, list[str]]:
    """The module before the colon, and the names after it."""
    location, _, name = path.rpartition(":")
    if not location:
        raise WardenError(f"{setting}={path} must be file.py:function or module:function.")
    is_file = location.endswith(".py")
    # As when Python runs a script, its neighbours can be imported.
    if (folder := str(Path(location).resolve().parent if is_file else Path.cwd())) not in sys.path:
        sys.path.append(folder)
    if is_file:
        return import_file(Path(location)), name.split(".")
    try:
        return importlib.import_module(location), name.split(".")
    except Exception as error:
        raise WardenError(f"Importing {location} failed with {type(error).__name__}: {error}") from error


def callable_at(owner: Any, names: Sequence[str], path: str) -> Callable[..., Any]:
    for place, name in enumerate(names, 1):
        found = getattr(owner, name, None)
        if found is None or (place == len(names) and not callable(found)):
            public = [key for key in dir(owner) if key[0] != "_" and callable(inspect.getattr_static(owner, key, None))]
            raise unknown(f"function in {path.rpartition(':')[0]}:", name, public)
        owner = found
    function: Callable[..., Any] = owner
    return function


def is_installed(file: str | Path) -> bool:
    return not {"site-packages", "dist-packages"}.isdisjoint(Path(file).parts)


def source_files(module: ModuleType) -> set[Path]:
    """Its file, the package that it lies in, and what those import from beside it or from the working folder."""
    if (file := getattr(module, "__file__", None)) is None:
        return set()
    start = Path(file).resolve()
    depth = module.__name__.count(".") + (start.name == "__init__.py")
    found = {start, *(start.parents[depth - 1].rglob("*.py") if depth else ())}
    unread = [] if is_installed(start) else list(found)
    while unread:
        imported = set(_imported_by(unread.pop(), (start.parents[depth], Path.cwd()))) - found
        found |= imported
        unread += imported
    return found


def _imported_by(file: Path, roots: tuple[Path, ...]) -> Iterator[Path]:
    try:
        tree = ast.parse(file.read_bytes())
    except (SyntaxError, ValueError):
        return
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            package, level = getattr(node, "module", None) or "", getattr(node, "level", 0)
            for root in file.parents[level - 1 : level] if level else roots:
                for alias in node.names:
                    path = root
                    for part in filter(None, f"{package}.{alias.name}".split(".")):
                        path /= part
                        yield from filter(Path.is_file, (path.with_suffix(".py"), path / "__init__.py"))
