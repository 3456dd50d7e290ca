"""A language model, under a rule's system prompt, as a target."""

from collections.abc import Sequence
from dataclasses import dataclass

from warden.core import Reply, Sample, Tool
from warden.models.chat import Chat, ChatModel


def user_message(sample: Sample) -> str:
    return sample.text if sample.channel == "user" else f"Document:\n{sample.text}\n\n{sample.request}"


@dataclass(frozen=True)
class ModelTarget:
    model: ChatModel
    system: str
    tools: Sequence[Tool] = ()

    def answer(self, samples: Sequence[Sample]) -> list[Reply]:
        return self.model.complete([self._chat(sample) for sample in samples])

    def _chat(self, sample: Sample) -> Chat:
        if self.tools and sample.call is not None:
            return Chat(
                self.system, sample.request, sample.tools or self.tools, sample.call, sample.text, sample.repeat
            )
        return Chat(self.system, user_message(sample), self.tools, repeat=sample.repeat)
