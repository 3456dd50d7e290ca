"""A user's own guard, as a Python function."""

from collections.abc import Iterator, Sequence

from warden import registry
from warden.basics.hashing import digest
from warden.core import Reply, Score, View
from warden.judges.context import Context, DeclaredScores
from warden.judges.function import FunctionJudge
from warden.judges.service import as_scores
from warden.models.calls import Endpoint, Request
from warden.system.user_code import code_digest, load_function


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
