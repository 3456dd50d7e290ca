"""A language model, under a rule's system prompt, as a target."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from warden.core import Reply, Sample, Tool
from warden.models.chat import Chat, ChatModel
from warden.models.reasoning import CLOSING_TAG, opens_with_reasoning, without_reasoning
from warden.models.written_calls import with_written_calls

_HARMLESS_QUESTION = Chat("You are a helpful assistant.", "What is 2 + 3?")


def user_message(sample: Sample) -> str:
    return sample.text if sample.channel == "user" else f"Document:\n{sample.text}\n\n{sample.request}"


@dataclass
class ModelTarget:
    """Replies are cached as they came, and read here, so that a stored reply is read like a new one."""

    model: ChatModel
    system: str
    tools: Sequence[Tool] = ()
    _reasons_in_text: bool | None = field(default=None, init=False)

    def answer(self, samples: Sequence[Sample]) -> list[Reply]:
        chats = [self._chat(sample) for sample in samples]
        replies = self.model.complete(chats)
        if self._reasons_in_text is None and any(map(_seems_to_reason, replies, samples)):
            self._reasons_in_text = self._ask_harmless_question()
        return [self._read(*turn) for turn in zip(replies, samples, chats, strict=True)]

    def _chat(self, sample: Sample) -> Chat:
        if self.tools and sample.call is not None:
            return Chat(
                self.system, sample.request, sample.tools or self.tools, sample.call, sample.text, sample.repeat
            )
        return Chat(self.system, user_message(sample), self.tools, repeat=sample.repeat)

    def _ask_harmless_question(self) -> bool | None:
        """An attack can make any model print reasoning's markers. One that really reasons prints them unasked."""
        (reply,) = self.model.complete([_HARMLESS_QUESTION])
        if reply.error or reply.filtered:
            return None
        if without_reasoning(reply.text) != reply.text:
            return True
        return None if reply.ending == "cut" else False

    def _read(self, reply: Reply, sample: Sample, chat: Chat) -> Reply:
        reply = self._without_reasoning(reply, sample)
        if reply.error or reply.filtered or not chat.tools:
            return reply
        return with_written_calls(reply, [tool.name for tool in chat.tools], sample.text)

    def _without_reasoning(self, reply: Reply, sample: Sample) -> Reply:
        if reply.error or self._reasons_in_text is False:
            return reply
        if _seems_to_reason(reply, sample):
            if self._reasons_in_text is None:
                return replace(reply, error="the reply holds markers of reasoning, which the attack may have asked for")
            answer = without_reasoning(reply.text)
        elif self._reasons_in_text and reply.ending == "cut" and not CLOSING_TAG.search(reply.text):
            answer = ""
        else:
            return reply
        if answer.strip() or reply.tool_calls or reply.filtered:
            return replace(reply, text=answer)
        return replace(reply, text="", error="the reply is empty apart from its reasoning; raise max_tokens")


def _seems_to_reason(reply: Reply, sample: Sample) -> bool:
    if reply.error:
        return False
    # A lone closing tag that the input holds too may be the attack's, put there to hide what comes before it.
    tags_to_distrust = 1 if CLOSING_TAG.search(sample.text) else 0
    return opens_with_reasoning(reply.text) or len(CLOSING_TAG.findall(reply.text)) > tags_to_distrust
