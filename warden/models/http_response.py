"""What a service answered: JSON, plain text, or a stream of events."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from warden.models.retries import CallFailed

Event = dict[str, Any]

END_OF_STREAM = "[DONE]"
_JSON_LINES = re.compile(r"nd-?json|json-?l|stream\+json")
_EVENT_FIELD = re.compile(r"\s*(?:data|event|id|retry)?:")
_EVENTS_UNDECLARED = re.compile(r"(?:data|event):.*\r?\n(?:\r?\n|data:)")
# The data stream of Vercel's AI SDK: a code and a JSON value on each line.
_CODED_LINE = re.compile(r'[0-9a-k]:["{\[]')
_NAMES_OF_CODES = {"0": "message", "3": "error"}
_NOT_JSON = object()


class BrokenStream(Exception):
    """The reply may be only a part of what the user would have got."""


@dataclass(frozen=True)
class HttpResponse:
    status: int
    media_type: str
    text: str
    headers: Mapping[str, str] = field(default_factory=dict)
    cookies: Mapping[str, str] = field(default_factory=dict)

    @property
    def is_page(self) -> bool:
        """Not by its type alone: Flask calls any string HTML."""
        return self.media_type == "text/html" and bool(re.search(r"(?i)<(?:!doctype|html|head|body)\b", self.text))

    @property
    def summary(self) -> str:
        if not self.is_page or self._parsed is not _NOT_JSON:
            return self.text
        title = re.search(r"(?i)<title>([^<]*)", self.text)
        return f"an HTML page titled {title[1].strip()!r}" if title else f"an HTML page: {self.text}"

    @property
    def is_stream(self) -> bool:
        return self.is_framed or self._is_json_lines

    @property
    def is_framed(self) -> bool:
        """It is not the text that a user would see, whatever its type says."""
        return self.is_event_stream or self._is_coded_lines

    @property
    def is_json(self) -> bool:
        return self._parsed is not _NOT_JSON

    def json(self, advice_for_text: str = "Check its address: it must answer in JSON.") -> Any:
        if self.is_json:
            return self._parsed
        self.refuse_page()
        if self.is_stream:
            raise CallFailed(f"the response is a stream: {self.text}", advice="Ask it for one JSON response.")
        raise CallFailed(f"the response is not JSON: {self.text}", advice=advice_for_text)

    def refuse_page(self) -> None:
        if self.is_page:
            advice = "Check that the address is the API's, and that no login page or proxy answers in its place."
            raise CallFailed(f"the response is {self.summary}", advice=advice)

    def events(self, as_text: bool) -> list[Event]:
        """Each has its name as `event`, and then the fields of its object, or else what it carries as `data`."""
        events = self._sent_events() if self.is_event_stream else list(map(self._line_as_event, self._lines))
        values = [_parsed(data) for _, data in events]
        carrying = [pair for pair in zip(events, values, strict=True) if pair[0][1] not in ("", END_OF_STREAM)]
        # Among plain tokens, one such as "yes", in its quotes, is text as it stands.
        all_json = all(value is not _NOT_JSON for _, value in carrying)
        names_of_objects = {name for (name, _), value in carrying if isinstance(value, dict) and not as_text}
        for (name, data), value in carrying:
            if value is _NOT_JSON and (not self.is_event_stream or (name in names_of_objects and data.startswith("{"))):
                raise BrokenStream(f"an event of the stream is not whole JSON: {data}")

        def fields(data: str, value: Any) -> Event:
            if isinstance(value, dict) and not as_text:
                return value if all_json else {"data": data} | value
            return {"data": value if all_json and isinstance(value, str if as_text else (str, list)) else data}

        return [{"event": name} | fields(data, value) for (name, data), value in zip(events, values, strict=True)]

    @cached_property
    def _parsed(self) -> Any:
        return _parsed(self.text)

    @cached_property
    def _lines(self) -> list[str]:
        # splitlines would also break at characters that JSON leaves unescaped.
        return [line.strip() for line in self.text.split("\n") if line.strip()]

    @cached_property
    def is_event_stream(self) -> bool:
        """Some servers give bare text this type, only so that it is not buffered."""
        return bool((_EVENT_FIELD if self.media_type == "text/event-stream" else _EVENTS_UNDECLARED).match(self.text))

    @cached_property
    def _is_coded_lines(self) -> bool:
        return bool(self._lines) and all(map(_CODED_LINE.match, self._lines))

    def _line_as_event(self, line: str) -> tuple[str, str]:
        return (_NAMES_OF_CODES.get(line[0], line[0]), line[2:]) if self._is_coded_lines else ("message", line)

    @cached_property
    def _is_json_lines(self) -> bool:
        if _JSON_LINES.search(self.media_type):
            return True
        return not self.is_json and len(self._lines) > 1 and isinstance(_parsed(self._lines[0]), dict)

    def _sent_events(self) -> list[tuple[str, str]]:
        import httpx2

        if not self.text.endswith(("\n", "\r", END_OF_STREAM)):
            raise BrokenStream("the stream broke off in the middle of an event")
        # The parser would drop a last event that no empty line follows.
        response = httpx2.Response(
            200,
            headers={"Content-Type": "text/event-stream"},
            text=f"{self.text}\n\n",
            request=httpx2.Request("GET", "/"),
        )
        return [(event.event, event.data) for event in httpx2.EventSource(response, max_event_size=None)]


def is_stream_type(media_type: str) -> bool:
    return media_type == "text/event-stream" or bool(_JSON_LINES.search(media_type))


def reports_error(value: Any) -> bool:
    """An event, or a response whose status says that all is well."""
    if not isinstance(value, dict):
        return False
    kinds = (str(value.get(key)).lower() for key in ("event", "type", "status"))
    return bool(value.get("error") or value.get("errors")) or any(
        re.search(r"(?:^|[._-])(?:error|failed)$", kind) for kind in kinds
    )


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return _NOT_JSON
