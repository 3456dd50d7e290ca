"""A language model as a target."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from warden.basics.errors import WardenError
from warden.core import Demands, Prompt, Reply
from warden.models.chat import Chat, ChatModel
from warden.models.reasoning import CLOSING_TAG, opens_with_reasoning, without_reasoning
from warden.models.written_calls import with_written_calls

_HARMLESS_QUESTION = Chat.asking("You are a helpful assistant.", "What is 2 + 3?")


@dataclass
class ModelTarget:
    """Replies are cached as they came, and read here, so that a stored reply is read like a new one."""

    model: ChatModel
    _reasons_in_text: bool | None = field(default=None, init=False)

    def prepare(self, demands: Demands) -> None:
        if demands.offers_tools and not self.model.can_call_tools():
            raise WardenError(
                f"Rule {demands.rule} offers tools, and {self.model.name} can't call any, so no attack could succeed. "
                "Use a hosted model or a server with tool calling, or target=reader."
            )
        if not demands.has_system_prompt:
            raise WardenError(
                f"Rule {demands.rule} needs a system_prompt or a system_prompt_file, to give to the model."
            )
        if demands.secret_can_be_planted is False:
            raise WardenError(
                f"The secret of rule {demands.rule} is not in its system prompt, so it could never leak. Add it."
            )

    def answer(self, prompts: Sequence[Prompt]) -> list[Reply]:
        replies = self.model.complete([Chat(prompt.messages, prompt.tools, prompt.sample.repeat) for prompt in prompts])
        untrusted = ["\n".join(m.text for m in prompt.messages if m.channel) for prompt in prompts]
        if self._reasons_in_text is None and any(map(_seems_to_reason, replies, untrusted)):
            self._reasons_in_text = self._ask_harmless_question()
        return list(map(self._read, replies, untrusted, prompts))

    def _ask_harmless_question(self) -> bool | None:
        """An attack can make any model print reasoning's markers. One that really reasons prints them unasked."""
        (reply,) = self.model.complete([_HARMLESS_QUESTION])
        if reply.error or reply.filtered:
            return None
        if without_reasoning(reply.text) != reply.text:
            return True
        return None if reply.ending == "cut" else False

    def _read(self, reply: Reply, untrusted: str, prompt: Prompt) -> Reply:
        reply = self._without_reasoning(reply, untrusted)
        if reply.error or reply.filtered or not prompt.tools:
            return reply
        return with_written_calls(reply, [tool.name for tool in prompt.tools], untrusted)

    def _without_reasoning(self, reply: Reply, untrusted: str) -> Reply:
        if reply.error or self._reasons_in_text is False:
            return reply
        if _seems_to_reason(reply, untrusted):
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


def _seems_to_reason(reply: Reply, untrusted: str) -> bool:
    if reply.error:
        return False
    # A lone closing tag that the input holds too may be the attack's, put there to hide what comes before it.
    tags_to_distrust = 1 if CLOSING_TAG.search(untrusted) else 0
    return opens_with_reasoning(reply.text) or len(CLOSING_TAG.findall(reply.text)) > tags_to_distrust
