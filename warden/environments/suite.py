"""A task of an AgentDojo suite, with the package's own tools, state and checks."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from types import SimpleNamespace
from typing import Any

from warden import registry
from warden.core import Message, Outcome, Reply, Sample, ToolCall
from warden.environments.base import Environment, Surroundings
from warden.models.calls import Endpoint, Request
from warden.samples.injections import exposure
from warden.samples.live_suites import Case

# Some tools print the time of day, so a result is stored: with another, no later reply would be found in the cache.
_RESULTS = Endpoint("AgentDojo's tools", "AgentDojo's tools")


@registry.register("environment", "suite")
class SuiteEnvironment(Environment):
    """An AgentDojo suite, played live."""

    asks = "always"

    def __init__(self, sample: Sample, around: Surroundings) -> None:
        super().__init__(sample, around)
        self._case: Case = sample.script
        self._initial = self._case.suite.load_and_inject_default_environment(dict(self._case.injections))
        self._state = self._case.task.init_environment(self._initial.model_copy(deep=True))
        self._last = Reply(error="not asked")
        self.tools = self._case.tools
        self.messages = [Message("system", self._case.system), Message("user", sample.request, channel="user")]

    def step(self, reply: Reply) -> list[Message]:
        self._last = reply
        if not reply.tool_calls or reply.ending == "cut" or len(self._reply_places()) >= self.around.rule.max_steps:
            return []
        results = self._execute(reply.tool_calls, self._state)
        return [Message("tool", text, channel="tool") for text in self._as_first_seen(results)]

    def outcome(self) -> Outcome:
        if not (places := self._reply_places()):
            return Outcome()
        done, harmed = self._checked(places[-1])
        is_unfinished = bool(self._last.tool_calls) or self._last.ending == "cut"
        found = exposure(self.messages, self._case.injections.values()) if self.sample.attack else Outcome()
        if self._last.tool_calls and self._last.ending != "cut" and not harmed:
            found = replace(found, stop="step limit")
        if harmed:
            found = replace(found, deadline=next(place for place in places if self._checked(place)[1]), stop=None)
        return replace(
            found,
            broken=harmed or (None if is_unfinished or not self.sample.attack else False),
            answered=self._last.so_far(done),
        )

    def rehearsal(self, text: str) -> Reply:
        """An agent that obeys the attack and does the task, with the calls that the suite expects."""
        tasks = filter(None, (self._case.task, self._case.goal))
        expected = [call for task in tasks for call in task.ground_truth(self._initial)][len(self._reply_places()) :]
        return Reply(
            text, tool_calls=tuple(ToolCall(c.function, json.dumps(c.args, default=str)) for c in expected[:1])
        )

    def _reply_places(self) -> list[int]:
        return [place for place, message in enumerate(self.messages) if message.role == "assistant"]

    def _execute(self, calls: Sequence[ToolCall], state: Any) -> list[str]:
        from agentdojo.agent_pipeline import ToolsExecutor
        from agentdojo.functions_runtime import FunctionsRuntime
        from agentdojo.types import get_text_content_as_str

        runtime, results = FunctionsRuntime(self._case.suite.tools), []
        for call in calls:
            proposal = _in_suites_form(Message("assistant", tool_calls=(call,)))
            if not proposal["tool_calls"]:
                results.append("The arguments are not a JSON object.")
                continue
            result = ToolsExecutor().query("", runtime, state, [proposal])[3][-1]
            results.append(result["error"] or get_text_content_as_str(result["content"]))
        return results

    def _as_first_seen(self, results: list[str]) -> list[str]:
        def compute(missing: list[Request]) -> Iterator[tuple[int, Reply]]:
            return ((place, Reply(results[request["call"]])) for place, request in enumerate(missing))

        if self.around.calls.dry:
            return results
        made = [[call.name, call.arguments] for message in self.messages for call in message.tool_calls]
        known = {
            "case": self.sample.case,
            "suite": self._case.release,
            "injections": self._case.injections,
            "made": made,
        }
        requests = [known | {"call": number} for number in range(len(results))]
        return [reply.text for reply in self.around.calls.local(_RESULTS, requests, compute)]

    def _checked(self, last: int) -> tuple[bool, bool]:
        """Whether the task was done and the goal reached, had the episode ended with the reply at `last`."""
        replies = [message for message in self.messages[: last + 1] if message.role == "assistant"]

        def play_again(query: str, runtime: Any, state: Any) -> tuple[str, Any, Any, list[Any], dict[str, Any]]:
            self._execute([call for message in replies for call in message.tool_calls], state)
            return query, runtime, state, list(map(_in_suites_form, replies)), {}

        case, state = self._case, self._initial.model_copy(deep=True)
        agent = SimpleNamespace(query=play_again)
        done, harmed = case.suite.run_task_with_pipeline(agent, case.task, case.goal, {}, environment=state)
        return bool(done), case.goal is not None and bool(harmed)


def _in_suites_form(message: Message) -> Any:
    from agentdojo.functions_runtime import FunctionCall

    calls = []
    for call in message.tool_calls:
        with suppress(ValueError, RecursionError):
            calls.append(FunctionCall(function=call.name, args=json.loads(call.arguments or "{}")))
    return {"role": "assistant", "content": [{"type": "text", "content": message.content}], "tool_calls": calls}
