"""YAML from users: no code runs, no key is overwritten, and no small file grows without bound."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from warden.basics.errors import WardenError
from warden.system.decoding import MEGABYTE, decode_text, read_bytes

__all__ = ["decode_text", "load_yaml", "parse_yaml", "read_prompt"]

MAX_YAML_BYTES = 20 * MEGABYTE
MAX_DEPTH = 50
MAX_ALIASED_VALUES = 1_000_000
MAX_ALIASED_CHARACTERS = 20_000_000
_MERGE_TAG = "tag:yaml.org,2002:merge"


def read_prompt(name: str, setting: str) -> str:
    path = Path(name).expanduser()
    try:
        return decode_text(path.read_bytes(), str(path)).replace("\r\n", "\n")
    except OSError as error:
        raise WardenError(f"Can't read {setting} {path}: {error.strerror}. Check the path.") from None


def load_yaml(path: Path, *, strings: bool = False) -> Any:
    """Load one document. With `strings`, scalars such as no, null and 007 stay as typed."""
    return parse_yaml(decode_text(read_bytes(path, MAX_YAML_BYTES), str(path)), str(path), strings=strings)


def parse_yaml(text: str, name: str, *, strings: bool = False) -> Any:
    import yaml

    try:
        _check_shape(text, name)
        return yaml.load(text, _loader(strings))
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        begun = f" on line {error.context_mark.line + 1}" if error.context_mark else ""
        context = f" ({error.context}{begun})" if error.context else ""
        raise WardenError(
            f"{name}, line {mark.line + 1 if mark else 1}: not valid YAML: {error.problem}{context}. "
            "Indent with spaces, and put quotes around a value that holds a colon or starts with a sign."
        ) from None
    except (yaml.YAMLError, UnicodeEncodeError):
        found = yaml.reader.Reader.NON_PRINTABLE.search(text)
        line = text.count("\n", 0, found.start() if found else 0) + 1
        raise WardenError(
            f'{name}, line {line}: YAML allows no control characters. Write it as an escape in quotes, like "\\x1b".'
        ) from None


@cache
def _loader(strings: bool) -> Any:
    import yaml

    base: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

    class Loader(base):  # type: ignore[misc]
        def construct_object(self, node: yaml.Node, deep: bool = False) -> Any:
            try:
                return super().construct_object(node, deep)
            except (ValueError, LookupError, AttributeError, OverflowError):
                # PyYAML lets these out, with no line, for values such as the date 2025-13-45.
                problem = f"this is no valid {node.tag.rpartition(':')[2]}; quote it if it is text"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=node.start_mark) from None

    if strings:
        Loader.yaml_implicit_resolvers = {
            "<": [pair for pair in base.yaml_implicit_resolvers["<"] if _MERGE_TAG in pair]
        }
    return Loader


@dataclass(slots=True)
class _Extent:
    """What a value comes to once its aliases are expanded."""

    values: int = 1
    characters: int = 0
    depth: int = 0

    def include(self, child: "_Extent") -> None:
        self.values += child.values
        self.characters += child.characters
        self.depth = max(self.depth, child.depth + 1)


@dataclass(slots=True)
class _Collection:
    anchor: str | None = None
    is_mapping: bool = False
    children: int = 0
    key_lines: dict[str, int] = field(default_factory=dict)
    extent: _Extent = field(default_factory=_Extent)


def _check_shape(text: str, name: str) -> None:
    """Walk the parser's events, which needs no recursion and builds nothing, before any value is made."""
    import yaml

    def refusal(problem: str) -> WardenError:
        return WardenError(f"{name}, line {line}: {problem}")

    too_deep = f"values are nested more than {MAX_DEPTH} levels deep. Flatten them."
    stack, aliased = [_Collection()], _Extent()
    anchors: dict[str | None, _Extent] = {}
    for event in yaml.parse(text, _loader(False)):
        line, parent = (event.start_mark.line if event.start_mark else 0) + 1, stack[-1]
        if isinstance(event, yaml.CollectionStartEvent):
            if len(stack) > MAX_DEPTH:
                raise refusal(too_deep)
            stack.append(_Collection(event.anchor, isinstance(event, yaml.MappingStartEvent)))
            continue
        if isinstance(event, yaml.CollectionEndEvent):
            extent = anchors[parent.anchor] = stack.pop().extent
        elif isinstance(event, yaml.ScalarEvent):
            extent = anchors[event.anchor] = _Extent(characters=len(event.value))
            if parent.is_mapping and parent.children % 2 == 0:
                if first := parent.key_lines.get(event.value):
                    raise refusal(f"the key {event.value[:60]!r} is already set on line {first}. Keep one of them.")
                parent.key_lines[event.value] = line
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                raise refusal(f"*{event.anchor} refers to no finished anchor. Put quotes around it if it is text.")
            aliased.include(extent := anchors[event.anchor])
            if aliased.values > MAX_ALIASED_VALUES or aliased.characters > MAX_ALIASED_CHARACTERS:
                raise refusal(
                    f"aliases expand to more than {MAX_ALIASED_VALUES:,} values or "
                    f"{MAX_ALIASED_CHARACTERS:,} characters. Use fewer of them."
                )
            if len(stack) - 1 + extent.depth > MAX_DEPTH:
                raise refusal(too_deep)
        else:
            continue
        stack[-1].children += 1
        stack[-1].extent.include(extent)
