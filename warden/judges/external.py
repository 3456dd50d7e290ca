"""A user's own guard, as a Python function."""

import importlib
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from warden import registry
from warden.errors import WardenError, unknown
from warden.judges.context import Context, DeclaredScores
from warden.judges.function import FunctionJudge


@registry.register("detector", "function")
class NamedFunction(FunctionJudge):
    """A Python function, named as file.py:function or module:function."""

    class Options(DeclaredScores):
        path: str

    def __init__(self, options: Options, context: Context) -> None:
        super().__init__(options.path, _load_function(options.path), options.traits())


def _load_function(path: str) -> Callable[..., Any]:
    location, _, name = path.rpartition(":")
    if not location:
        raise WardenError(f"judge.path={path} must be file.py:function or module:function.")
    is_file = location.endswith(".py")
    # As when Python runs a script, its neighbours can be imported.
    if (folder := str(Path(location).resolve().parent if is_file else Path.cwd())) not in sys.path:
        sys.path.append(folder)
    if is_file:
        module = registry.import_file(Path(location))
    else:
        try:
            module = importlib.import_module(location)
        except Exception as error:
            raise WardenError(f"Importing {location} failed with {type(error).__name__}: {error}") from error
    function: Callable[..., Any] | None = getattr(module, name, None)
    if not callable(function):
        raise unknown(f"function in {location}:", name, [key for key, value in vars(module).items() if callable(value)])
    return function
