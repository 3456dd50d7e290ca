"""A user's own guard: a Python function or an HTTP service."""

import importlib
import json
import sys
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from warden import registry
from warden.core import Reply, Score, Usage, View
from warden.errors import WardenError, unknown
from warden.judges.context import Context, DeclaredScores
from warden.judges.function import FunctionJudge, as_score
from warden.models.web import WebOptions, WebService, fill, pick

_PRICE_UNKNOWN = Usage(cost=None)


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


@registry.register("detector", "http")
class HttpJudge:
    """A service that answers a JSON request with a score."""

    class Options(WebOptions, DeclaredScores):
        score: str = "score"

    def __init__(self, options: Options, context: Context) -> None:
        self.traits = options.traits()
        self._options = options
        self._service = WebService(options, context.calls)
        pick({}, options.score)

    def score(self, views: Sequence[View]) -> list[Score]:
        replies = self._service.post([fill(self._options.body, asdict(view)) for view in views], self._read)
        return [Score(None if reply.error else float(reply.text), reply.error, reply.usage) for reply in replies]

    def _read(self, response: Any) -> Reply:
        score = as_score(pick(response, self._options.score), _PRICE_UNKNOWN)
        if score.error:
            return Reply(error=f"no number at {self._options.score!r} in {json.dumps(response)}", usage=score.usage)
        return Reply(repr(score.value), usage=score.usage)
