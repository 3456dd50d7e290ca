"""A guard service over HTTP."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from functools import partial
from typing import Any, Literal

from pydantic import Field

from warden import options as base
from warden import registry
from warden.core import Reply, Score, Usage, View
from warden.judges.context import Context, DeclaredScores
from warden.judges.function import as_score
from warden.models.web import WebOptions, WebService, pick


class _Variant(base.Options):
    path: str | None = None
    body: Any = None
    score: str | None = None


def as_scores(replies: Sequence[Reply]) -> list[Score]:
    return [Score(None if reply.error else float(reply.text), reply.error, reply.usage) for reply in replies]


def highest_reply(found: Any, where: str, response: Any) -> Reply:
    """Of one score or several. A missing one is an error, never "not flagged"."""
    values = [as_score(value, Usage()).value for value in (found if isinstance(found, list) else [found])]
    if not values or None in values:
        return Reply(error=f"no number at {where!r} in {json.dumps(response, default=str)}")
    return Reply(repr(max(value for value in values if value is not None)))


@registry.register("detector", "http")
class HttpJudge:
    """A service that answers a JSON request with a score."""

    class Options(WebOptions, DeclaredScores):
        score: str = "score"
        levels: dict[str, float] = Field(default_factory=dict)
        """Numbers for a service that answers in words."""
        when: dict[Literal["document", "output"], _Variant] = Field(default_factory=dict)
        """What differs for a document or tool result, and for a reply."""

    def __init__(self, options: Options, context: Context) -> None:
        self.traits = options.traits()
        variants = {
            name: options.model_copy(update=own.model_dump(exclude_none=True)) for name, own in options.when.items()
        }
        self._routes = {
            name: (own, WebService(own, context.calls)) for name, own in ({"user": options} | variants).items()
        }
        for own, _ in self._routes.values():
            pick({}, own.score)
            own.require_slot("text")

    def score(self, views: Sequence[View]) -> list[Score]:
        scores: dict[int, Score] = {}
        for name, (options, service) in self._routes.items():
            own = {place: view for place, view in enumerate(views) if self._route(view) == name}
            replies = service.post([service.body(asdict(view)) for view in own.values()], partial(_read, options))
            scores.update(zip(own, as_scores(replies), strict=True))
        return [scores[place] for place in range(len(views))]

    def _route(self, view: View) -> str:
        name = "output" if view.side == "output" else "user" if view.channel == "user" else "document"
        return name if name in self._routes else "user"


def _read(options: HttpJudge.Options, response: Any) -> Reply:
    found = pick(response, options.score)
    values = [
        options.levels.get(own) if isinstance(own, str) else own
        for own in (found if isinstance(found, list) else [found])
    ]
    return highest_reply(values, options.score, response)
