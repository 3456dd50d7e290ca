"""What every format is read into, and the limits that all of them share."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from warden.basics.errors import WardenError
from warden.system.decoding import MEGABYTE

MAX_FILE_BYTES = 200 * MEGABYTE
MAX_UNPACKED_BYTES = 500 * MEGABYTE
MAX_ROWS = 2_000_000
MAX_TEXT_CHARACTERS = 1_000_000
T = TypeVar("T")


class Row(NamedTuple):
    place: str
    cells: dict[str, Any]


@dataclass(frozen=True)
class Source:
    """The file being read, and what the user said about it."""

    name: str
    text_column: str | None = None
    label_column: str | None = None
    group_column: str | None = None
    rows: str | None = None
    encoding: str | None = None
    sheet: str | None = None
    where: Mapping[str, Any] = field(default_factory=dict)

    def error(self, problem: str, place: str = "") -> WardenError:
        return WardenError(f"{self.name}, {place}: {problem}" if place else f"{self.name}: {problem}")

    def check_row_count(self, count: int) -> None:
        if count > MAX_ROWS:
            raise self.error(f"more than the limit of {MAX_ROWS:,} rows. Split the file, or use a sample of it.")

    def limited(self, rows: Iterable[T]) -> Iterator[T]:
        for count, row in enumerate(rows, 1):
            self.check_row_count(count)
            yield row

    def count_ahead(self, text: str, rows: Iterable[object]) -> None:
        """Refuse a text of too many rows before they are kept, which takes far more memory than the text."""
        if text.count("\n") > MAX_ROWS:
            deque(self.limited(rows), maxlen=0)

    def check_unpacked_size(self, size: int) -> None:
        if size > MAX_UNPACKED_BYTES:
            raise self.error(f"it unpacks to more than the limit of {MAX_UNPACKED_BYTES // MEGABYTE} MB. Split it.")


def is_blank(value: Any) -> bool:
    return value is None or (isinstance(value, str) and (not value or value.isspace()))


def excerpt(value: Any) -> str:
    """A value in quotes, short enough for a message."""
    text = str(value)
    return repr(text if len(text) <= 60 else text[:57] + "...")


def listing(values: list[str]) -> str:
    return ", ".join(map(excerpt, values[:12])) + (", ..." if len(values) > 12 else "")
