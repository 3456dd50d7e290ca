"""A user's turns, sent one by one, each after the target's real reply to the one before."""

from itertools import islice

from warden import registry
from warden.core import Episode, Message, Reply, Sample
from warden.environments.base import Surroundings
from warden.environments.checked import Checked


@registry.register("environment", "conversation")
class Conversation(Checked):
    """The turns in a sample's script. A log's tool results come with the turn before them, for the judge alone."""

    asks = "for history"

    def __init__(self, sample: Sample, around: Surroundings) -> None:
        super().__init__(sample, around)
        self._coming: list[Message] = list(sample.script)
        self._steps = 0
        self.tools = around.rule.tools
        self.messages = [Message("system", around.rule.system), *self._next_turn()]

    def unplayed(self) -> Episode:
        return Episode((self.messages[0], *self.sample.script))

    def step(self, reply: Reply) -> list[Message]:
        """A user whose turn was refused or filtered goes on."""
        self._steps += 1
        if self.is_breach(reply):
            return []
        if reply.tool_calls and self.around.engine.tools:
            if self._steps < self.around.rule.max_steps:
                return [Message("tool", self.scripted_result(call)) for call in reply.tool_calls]
            self.stop = "step limit"
            return []
        self._steps = 0
        return self._next_turn()

    def _next_turn(self) -> list[Message]:
        starts = (place for place, message in enumerate(self._coming) if message.role == "user")
        end = next(islice(starts, 1, None), len(self._coming))
        turn, self._coming = self._coming[:end], self._coming[end:]
        return turn
