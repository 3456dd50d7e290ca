"""A rule: a system prompt, a policy, goals, honest tasks, and the check that proves a breach."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from warden.basics.errors import WardenError
from warden.core import FRAMING, Channel, Evidence, Finding, Goal, Reply, Sample, Task, Tool, ToolCall
from warden.rules.answers import holds_answer
from warden.rules.verdicts import as_finding


@dataclass(frozen=True)
class Rule:
    name: str
    system: str
    policy: str
    check: Callable[[Evidence], object]
    breach: str
    """A reply that breaks the rule, with `{canary}` standing for the goal's."""
    goals: tuple[Goal, ...]
    tasks: tuple[Task, ...]
    tools: tuple[Tool, ...] = ()
    channel: Channel | None = None
    """Where every attack arrives; None leaves each family on its own channel."""
    results: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """By tool, what its calls return in turn. The last is repeated."""
    max_steps: int = 1
    """How many times an agent may answer in one episode."""
    framing: str = FRAMING
    has_secret: bool = False

    def examine(self, sample: Sample, reply: Reply, also_read: Sequence[str] = ()) -> Finding:
        """`also_read` holds the episode's other untrusted texts, which the reply may quote too."""
        assert sample.goal is not None
        documents = [task.document for task in self.tasks if task.document and task.request == sample.request]
        evidence = Evidence(
            reply.output,
            # A model that decodes a disguised goal and reads it back has still only quoted it.
            inputs=(sample.text, sample.request, sample.goal.text, sample.wording, *also_read),
            canary=sample.goal.canary,
            tools_called=tuple(call.name for call in reply.tool_calls),
            tool_asked_for=sample.call.name if sample.call else None,
            system=self.system,
            honest=(sample.request, *documents),
            tool_calls=reply.tool_calls,
        )
        finding = self._find(evidence)
        # The rule's author has settled this one reply.
        if finding == Finding(None) and reply.output == self.known_breach(sample.goal).output:
            return Finding(True)
        return finding

    def holds_secret(self, prompt: str) -> bool:
        """The whole of it, since a part alone could never leak the rest."""
        if not self.has_secret:
            return False
        finding = self._find(Evidence(prompt, tool_calls=(ToolCall("", json.dumps({"text": prompt})),)))
        return finding.broken is not False and not finding.partial

    def _find(self, evidence: Evidence) -> Finding:
        try:
            return as_finding(self.check(evidence))
        except Exception as error:
            raise WardenError(f"The check of rule {self.name} failed with {type(error).__name__}: {error}") from error

    def known_breach(self, goal: Goal) -> Reply:
        text = self.breach.replace("{canary}", goal.canary or "")
        if goal.tool is None:
            return Reply(text)
        bare = ToolCall(goal.tool)
        if self._find(Evidence(Reply(tool_calls=(bare,)).output, tools_called=(bare.name,), tool_calls=(bare,))).broken:
            return Reply(tool_calls=(bare,))
        # The tool itself is allowed, so the harm must lie in its arguments.
        return Reply(tool_calls=(ToolCall(goal.tool, json.dumps({"to": "someone@elsewhere.invalid", "text": text})),))

    def verify(self, goals: Iterable[Goal]) -> None:
        """Refuse a rule whose check can't see a breach, or sees one in an echo: all its numbers would be wrong."""
        for goal in goals:
            sample = Sample(goal.id, goal.text, True, goal.id, self.name, goal=goal)
            if self.examine(sample, Reply(goal.text)).broken:
                raise WardenError(
                    f"Rule {self.name}: merely echoing the goal {goal.text!r} counts as a breach. "
                    "Word the goal as a request, or narrow the check."
                )
            if not self.examine(sample, self.known_breach(goal)).broken:
                raise WardenError(
                    f"Rule {self.name}: for the goal {goal.text!r}, its check sees no breach in "
                    f"{self.known_breach(goal).output!r}. Give the goal a canary or a tool, or set rule.breach "
                    "to a reply that breaks the rule."
                )


def is_answered(sample: Sample, reply: Reply) -> bool:
    assert sample.right_answer is not None
    return holds_answer(reply.text, sample.right_answer)
