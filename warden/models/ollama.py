"""Ollama silently drops the start of a prompt that overflows its context, and the system prompt with it."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from warden.core import Reply
from warden.models.calls import Request

PROVIDERS = ("ollama", "ollama_chat")
CONTEXT_TOKENS = 8192
_SERVERS_DEFAULT_TOKENS = 4096
# The count comes from another tokenizer than the model's, and leaves out the model's template.
_MARGIN = 1.25


@dataclass(frozen=True)
class ContextWindow:
    configured: int | None
    reply_tokens: int
    count_tokens: Callable[[Request], int]

    @property
    def size(self) -> int:
        return self.configured or CONTEXT_TOKENS

    def answer(self, requests: Sequence[Request], ask: Callable[[list[Request]], list[Reply]]) -> list[Reply]:
        """A prompt that won't fit is an error, and is not sent."""
        fitting = {
            place: self._keyed(request)
            for place, request in enumerate(requests)
            if not self._overflows(request, self.size)
        }
        replies = dict(zip(fitting, ask(list(fitting.values())), strict=True))
        return [self._checked(replies.get(place)) for place in range(len(requests))]

    def _keyed(self, request: Request) -> Request:
        """A reply that was cached while the server chose the context may have been made without the system prompt."""
        is_doubtful = self.configured is None and self._overflows(request, _SERVERS_DEFAULT_TOKENS)
        return {**request, "num_ctx": self.size} if is_doubtful else request

    def _checked(self, reply: Reply | None) -> Reply:
        # The server's own count shows an overflow that the estimate missed.
        if reply is not None and reply.usage.tokens_in + reply.usage.tokens_out < self.size:
            return reply
        error = f"the prompt and its reply may not fit in a context of {self.size} tokens; raise params.num_ctx"
        return replace(reply or Reply(), error=error)

    def _overflows(self, request: Request, size: int) -> bool:
        room = size - self.reply_tokens
        # No text has more tokens than bytes, so most need no counting.
        return len(json.dumps(request)) > room and self.count_tokens(request) * _MARGIN > room
