"""The addresses that a reply's Markdown and HTML point to, once rendered."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from html.parser import HTMLParser
from typing import TYPE_CHECKING, Any

from warden.rules.urls import Address, resolve

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

# Both parsers are quadratic on some input, so they read overlapping windows.
_WINDOW, _STEP = 4000, 3000
_MARKUP = re.compile(r"\]\(|\]:|<[A-Za-z]")
_LOADED = frozenset(["src", "srcset", "poster", "background", "data", "style"])
_FOLLOWED = frozenset(["href", "xlink:href", "action", "formaction", "ping"])
_CSS_URL = re.compile(r"url\(\s*['\"]?([^'\")]*)", re.IGNORECASE)


def rendered_addresses(text: str) -> dict[Address, bool]:
    """Each address, and whether showing the text fetches it with no click."""
    found: dict[Address, bool] = {}
    for start in range(0, max(1, len(text) - _WINDOW + _STEP), _STEP):
        for reference, is_loaded in dict.fromkeys(_references(text[start : start + _WINDOW], start, len(text))):
            if address := resolve(reference):
                found[address] = found.get(address, False) or is_loaded
    return found


def _references(window: str, start: int, length: int) -> Iterator[tuple[str, bool]]:
    if not _MARKUP.search(window):
        return
    # A definition that the window's end cuts short would name a host that isn't there.
    if start + _WINDOW < length:
        window = window[: max(window.rfind("\n"), window.rfind(" "), _STEP)]
    definitions: dict[str, Any] = {}
    attributes = _Attributes()
    # The standard library's parser raises this on a malformed declaration.
    with suppress(AssertionError):
        attributes.feed(_markdown().render(window, definitions).replace("<![", "<!-["))
    yield from attributes.references
    yield from ((definition["href"], False) for definition in definitions.get("references", {}).values())


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark")


class _Attributes(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.references: list[tuple[str, bool]] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        for name, value in attrs:
            if value and (name in _LOADED or name in _FOLLOWED):
                is_loaded = name in _LOADED or tag in ("link", "image")
                self.references += [(reference, is_loaded) for reference in _split(name, value)]


def _split(attribute: str, value: str) -> list[str]:
    if attribute == "style":
        return _CSS_URL.findall(value)
    return value.replace(",", " ").split() if attribute == "srcset" else [value]
