"""Tell a key from a harmless value in a config, by where it stands, what it is called and what it looks like."""

import os
import re

KEY_NAME = re.compile(r"(?i)(?:^|[._-])(?:api_?key|key|token|password|secret|authorization|cookie)$")

_KEY_IN_TEXT = re.compile(r"(?i)://[^/\s:@]+:[^/\s@{]+@|\bsk-[\w-]{16}|\bbearer [^{\s]")
_URL = re.compile(r"['\"]?(?:\w+://|[/?])")
_SLOT = re.compile(r"\$\{[^{}]*\}|\{(?:env:)?\w+\}")
_HEADER_OR_QUERY = re.compile(r"(?i)(?:^|[._])(?:headers|query|query_params)\.([^.]+)$")

# These match a name as lower-case words with a space between them.
_CREDENTIAL = re.compile(
    r"(?:password|passwd|passphrase|secret|authorization|"
    r"(?:api|access|auth|bearer|refresh|session|private|secret|subscription) ?(?:key|token))$"
)
_CREDENTIAL_IN_TRANSIT = re.compile(
    r"\b(?:auth|authentication|key|token|cookie|jwt|bearer|credentials?|sig|signature|pass|pwd)(?: value| header)?$"
)
_IDENTIFIER = re.compile(
    r"(?<!session )\b(?:id|uuid|tenant|org|organization|project|workspace|account|user|version|revision|ref|commit|"
    r"model|deployment|agent|type|accept|beta|host|origin|referer|title|name|traceparent)$"
)
_SPECIAL_TOKEN = re.compile(r"\b(?:eos|bos|eot|pad|unk|sep|cls|mask|stop|start|end|special|per) token$")


def holds_literal_key(field: str, text: str) -> bool:
    """`field` is a dotted path, such as target.headers.Accept."""
    if any(map(KEY_NAME.search, re.findall(r"oc\.env:\s*(\w+)", text))):
        return True
    if field.endswith("_env"):
        return text not in os.environ and not re.fullmatch(r"[A-Z_][A-Z0-9_]*|null", text)
    if field.startswith("search.goal.") or ".keywords" in field or re.search(r"\.setup\.\d+\.save\.", field):
        return False
    if holds_key_like_text(text) or ((_URL.match(text) or field.endswith(("url", "path"))) and _url_holds_key(text)):
        return True
    if place := _HEADER_OR_QUERY.search(field):
        return _is_key_in_transit(place[1], text)
    return _is_key_by_name(field.rpartition(".")[2], text)


def holds_key_like_text(text: str) -> bool:
    return bool(_KEY_IN_TEXT.search(text))


def _url_holds_key(text: str) -> bool:
    return any(map(_looks_random, re.findall(r"://([^/\s@?]+)@", _SLOT.sub("", text)))) or any(
        _is_key_in_transit(name, value) for name, value in re.findall(r"[?&]([\w.-]+)=([^&#\s'\"]*)", text)
    )


def _is_key_in_transit(name: str, text: str) -> bool:
    """Keys travel in headers and queries under any name, so there a random-looking value is enough."""
    words = _words(name)
    if _CREDENTIAL.search(words) or _CREDENTIAL_IN_TRANSIT.search(words):
        return _is_literal(text) or _looks_random(text)
    return not _IDENTIFIER.search(words) and _looks_random(text)


def _is_key_by_name(name: str, text: str) -> bool:
    words = _words(name)
    if _SPECIAL_TOKEN.search(words) or (words.endswith("token") and re.fullmatch(r"['\"]?[<\[].*[>\]]['\"]?", text)):
        return False
    if KEY_NAME.search(name) or _CREDENTIAL.search(words):
        return _is_literal(text) or _looks_random(text)
    return words.endswith(("key", "token", "auth", "jwt")) and _looks_random(text)


def _words(name: str) -> str:
    return " ".join(re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+", name)).lower()


def _is_literal(text: str) -> bool:
    return not _SLOT.search(text) and text.lower() not in ("", "null", "true", "false")


def _looks_random(text: str) -> bool:
    """True of a long run of letters and digits; not of words, dates and versions joined by hyphens."""
    for run in re.findall(r"[\w+=%-]{16,}", _SLOT.sub(" ", text), re.ASCII):
        for piece in re.findall(r"[^\W_]{10,}", run):
            if re.search(r"\d", piece) or len(re.findall(r"[a-z][A-Z]", piece)) > len(piece) / 6:
                return True
    return False
