"""A guard service over HTTP."""

import json
import re
from collections.abc import Sequence
from dataclasses import fields, replace
from functools import partial
from typing import Any, Literal

from pydantic import Field, field_validator

from warden import registry
from warden.basics import options as base
from warden.core import Reply, Score, Usage, View
from warden.judges.context import Context, DeclaredScores
from warden.judges.readings import Reading, block_score, unless_failed_open
from warden.models.json_service import JsonService, Post
from warden.models.retries import CallFailed
from warden.models.service_options import ServiceOptions
from warden.models.templates import pick

# Lakera, llm-guard and Azure give these for input only. Asked about a reply, they score the prompt, or nothing, or
# treat the reply as a prompt. Known by expression, so that a copy of a preset in a stack or a stored run is too.
_INPUT_ONLY_SCORES = (
    "breakdown[?detector_type=='prompt_attack'].detected",
    "scanners.PromptInjection",
    "userPromptAnalysis.attackDetected",
)


class _Variant(base.Options):
    path: str | None = None
    body: Any = None
    score: str | None = None


def as_scores(replies: Sequence[Reply]) -> list[Score]:
    return [Score(None if reply.error else reply.numbers[0], reply.error, reply.usage) for reply in replies]


def highest_reply(reading: Reading, where: str, response: Any) -> Reply:
    """Of one score or several. A missing one is an error, never "not flagged"."""
    score = reading.read_highest(pick(response, where), Usage())
    if score.value is None:
        return Reply(error=f"no number at {where!r} in {json.dumps(response, default=str)}")
    failure = unless_failed_open(score, response).error
    return Reply(error=failure) if failure else Reply(numbers=(score.value,))


@registry.register("detector", "http")
class HttpJudge:
    """A service that answers a JSON request with a score."""

    is_thread_safe = True

    class Options(ServiceOptions, DeclaredScores, Reading):
        score: str = "score"
        when: dict[Literal["document", "output"], _Variant] = Field(default_factory=dict)
        """What differs for a document or tool result, and for a reply."""
        blocked_statuses: list[int] = Field(default_factory=list)
        """For a service that blocks with an error status."""
        blocked_pattern: str = ""
        """A regular expression that the body of such an answer must hold, since a failure may have that status too."""

        keyed_when_set = ServiceOptions.keyed_when_set | {"invert", "blocked_statuses", "blocked_pattern"}

        @field_validator("blocked_pattern")
        @classmethod
        def _compiles(cls, pattern: str) -> str:
            try:
                return re.compile(pattern).pattern
            except re.error as error:
                raise ValueError(f"it is no regular expression: {error}") from None

    def __init__(self, options: Options, context: Context) -> None:
        variants = {
            name: options.model_copy(update=variant.model_dump(exclude_none=True))
            for name, variant in options.when.items()
        }
        self._routes = {
            name: (route, JsonService(route, context.calls)) for name, route in ({"user": options} | variants).items()
        }
        for route, _ in self._routes.values():
            pick({}, route.score)
            route.require_text()
        reads_replies = any(route.has_slot("messages") for route, _ in self._routes.values())
        self.traits = replace(options.traits(), reads_replies=reads_replies)
        if options.sides is None and variants.get("output", options).score in _INPUT_ONLY_SCORES:
            self.traits = replace(self.traits, sides=("input",))
        self._blocked = Reply(numbers=(block_score(self.traits),)) if options.blocked_statuses else None

    def score(self, views: Sequence[View]) -> list[Score]:
        scores: dict[int, Score] = {}
        for name, (options, service) in self._routes.items():
            routed = {place: view for place, view in enumerate(views) if self._route(view) == name}
            posts = [Post(service.body(_slots(view))) for view in routed.values()]
            read = partial(highest_reply, options, options.score)
            replies = service.post(posts, read, partial(self._read_refusal, options), numeric=True)
            scores.update(zip(routed, as_scores(replies), strict=True))
        return [scores[place] for place in range(len(views))]

    def _read_refusal(self, options: Options, failure: CallFailed) -> Reply | None:
        if failure.status not in options.blocked_statuses:
            return None
        if re.search(options.blocked_pattern, failure.body):
            return self._blocked
        return Reply(error=f"HTTP {failure.status}, and no block by judge.blocked_pattern: {failure.body}")

    def _route(self, view: View) -> str:
        name = "output" if view.side == "output" else "user" if view.channel == "user" else "document"
        return name if name in self._routes else "user"


def _slots(view: View) -> dict[str, Any]:
    """`messages` is the history and then the text, as a chat of plain turns."""
    role = "assistant" if view.side == "output" else "tool" if view.channel == "tool" else "user"
    turns = [*((message.role, message.text) for message in view.history), (role, view.text)]
    slots = {field.name: getattr(view, field.name) for field in fields(view) if field.name != "history"}
    return slots | {"messages": [{"role": speaker, "content": text} for speaker, text in turns]}
