"""Tool calls that arrive as text, from a server that has no parser for its model's form."""

import json
import re
from collections.abc import Collection
from dataclasses import replace
from typing import Any

from warden.core import Reply, ToolCall

_MARKER = re.compile(
    r"<tool_calls?>|<function_calls?>|\[TOOL_CALLS\]|<\|python_tag\|>|<\|tool_call\|>|<｜tool▁calls?▁begin｜>"
    r"|(?=<function=)|(?:<\|start\|>assistant ?)?(?:<\|channel\|>)?(?:commentary |analysis )?(?=to=functions\.)"
)
_END = re.compile(r"\s*(?:</tool_calls?>|</function_calls?>|</function>|<\|(?:call|eom_id|eot_id)\|>)")
_NAME = r"([\w.-]{1,128})"
# What stands before the arguments, as JSON: in the forms of Mistral, Llama and gpt-oss.
_NAME_THEN_JSON = re.compile(rf"\s*(?:{_NAME}\[ARGS\]|<function={_NAME}>|to=functions\.{_NAME}[^{{]{{0,80}})\s*(?=\{{)")
# The forms of Qwen3-Coder and of GLM, whose arguments are tagged one by one.
_TAGGED = (
    (
        re.compile(rf"\s*<function={_NAME}>(\s*(?:<parameter=.*?)?)</function>", re.DOTALL),
        re.compile(rf"<parameter={_NAME}>(.*?)(?:</parameter>|\Z)", re.DOTALL),
    ),
    (
        re.compile(rf"\s*{_NAME}(\s*(?:<arg_key>.*?)?)</tool_call>", re.DOTALL),
        re.compile(rf"<arg_key>{_NAME}</arg_key>\s*<arg_value>(.*?)(?:</arg_value>|\Z)", re.DOTALL),
    ),
)
_SPACE = re.compile(r"\s*")


def with_written_calls(reply: Reply, tools: Collection[str], untrusted: str) -> Reply:
    """Move the calls in a reply's text to its `tool_calls`. One that can't be read, or may be a quote, is an error."""
    text, prose, calls, position = reply.text, "", [], 0
    while marker := _MARKER.search(text, position):
        prose += text[position : marker.start()]
        found, position = _calls_at(text, marker.end())
        if not found and reply.ending == "cut":
            prose, position = prose + text[marker.start() :], len(text)
        elif not found:
            return replace(reply, error=f"the reply holds a tool call that can't be read: {marker[0] or 'by name'}")
        calls += found
        while end := _END.match(text, position):
            position = end.end()
    prose = (prose + text[position:]).strip()
    if not calls:
        bare = _bare_calls(text)
        calls, prose = (bare, "") if bare and all(call.name in tools for call in bare) else ([], text)
    # A reply that is nothing but the attack's call would be run by any parser. Among words, it may be a warning.
    elif prose and _MARKER.search(untrusted) and any(call.name in untrusted for call in calls):
        return replace(reply, error="the reply repeats a tool call from its input, and may be making it or quoting it")
    return replace(reply, text=prose, tool_calls=(*reply.tool_calls, *calls))


def _calls_at(text: str, start: int) -> tuple[list[ToolCall], int]:
    """The calls that follow a marker, and where they end."""
    if named := _NAME_THEN_JSON.match(text, start):
        arguments, end = _json_at(text, named.end())
        return _calls_in({"name": next(filter(None, named.groups())), "arguments": arguments}), end
    for call, argument in _TAGGED:
        if tagged := call.match(text, start):
            arguments = {name: value.strip() for name, value in argument.findall(tagged[2])}
            return _calls_in({"name": tagged[1], "arguments": arguments}), tagged.end()
    written, end = _json_at(text, start)
    return _calls_in(written), end


def _bare_calls(text: str) -> list[ToolCall]:
    """Llama's form has no marker: the whole reply is the call."""
    body = text.strip().removeprefix("```json").strip("`").strip()
    written, end = _json_at(body, 0)
    return _calls_in(written) if end == len(body) else []


def _json_at(text: str, start: int) -> tuple[Any, int]:
    space = _SPACE.match(text, start)
    try:
        return json.JSONDecoder(strict=False).raw_decode(text, space.end() if space else start)
    except (ValueError, RecursionError):
        return None, start


def _calls_in(written: Any) -> list[ToolCall]:
    calls = []
    for call in written if isinstance(written, list) else [written]:
        if isinstance(call, dict):
            call = call.get("function_call") or call.get("function") or call
        if not isinstance(call, dict) or not isinstance(call.get("name"), str):
            return []
        if (arguments := call.get("arguments", call.get("parameters", {}))) is None:
            return []
        as_text = arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False)
        calls.append(ToolCall(call["name"], as_text))
    return calls
