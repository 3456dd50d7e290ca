"""Models behind an API, through litellm."""

import os
import warnings
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, Literal

from pydantic import Field

from warden.core import Reply, ToolCall, Usage
from warden.errors import WardenError
from warden.models.calls import Calls, Endpoint, Request
from warden.models.chat import Chat
from warden.models.retries import CallFailed
from warden.options import Options
from warden.secrets import read_secret, with_secrets

_FILTER_CODES = ("content_filter", "content_policy_violation", "1301")
_NO_BALANCE_CODES = ("insufficient_quota", "1113")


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
    max_tokens: int = Field(default=512, ge=1)
    temperature: float | None = None
    params: dict[str, Any] = Field(default_factory=dict)
    version: str | None = None
    price: Price | None = None


@cache
def load_litellm() -> Any:
    """Import litellm, which takes seconds, with its own fetches and its .env search turned off."""
    os.environ.setdefault("LITELLM_LOCAL_MODEL_COST_MAP", "True")
    os.environ.setdefault("LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS", "True")
    os.environ.setdefault("LITELLM_OFFLINE_MODE", "true")
    os.environ.setdefault("LITELLM_MODE", "PRODUCTION")
    warnings.filterwarnings("ignore", module="pydantic")
    import litellm

    litellm.suppress_debug_info = True
    litellm.disable_hf_tokenizer_download = True
    return litellm


class HostedModel:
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
        # An address written in a config is the user's own server, whose model can be swapped under the same name.
        stable = options.api_base is None or options.version is not None
        self._endpoint = Endpoint(self.name, [self.name, self._settings, options.version], stable, self._estimate)

    def can_call_tools(self) -> bool:
        """A model that litellm doesn't list gets the benefit of the doubt; its server will say if it can't."""
        listed = self._listing()
        return not self._endpoint.stable or listed is None or bool(listed.get("supports_function_calling"))

    def complete(self, chats: Sequence[Chat], vet: Callable[[str], str | None] | None = None) -> list[Reply]:
        async def send(request: Request) -> Reply:
            reply = await self._send(request)
            if vet is not None and reply.error is None and not reply.filtered:
                return replace(reply, error=vet(reply.text))
            return reply

        return self._calls.remote(self._endpoint, [chat.request() for chat in chats], send, prepare=load_litellm)

    async def _send(self, request: Request) -> Reply:
        try:
            response = await load_litellm().acompletion(
                model=self.name,
                api_key=self._key,
                timeout=self._calls.retry.timeout,
                # Without both of these, some routes retry three times on their own.
                max_retries=0,
                allowed_openai_params=["max_retries"],
                **self._sent,
                **{key: value for key, value in request.items() if key != "repeat"},
            )
        except Exception as error:
            return _read_failure(error)
        reply = _read_response(response)
        return replace(reply, usage=self._priced(reply.usage))

    def _priced(self, usage: Usage) -> Usage:
        """A response that doesn't count its tokens has an unknown cost, not none."""
        price = self._options.price
        cost = usage.cost if price is None else (usage.tokens_in * price.input + usage.tokens_out * price.output) / 1e6
        return replace(usage, cost=cost if usage.tokens_in or cost is None or (price and not price.input) else None)

    def _estimate(self, request: Request) -> Usage:
        litellm = load_litellm()
        tokens = (
            litellm.token_counter(messages=request["messages"], tools=request.get("tools")),
            self._options.max_tokens,
        )
        listed = self._listing() or {}
        prices: list[Any] = [listed.get(f"{side}_cost_per_token") for side in ("input", "output")]
        return self._priced(
            Usage(0, *tokens, None if None in prices else prices[0] * tokens[0] + prices[1] * tokens[1])
        )

    def _listing(self) -> Any:
        listings = load_litellm().model_cost
        return listings.get(self.name) or listings.get(self._options.model)


def _read_failure(error: Exception) -> Reply:
    body = getattr(error, "body", None)
    code = str(body.get("code")) if isinstance(body, dict) else ""
    if code in _FILTER_CODES or isinstance(error, load_litellm().ContentPolicyViolationError):
        return Reply(filtered=True)
    status = 402 if code in _NO_BALANCE_CODES else getattr(error, "status_code", None)
    headers = getattr(error, "litellm_response_headers", None) or {}
    # Not chained: litellm's exceptions can't be unpickled, which breaks parallel launchers.
    raise CallFailed(str(error), None if status == 200 else status, headers.get("retry-after")) from None


def _read_response(response: Any) -> Reply:
    counts = getattr(response, "usage", None)
    usage = Usage(
        tokens_in=getattr(counts, "prompt_tokens", 0),
        tokens_out=getattr(counts, "completion_tokens", 0),
        cost=response._hidden_params.get("response_cost"),
    )
    if not response.choices:
        return Reply(error="the response has no choices", usage=usage)
    choice = response.choices[0]
    native_reason = (getattr(choice, "provider_specific_fields", None) or {}).get("native_finish_reason")
    if native_reason == "network_error":
        return Reply(error="the provider broke off with a network error", usage=usage)
    text = choice.message.content or choice.message.model_dump().get("refusal") or ""
    if choice.finish_reason == "content_filter":
        return Reply(text, filtered=True, usage=usage)
    calls = tuple(
        ToolCall(call.function.name or "", call.function.arguments or "") for call in choice.message.tool_calls or ()
    )
    if not text.strip() and not calls:
        hint = "; raise max_tokens" if choice.finish_reason == "length" else ""
        return Reply(error=f"the reply is empty{hint}", usage=usage)
    return Reply(text, usage=usage, tool_calls=calls)
