"""A user's own guard, as a Python function."""

import importlib
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

from warden import registry
from warden.basics.errors import WardenError, unknown
from warden.basics.hashing import digest, files_digest
from warden.core import Reply, Score, View
from warden.judges.context import Context, DeclaredScores
from warden.judges.function import FunctionJudge
from warden.judges.service import as_scores
from warden.judges.sources import source_files
from warden.models.calls import Endpoint, Request


@registry.register("detector", "function")
class NamedFunction:
    """A Python function, named as file.py:function or module:function."""

    class Options(DeclaredScores):
        path: str

    def __init__(self, options: Options, context: Context) -> None:
        self._judge = FunctionJudge(
            options.path, load_function(options.path)[1], options.traits(), context.calls.retry.timeout
        )
        self.traits = self._judge.traits
        self._code = code_digest(options.path)
        self._calls = context.calls

    def score(self, views: Sequence[View]) -> list[Score]:
        """It may well call a paid service, so its scores are kept for the run, as a service's are."""
        seen = [digest(repr(view) if self._judge.takes_views else view.text) for view in views]
        views_by_digest = dict(zip(seen, views, strict=True))

        def compute(missing: list[Request]) -> Iterator[tuple[int, Reply]]:
            for place, score in enumerate(self._judge.score([views_by_digest[request["view"]] for request in missing])):
                numbers = () if score.value is None else (score.value,)
                yield place, Reply(error=score.error, usage=score.usage, numbers=numbers)

        endpoint = Endpoint(self._judge.name, [self._judge.name, self._code], stable=False, numeric=True)
        return as_scores(self._calls.local(endpoint, [{"view": key} for key in seen], compute))


def code_digest(path: str) -> str:
    return files_digest(source_files(load_function(path)[0]))


def load_function(path: str, setting: str = "judge.path") -> tuple[ModuleType, Callable[..., Any]]:
    location, _, name = path.rpartition(":")
    if not location:
        raise WardenError(f"{setting}={path} must be file.py:function or module:function.")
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
    return module, function
