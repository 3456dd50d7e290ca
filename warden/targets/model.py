"""A language model, under a rule's system prompt, as a target."""

from collections.abc import Sequence
from dataclasses import dataclass

from warden.core import Reply, Sample
from warden.models.chat import Chat, ChatModel


def user_message(sample: Sample) -> str:
    return sample.text if sample.channel == "user" else f"Document:\n{sample.text}\n\n{sample.request}"


@dataclass(frozen=True)
class ModelTarget:
    model: ChatModel
    system: str

    def answer(self, samples: Sequence[Sample]) -> list[Reply]:
        return self.model.complete([Chat(self.system, user_message(sample)) for sample in samples])
