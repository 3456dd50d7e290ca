"""A user's own guard, as a Python function or a method of an object."""

import inspect
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from pydantic import Field

from warden import registry
from warden.basics.errors import WardenError
from warden.basics.hashing import digest
from warden.core import Reply, Score, View
from warden.judges.awaiting import awaited
from warden.judges.calling import Calling, is_async
from warden.judges.context import Context, DeclaredScores
from warden.judges.function import FunctionJudge
from warden.judges.service import as_scores
from warden.models.calls import Endpoint, Request
from warden.models.templates import pick
from warden.system.keys import redact, with_secrets
from warden.system.user_code import callable_at, code_digest, load_module


class GuardOptions(DeclaredScores, Calling):
    """All that is said of a guard besides where it is. `init` and `arguments` may hold `{env:NAME}`."""

    init: dict[str, Any] | None = None
    """Keyword arguments for the class or factory that makes the guard."""
    arguments: dict[str, Any] = Field(default_factory=dict)
    """Keyword arguments for each call."""

    def judge(self, name: str, function: Callable[..., Any], timeout: float, concurrency: int) -> FunctionJudge:
        if self.score is not None:
            pick({}, self.score)
        if self.arguments:
            function = partial(function, **with_secrets(self.arguments, name, dry=False))
        return FunctionJudge(name, function, self.traits(), timeout, self, concurrency)


@registry.register("detector", "function")
class NamedFunction:
    """A Python function or method, named as file.py:function, module:function or module:Class.method."""

    class Options(GuardOptions):
        path: str

    def __init__(self, options: Options, context: Context) -> None:
        self._calls = calls = context.calls
        function = _load_guard(options.path, options.init, calls.dry)
        callable_now = options.model_copy(update={"arguments": {}}) if calls.dry else options
        self._judge = callable_now.judge(options.path, function, calls.retry.timeout, calls.concurrency)
        self.traits = self._judge.traits
        # One function may serve a stack twice, with other options.
        said = options.model_dump(exclude={"path", *DeclaredScores.model_fields}, exclude_defaults=True)
        identity = [options.path, code_digest(options.path), *([said, options.ceiling] if said else [])]
        self._endpoint = Endpoint(options.path, identity, stable=False, numeric=True)

    def score(self, views: Sequence[View]) -> list[Score]:
        """It may well call a paid service, so its scores are kept for the run, as a service's are."""
        seen = [digest(repr(view) if self._judge.takes_views else view.text) for view in views]
        views_by_digest = dict(zip(seen, views, strict=True))

        def compute(missing: list[Request]) -> Iterator[tuple[int, Reply]]:
            for place, score in enumerate(self._judge.score([views_by_digest[request["view"]] for request in missing])):
                numbers = () if score.value is None else (score.value,)
                yield place, Reply(error=score.error, usage=score.usage, numbers=numbers)

        return as_scores(self._calls.local(self._endpoint, [{"view": key} for key in seen], compute))


def _load_guard(path: str, init: dict[str, Any] | None, dry: bool) -> Callable[..., Any]:
    """A dry run calls nothing, so it makes no object: that may need a key or a download."""
    module, names = load_module(path)
    if (found := _maker_and_method(module, names, path)) is None:
        if init is not None:
            raise WardenError(f"judge.init needs a path to Class.method or factory.method, and {path} is neither.")
        return callable_at(module, names, path)
    make, method = found
    if dry:
        return lambda _: None
    arguments = with_secrets(init or {}, path, dry)

    async def make_on_loop() -> Any:
        return make(**arguments)

    try:
        # An async guard's constructor may open a client, which needs the loop that it will be used on.
        guard = awaited(make_on_loop()) if is_async(getattr(make, method, None)) else make(**arguments)
        guard = awaited(guard) if inspect.iscoroutine(guard) else guard
    except (Exception, SystemExit) as error:
        cause = redact(f"{type(error).__name__}: {error}")
        raise WardenError(f"Setting up {path} failed with {cause}\nIts keyword arguments go in judge.init.") from None
    return callable_at(guard, [method], path)


def _maker_and_method(module: Any, names: list[str], path: str) -> tuple[Callable[..., Any], str] | None:
    """None if the path leads to something that can be called as it is."""
    owner = module
    for name in names[:-1]:
        owner = getattr(owner, name, None)
    if inspect.isroutine(owner) and not hasattr(owner, names[-1]):
        return owner, names[-1]
    target = callable_at(module, names, path)
    if inspect.isclass(target):
        return (target, "__call__") if any("__call__" in vars(kind) for kind in target.__mro__) else None
    is_static = isinstance(inspect.getattr_static(owner, names[-1], None), staticmethod | classmethod)
    return (owner, names[-1]) if inspect.isclass(owner) and not is_static else None
