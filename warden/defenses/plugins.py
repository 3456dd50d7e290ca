"""The decorator for a user's defense. It is imported with the package, so it loads nothing heavy."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from warden import registry

F = TypeVar("F", bound=Callable[..., Any])


@dataclass(frozen=True)
class Plugin:
    clean: Callable[..., Any]
    system: str


def defense(name: str, system: str = "") -> Callable[[F], F]:
    """Register `clean(texts, **options) -> texts`, which gets the untrusted texts. `system` joins the system prompt."""

    def decorate(clean: F) -> F:
        registry.add("method", name, registry.describe(clean, Plugin(clean, system)))
        return clean

    return decorate
