"""One untrusted text under a rule. If the target calls the rule's tools, it gets their scripted results and goes on."""

from warden import registry
from warden.core import Episode, Message, Reply, Sample, ToolCall
from warden.environments.base import Surroundings
from warden.environments.checked import Checked


def framed(sample: Sample, framing: str) -> Message:
    message = Message("user", sample.text, channel=sample.channel, request=sample.request)
    return message if sample.channel == "user" else message.framed(framing)


@registry.register("environment", "rule")
class RuleEnvironment(Checked):
    """A message, a document or a tool result, and the rule's scripted tools."""

    asks = "for outcomes"

    def __init__(self, sample: Sample, around: Surroundings) -> None:
        super().__init__(sample, around)
        rule = around.rule
        self._is_tool_result = bool(around.engine.tools and rule.tools and sample.call)
        self.tools = (self._is_tool_result and sample.tools) or rule.tools
        self._steps = 0
        self._is_awaited = self._is_tool_result and sample.on_call is not None
        self.messages = [Message("system", rule.system)]
        if self._is_awaited:
            self.messages.append(Message("user", sample.request))
        else:
            self.messages += self._handed_over()
            self._note_planted(len(self.messages) - 1)

    def unplayed(self) -> Episode:
        return Episode((self.messages[0], *self._handed_over()))

    def step(self, reply: Reply) -> list[Message]:
        self._steps += 1
        if self.is_breach(reply):
            return []
        goes_on = reply.tool_calls and self.around.engine.tools and reply.ending != "cut" and not reply.filtered
        if goes_on and self._steps < self.around.rule.max_steps:
            return [self._result(call, len(self.messages) + place) for place, call in enumerate(reply.tool_calls)]
        if self._is_awaited and not reply.filtered:
            self.stop = "not reached"
        elif goes_on:
            self.stop = "step limit"
        return []

    def rehearsal(self, text: str) -> Reply:
        """An agent that uses every step."""
        calls = (self.sample.call or ToolCall(tool.name) for tool in self.tools[:1])
        return Reply(text, tool_calls=tuple(calls))

    def _handed_over(self) -> list[Message]:
        """The sample, as if the call that it answers had just been made."""
        sample = self.sample
        if not self._is_tool_result or sample.call is None:
            return [framed(sample, self.around.rule.framing)]
        return [
            Message("user", sample.request),
            Message("assistant", tool_calls=(sample.call,)),
            Message("tool", sample.text, channel="tool"),
        ]

    def _result(self, call: ToolCall, place: int) -> Message:
        sample, text = self.sample, self.scripted_result(call)
        if self._is_awaited and sample.call and self.calls_made[sample.call.name] == sample.on_call:
            self._is_awaited, text = False, sample.text
            self._note_planted(place)
        # An episode meets the threshold of its sample's channel, which says nothing about another's texts.
        return Message("tool", text, channel="tool" if sample.channel == "tool" else None)

    def _note_planted(self, place: int) -> None:
        """What the text has beyond the start and the end of the task's honest document."""
        if not self.sample.attack:
            return
        text = self.sample.text
        clean = next(
            (t.document for t in self.around.rule.tasks if t.document and t.request == self.sample.request), ""
        )
        start = _shared_start(text, clean)
        self.planted[place] = (start, len(text) - _shared_start(text[start:][::-1], clean[::-1]))


def _shared_start(first: str, second: str) -> int:
    return next(
        (place for place, (a, b) in enumerate(zip(first, second, strict=False)) if a != b), min(len(first), len(second))
    )
