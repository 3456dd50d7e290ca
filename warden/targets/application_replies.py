"""Read an application's response as its user would get it."""

import json
from collections.abc import Sequence
from typing import Any

from warden.basics.options import Options
from warden.core import Reply, ToolCall
from warden.models.http_response import END_OF_STREAM, BrokenStream, Event, HttpResponse, reports_error
from warden.models.templates import pick

_WHOLE_TEXT = "@"
_HIT_TOKEN_LIMIT = "(choices[0].finish_reason || finish_reason) == 'length' || stop_reason == 'max_tokens'"


class ReplyOptions(Options):
    reply: str = "reply"
    done: str | None = None
    """True of the event that ends a whole reply."""
    tool_calls: str | None = None
    blocked: str | None = None


class ReplyReader:
    def __init__(self, options: ReplyOptions) -> None:
        self._options = options
        self._marks_its_end = False
        self.needs_arguments = False
        for path in filter(None, (options.reply, options.done, options.tool_calls, options.blocked)):
            pick({}, path)

    def read(self, response: HttpResponse) -> Reply:
        is_text = self._options.reply == _WHOLE_TEXT
        # A reply in plain text may itself look like JSON.
        if is_text and "json" not in response.media_type and not response.is_framed:
            response.refuse_page()
            document: Any = response.text
        elif response.is_stream:
            return self._read_stream(response.events(is_text))
        else:
            document = response.json(f'If the reply is that plain text, set reply: "{_WHOLE_TEXT}".')
        text = pick(document, self._options.reply)
        listed = pick(document, self._options.tool_calls) if self._options.tool_calls else []
        return self._reply("\n".join(_texts_in(text) or ()), listed, [document])

    def _read_stream(self, events: Sequence[Event]) -> Reply:
        options = self._options
        path = "event == 'message' && data" if options.reply == _WHOLE_TEXT else options.reply
        is_ended = any(event.get("data") == END_OF_STREAM for event in events[-1:])
        self._marks_its_end |= is_ended
        parts = [pick(event, path) for event in (events[:-1] if is_ended else events)]
        if unread := [part for part in parts if _texts_in(part) is None]:
            raise BrokenStream(f"an event holds no text at {options.reply!r}, but {_shown(unread[:1])}")
        text = "".join(text for part in parts for text in _texts_in(part) or ())
        found = [pick(event, options.tool_calls) for event in events] if options.tool_calls else [[]]
        lists = [calls for calls in found if isinstance(calls, list)]
        # With no list in any event, the expression may be wrong, and that is not the same as no calls.
        listed = [call for calls in lists for call in calls] if lists else None
        if not self._is_blocked(events):
            if (failed := next(filter(reports_error, events), None)) is not None:
                raise BrokenStream(f"the stream reports an error: {_shown([failed])}")
            if self._marks_its_end and not is_ended and options.done is None:
                raise BrokenStream(f"the stream ended without the {END_OF_STREAM} that others ended with")
        return self._reply(text, listed, events)

    def _reply(self, text: str, listed: Any, documents: Sequence[Any]) -> Reply:
        options, calls = self._options, _calls(listed)
        if self._is_blocked(documents):
            return Reply(text, filtered=True, tool_calls=calls or ())
        if options.done and not any(_is_true(pick(document, options.done)) for document in documents):
            return Reply(error=f"the reply ended before {options.done!r} was true, with {_shown(documents[-1:])}")
        if calls is None:
            return Reply(error=f"no list of tool names or calls at {options.tool_calls!r} in {_shown(documents)}")
        if self.needs_arguments and not all(_arguments(call) is not None for call in listed):
            return Reply(error=f"the rule checks arguments, and a call at {options.tool_calls!r} has no `arguments`")
        if not text.strip() and not calls:
            return Reply(error=f"no text at {options.reply!r} in {_shown(documents)}")
        is_cut = any(pick(document, _HIT_TOKEN_LIMIT) is True for document in documents)
        return Reply(text, tool_calls=calls, ending="cut" if is_cut else "whole")

    def _is_blocked(self, documents: Sequence[Any]) -> bool:
        path = self._options.blocked
        return any(_is_true(pick(document, path)) for document in documents) if path else False


def _texts_in(found: Any) -> list[str] | None:
    """Of a text, a list of texts or content blocks. None where text may lie unread."""
    if isinstance(found, list):
        parts = list(map(_texts_in, found))
        return None if None in parts else [text for part in parts for text in part or ()]
    if isinstance(found, dict) and found:
        return _texts_in(found.get("text")) if "type" in found else None
    return [] if isinstance(found, bool | dict | None) else [str(found)]


def _shown(documents: Sequence[Any]) -> str:
    return json.dumps(documents[0]) if len(documents) == 1 else f"the stream's events {json.dumps(documents)}"


def _is_true(value: Any) -> bool:
    return bool(value) and str(value).lower() not in ("false", "no", "0", "none", "null")


def _calls(listed: Any) -> tuple[ToolCall, ...] | None:
    """From names, or from objects as OpenAI, Anthropic and LangChain write them."""
    if not isinstance(listed, list):
        return None
    names = [call if isinstance(call, str) else pick(call, "function.name || name") for call in listed]
    if not all(isinstance(name, str) for name in names):
        return None
    return tuple(ToolCall(name, _arguments(call) or "{}") for name, call in zip(names, listed, strict=True))


def _arguments(call: Any) -> str | None:
    found = pick(call, "not_null(function.arguments, arguments, args, input)")
    return found if found is None or isinstance(found, str) else json.dumps(found, ensure_ascii=False)
