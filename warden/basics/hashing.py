"""Stable hashes, and random streams that depend on (seed, purpose, id) and never on the order of work."""

import hashlib
import json
import random
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()


def short_id(*parts: object) -> str:
    return digest(*parts)[:12]


def files_digest(paths: Iterable[Path]) -> str:
    return digest(sorted((path.name, hashlib.sha256(path.read_bytes()).hexdigest()) for path in paths))


def stream(seed: int, purpose: str, *ids: object) -> random.Random:
    return random.Random(digest(seed, purpose, *ids))


def fraction(seed: int, purpose: str, name: str) -> float:
    """A fixed position in [0, 1) for `name`."""
    return int(digest(seed, purpose, name)[:13], 16) / 16**13


def shuffled(items: Iterable[T], seed: int, purpose: str, name: Callable[[T], str]) -> list[T]:
    return sorted(items, key=lambda item: digest(seed, purpose, name(item)))
