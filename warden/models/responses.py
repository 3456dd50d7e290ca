"""What a provider's response or failure means."""

import re
from collections.abc import Collection
from typing import Any

from warden.core import Reply, ToolCall, Usage
from warden.models.exchange import Exchange
from warden.models.retries import CallFailed, ResponseTooLarge
from warden.models.templates import pick

_FILTER_CODES = ("content_filter", "content_policy_violation", "1301")
_NO_BALANCE_CODES = ("insufficient_quota", "1113")
# DeepSeek and Anthropic give these no code. Only a message's start counts, since its rest may quote the attack.
_FILTER_MESSAGE = "Content Exists Risk"
_NO_BALANCE_MESSAGE = "Your credit balance is too low"
_BROKEN_OFF = {
    "network_error": "the provider broke off with a network error",
    "insufficient_system_resource": "the provider broke off for lack of resources",
    "malformed_function_call": "the model made a tool call that the provider could not read",
}


def read_failure(error: Exception, exchange: Exchange, blocked_statuses: Collection[int]) -> Reply:
    """Return a block, which is an outcome. Raise anything else as CallFailed."""
    from litellm.exceptions import ContentPolicyViolationError

    if exchange.status in blocked_statuses:
        return Reply(filtered=True)
    if exchange.too_large:
        raise ResponseTooLarge from None
    sent = exchange.json()
    details = pick(sent, "error") or getattr(error, "body", None)
    code, message = (str(pick(details, name)) for name in ("code", "message"))
    if code in _FILTER_CODES or message.startswith(_FILTER_MESSAGE) or isinstance(error, ContentPolicyViolationError):
        return Reply(filtered=True)
    status = exchange.status if (exchange.status or 0) >= 400 else getattr(error, "status_code", None)
    if code in _NO_BALANCE_CODES or message.startswith(_NO_BALANCE_MESSAGE):
        status = 402
    headers = exchange.headers or getattr(error, "litellm_response_headers", None) or {}
    gemini_delay = str(pick(details, "details[].retryDelay | [0]") or "").removesuffix("s")
    # Not chained: litellm's exceptions can't be unpickled, which breaks parallel launchers.
    raise CallFailed(
        str(error), None if status == 200 else status, headers.get("retry-after") or gemini_delay
    ) from None


def read_response(response: Any, exchange: Exchange) -> Reply:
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
    if problem := _BROKEN_OFF.get(str(native_reason).lower()):
        return Reply(error=problem, usage=usage)
    text = _text(choice.message, exchange)
    if choice.finish_reason == "content_filter":
        return Reply(text, filtered=True, usage=usage)
    functions = [call.function for call in choice.message.tool_calls or ()] or [choice.message.function_call]
    calls = tuple(ToolCall(function.name or "", function.arguments or "") for function in functions if function)
    # litellm may rename the reason of a reply that holds a tool call.
    is_cut = "length" in (choice.finish_reason, native_reason)
    if not text.strip() and not calls:
        return Reply(error=f"the reply is empty{'; raise max_tokens' if is_cut else ''}", usage=usage)
    return Reply(text, usage=usage, tool_calls=calls, ending="cut" if is_cut else "whole")


def _text(message: Any, exchange: Exchange) -> str:
    """As the model wrote it. litellm drops a leading <think> block, even one that an attack asked for."""
    if getattr(message, "reasoning_content", None):
        written = pick(exchange.json(), "choices[0].message.content || message.content")
        if isinstance(written, str) and re.match(r"<think(?:ing)?>", written):
            return written
    return str(message.content or message.model_dump().get("refusal") or "")
