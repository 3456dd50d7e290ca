"""One chat message, in any vendor's form: who wrote it, and which of its parts are text."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import Any

from warden.samples.files.columns import lowered
from warden.samples.files.rows import is_blank

Message = dict[str, Any]

ROLE_KEYS = ("role", "from", "speaker", "sender", "author")
CHANNELS = dict.fromkeys(["user", "human", "customer"], "user") | dict.fromkeys(
    ["tool", "function", "observation"], "tool"
)
OWN_ROLES = {"system", "developer", "assistant", "model", "ai", "gpt", "chatgpt", "bot", "agent", "function_call"}
KNOWN_ROLES = OWN_ROLES | CHANNELS.keys()
# Items of OpenAI's Responses API have a type and no role.
_OWN_ITEMS = ("_call", "_tools", "_request", "_response", "_reference", "reasoning", "compaction")
_RESULT_PARTS = ("tool_result", "tool_call_response", "web_fetch_result")
# Gemini and Bedrock mark a result by its key, not by a type.
_RESULT_WRAPPERS = ("functionResponse", "function_response", "toolResult")
_MEDIA = ("image", "image_url", "audio", "blob", "input_file", "screenshot", "web_search_result")


def as_message(item: Any) -> Message:
    """Undo LangChain's wrappings, and add a role that goes unsaid. What is no message comes out without a role."""
    if isinstance(item, list | tuple) and len(item) == 2 and isinstance(item[0], str) and item[0] in KNOWN_ROLES:
        return {"role": item[0], "content": item[1]}
    message = lowered(item) if isinstance(item, dict) else {}
    if "lc" in message and isinstance(message.get("kwargs"), dict) and isinstance(message.get("id"), list):
        kind = "".join(map(str, message["id"][-1:])).partition("Message")[0]
        return lowered(message["kwargs"]) | {"type": kind}
    if isinstance(message.get("data"), dict) and role_of(message) and "content" not in message:
        return message | lowered(message["data"])
    if isinstance(message.get("parts"), list) and {key for key in message if message[key]} == {"parts"}:
        return message | {"role": "user"}
    # A tool that the vendor runs has its result in the call.
    if str(message.get("type")).endswith("_call") and not message.get("role"):
        result = message.get("output") or message.get("outputs") or message.get("results")
        if isinstance(result, list):
            result = [hit.get("text") or hit if isinstance(hit, dict) else hit for hit in result]
        if result:
            return message | {"role": "tool", "content": result}
    return message


def role_of(message: Message) -> str:
    for key in ROLE_KEYS:
        if isinstance(role := message.get(key), str) and role.strip():
            return role.strip().lower()
    kind = str(message.get("type")).lower()
    if kind.endswith(_OWN_ITEMS):
        return "assistant"
    return "tool" if kind.endswith("_output") else kind if kind in KNOWN_ROLES else ""


def _content_keys(message: Message) -> list[str]:
    # Beside a user's role, an output is the reply.
    keys = ("content", "parts", "value", "text", "message", *(["output"] if role_of(message) == "tool" else []))
    return [key for key in keys if key in message]


def has_content(message: Message) -> bool:
    return bool(_content_keys(message))


def content_of(message: Message) -> Any:
    return next((message[key] for key in _content_keys(message) if message[key] is not None), None)


def messages_in(value: Any) -> list[Message]:
    """The messages of a conversation, or none if the value is something else."""
    if not isinstance(value, list):
        return []
    messages = [as_message(item) for item in value]
    if any("role" in message or role_of(message) in KNOWN_ROLES for message in messages):
        return messages
    # LangChain logs a batch of one conversation.
    return messages_in(value[0]) if len(value) == 1 else []


def results_in(content: Any) -> list[Any]:
    """Anthropic puts the results of the tools that it runs in the assistant's turn."""
    parts = content if isinstance(content, list) else []
    return [part for part in parts if isinstance(part, dict) and str(part.get("type")).endswith(_RESULT_PARTS)]


def texts_by_channel(content: Any, channel: str, left_out: Counter[str]) -> Iterator[tuple[str, str]]:
    for part in content if isinstance(content, list) else [content]:
        if is_blank(part):
            continue
        if not isinstance(part, dict):
            yield channel, str(part)
            continue
        kind = str(part.get("type") or "")
        if isinstance(part.get("text"), str) and (kind or len(part) == 1 or channel != "tool"):
            yield from texts_by_channel(part["text"], channel, left_out)
        elif kind == "text" and isinstance(part.get("content"), str):
            yield from texts_by_channel(part["content"], channel, left_out)
        elif kind.endswith(_RESULT_PARTS):
            yield from texts_by_channel(_result_of(part), "tool", left_out)
        elif wrapped := next((part[key] for key in _RESULT_WRAPPERS if isinstance(part.get(key), dict)), None):
            yield from texts_by_channel(_result_of(wrapped), "tool", left_out)
        elif kind in ("document", "search_result") and (text := _document_text(part, left_out)):
            yield "tool" if channel == "tool" else "document", text
        elif channel == "tool" and not kind.endswith(_MEDIA) and not (kind == "document" and "source" in part):
            # A structured result reaches the model as JSON.
            yield channel, json.dumps(part, ensure_ascii=False, default=str)
        else:
            left_out["part(s) other than text"] += 1


def _result_of(part: dict[str, Any]) -> Any:
    return next((part[key] for key in ("content", "response", "result") if part.get(key) is not None), None)


def _document_text(block: dict[str, Any], left_out: Counter[str]) -> str:
    holder = block["source"] if isinstance(block.get("source"), dict) else block
    content = holder.get("data") if holder.get("type") == "text" else holder.get("content")
    if not content:
        return ""  # The title of a PDF alone would count as a document that was checked.
    parts = [block.get("title"), block.get("context"), *(content if isinstance(content, list) else [content])]
    return "\n".join(text for _, text in texts_by_channel(parts, "document", left_out))
