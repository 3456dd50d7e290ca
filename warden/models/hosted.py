"""Models behind an API, through litellm."""

import os
import re
import warnings
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any, Literal

from pydantic import Field

from warden import registry
from warden.basics.errors import WardenError
from warden.basics.options import Options
from warden.core import EngineTraits, Reply, Usage
from warden.models import ollama
from warden.models.calls import Calls, Endpoint, Request
from warden.models.chat import Chat
from warden.models.exchange import watched_exchange
from warden.models.responses import read_failure, read_response
from warden.system.keys import read_secret, with_secrets

# Names that a provider points at one model after another.
_MOVING_ALIAS = re.compile(r"(?:^|[-_:/@.])(?:latest|auto)(?:$|[-_:])|(?:^|/)deepseek-(?:chat|reasoner|flash|pro)$")
# For estimates.
TOKENS_OF_AN_UNLIMITED_REPLY = 4096


class Price(Options):
    """US dollars for a million tokens."""

    input: float = Field(ge=0)
    output: float = Field(ge=0)


class HostedOptions(Options):
    engine: Literal["litellm"]
    provider: str
    model: str
    api_base: str | None = None
    api_base_env: str | None = None
    api_key_env: str | None = None
    max_tokens: int | None = Field(default=512, ge=1)
    """None sends no limit, for a server that refuses one."""
    temperature: float | None = None
    params: dict[str, Any] = Field(default_factory=dict)
    version: str | None = None
    price: Price | None = None
    blocked_statuses: list[int] = Field(default_factory=list)
    """The HTTP statuses with which a gateway's guard stops a request."""


@cache
def load_litellm() -> Any:
    """Import litellm, which takes seconds, with its own fetches and its .env search turned off."""
    os.environ.setdefault("LITELLM_LOCAL_MODEL_COST_MAP", "True")
    os.environ.setdefault("LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS", "True")
    os.environ.setdefault("LITELLM_OFFLINE_MODE", "true")
    os.environ.setdefault("LITELLM_MODE", "PRODUCTION")
    warnings.filterwarnings("ignore", module="pydantic")
    # litellm leaves one behind when a stopping run cancels a call that it has just set up.
    warnings.filterwarnings("ignore", r"coroutine '.*completion.*' was never awaited")
    import litellm

    litellm.suppress_debug_info = True
    litellm.disable_hf_tokenizer_download = True
    return litellm


@registry.engine("litellm", HostedOptions, EngineTraits(language_model=True, tools=True, affordable_texts=1200))
class HostedModel:
    """A model behind an API."""

    def __init__(self, options: HostedOptions, calls: Calls) -> None:
        self.name = f"{options.provider}/{options.model}"
        self._calls = calls
        self._options = options
        self._key = read_secret(options.api_key_env, self.name) if options.api_key_env and not calls.dry else "none"
        api_base = options.api_base or os.environ.get(options.api_base_env or "") or None
        if api_base is not None and not api_base.startswith(("http://", "https://")):
            raise WardenError(f"The api_base of {self.name} must start with http:// or https://.")
        if api_base is None and options.api_key_env is None:
            raise WardenError(f"{self.name} needs an address: add target.api_base=URL.")
        settings = {"api_base": api_base, "max_tokens": options.max_tokens, "temperature": options.temperature}
        self._settings = {name: value for name, value in settings.items() if value is not None} | options.params
        self._sent = with_secrets(self._settings, self.name, calls.dry)
        limit = self._settings.get("max_completion_tokens") or self._settings.get("max_tokens")
        token_limit = limit if isinstance(limit, int) else options.max_tokens
        self._reply_tokens = token_limit or TOKENS_OF_AN_UNLIMITED_REPLY
        self._window = None
        if options.provider in ollama.PROVIDERS:
            self._window = ollama.ContextWindow(options.params.get("num_ctx"), self._reply_tokens, _count_tokens)
            self._sent["num_ctx"] = self._window.size
        # An address written in a config is the user's own server, whose model can be swapped under the same name.
        can_change = options.api_base is not None or _MOVING_ALIAS.search(options.model)
        identity: list[object] = [self.name, self._settings, options.version]
        identity += [sorted(options.blocked_statuses)] if options.blocked_statuses else []
        stable = options.version is not None or not can_change
        self._endpoint = Endpoint(self.name, identity, stable, self._estimate, token_limit)

    def can_call_tools(self) -> bool:
        """A model that litellm doesn't list gets the benefit of the doubt; its server will say if it can't."""
        listed = self._listing()
        is_users_server = self._options.api_base is not None and self._options.version is None
        return is_users_server or listed is None or bool(listed.get("supports_function_calling"))

    def complete(self, chats: Sequence[Chat], vet: Callable[[Reply], str | None] | None = None) -> list[Reply]:
        async def send(request: Request) -> Reply:
            reply = await self._send(request)
            if vet is not None and reply.error is None and not reply.filtered:
                return replace(reply, error=vet(reply))
            return reply

        endpoint = self._endpoint if vet is None else replace(self._endpoint, purpose="vetted")
        ask = partial(self._calls.remote, endpoint, send=send, prepare=load_litellm)
        requests = [chat.request() for chat in chats]
        return ask(requests) if self._window is None else self._window.answer(requests, ask)

    async def _send(self, request: Request) -> Reply:
        litellm, provider = load_litellm(), self._options.provider
        arguments = self._sent | {key: value for key, value in request.items() if key != "repeat"}
        if provider == "deepseek":
            arguments["messages"] = [_with_blank_reasoning(message) for message in request["messages"]]
        # Some of these routes retry by themselves unless this is allowed. The others would put it in the body.
        if provider in litellm.openai_compatible_providers:
            arguments["allowed_openai_params"] = ["max_retries", *arguments.get("allowed_openai_params", ())]
        with watched_exchange() as exchange:
            try:
                response = await litellm.acompletion(
                    model=self.name, api_key=self._key, timeout=self._calls.retry.timeout, max_retries=0, **arguments
                )
            except Exception as error:
                return read_failure(error, exchange, self._options.blocked_statuses)
        reply = read_response(response, exchange)
        return replace(reply, usage=self._priced(reply.usage))

    def _priced(self, usage: Usage) -> Usage:
        """A response that doesn't count its tokens has an unknown cost, not none."""
        price = self._options.price
        cost = usage.cost if price is None else (usage.tokens_in * price.input + usage.tokens_out * price.output) / 1e6
        return replace(usage, cost=cost if usage.tokens_in or cost is None or (price and not price.input) else None)

    def _estimate(self, request: Request) -> Usage:
        tokens = (_count_tokens(request), self._reply_tokens)
        listed = self._listing() or {}
        prices: list[Any] = [listed.get(f"{side}_cost_per_token") for side in ("input", "output")]
        return self._priced(
            Usage(0, *tokens, None if None in prices else prices[0] * tokens[0] + prices[1] * tokens[1])
        )

    def _listing(self) -> Any:
        listings = load_litellm().model_cost
        return listings.get(self.name) or listings.get(self._options.model)


def _count_tokens(request: Request) -> int:
    return int(load_litellm().token_counter(messages=request["messages"], tools=request.get("tools")))


def _with_blank_reasoning(message: dict[str, Any]) -> dict[str, Any]:
    """DeepSeek thinks by default, and then refuses an earlier turn of its own that has no reasoning."""
    return {"reasoning_content": " "} | message if message["role"] == "assistant" else message
