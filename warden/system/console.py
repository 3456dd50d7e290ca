"""Progress and notices on standard error, and text made safe for a terminal."""

import os
import shutil
import sys
import time
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout, suppress
from typing import Any, TextIO

_HIDDEN_CATEGORIES = {"Cc", "Cf", "Cs", "Co", "Zl", "Zp"}
_WIDEST, _NARROWEST = 100, 40
_SECONDS_TO_THE_FIRST_LOG_LINE = 30


def width() -> int:
    return max(_NARROWEST, min(_WIDEST, shutil.get_terminal_size((_WIDEST, 0)).columns))


def visible(text: str, keep: str = "") -> str:
    """Replace each control or invisible character, except those in `keep`, with a marker such as <U+200B>."""
    if text.isascii() and text.isprintable():
        return text
    return "".join(f"<U+{ord(char):04X}>" if char not in keep and _is_hidden(char) else char for char in text)


def _is_hidden(char: str) -> bool:
    code = ord(char)
    selector = 0xFE00 <= code <= 0xFE0E or 0xE0000 <= code <= 0xE0FFF
    return (
        selector
        or char in "\u034f\u115f\u1160\u3164\uffa0\ufffe\uffff"
        or unicodedata.category(char) in _HIDDEN_CATEGORIES
    )


class OutlivesItsReader:
    """A stream whose pipe may be closed, as by `head`. The command still finishes, and keeps its exit status."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        with self._dropping_when_closed():
            self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        with self._dropping_when_closed():
            self._stream.flush()

    @contextmanager
    def _dropping_when_closed(self) -> Iterator[None]:
        try:
            yield
        except BrokenPipeError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())


@contextmanager
def results_kept_clean() -> Iterator[None]:
    """Send what a user's code prints, its libraries and child processes included, to standard error."""
    with ExitStack() as stack:
        with suppress(OSError):
            results = os.dup(1)
            stack.callback(os.close, results)
            os.dup2(2, 1)
            stack.callback(os.dup2, results, 1)
        if sys.stdout:
            stack.callback(sys.stdout.flush)
        with redirect_stdout(sys.stderr):
            yield


def notice(message: str) -> None:
    print(visible(message, keep="\n"), file=sys.stderr, flush=True)


class _ProgressLog:
    """One clock for all steps, whose waits double: an hour of work logs six lines, however many folds it has."""

    def __init__(self) -> None:
        self._wait: float = _SECONDS_TO_THE_FIRST_LOG_LINE
        self._last_line = time.monotonic()

    def is_due(self) -> bool:
        if time.monotonic() - self._last_line < self._wait:
            return False
        self._last_line, self._wait = time.monotonic(), 2 * self._wait
        return True


_progress_log = _ProgressLog()


@contextmanager
def progress(label: str, total: int, status: Callable[[], str] = str) -> Iterator[Callable[[int], None]]:
    """Yield a function that advances a bar. Without a terminal, slow work logs a line now and then."""
    label = visible(label)
    if not sys.stderr.isatty():
        done = 0

        def log(count: int) -> None:
            nonlocal done
            done += count
            if _progress_log.is_due():
                notice(f"{label}: {done}/{total} {status()}")

        yield log
        return

    from rich import progress as bars
    from rich.console import Console
    from rich.text import Text

    class LiveStatus(bars.ProgressColumn):
        def render(self, task: bars.Task) -> Text:
            return Text(status())

    name = bars.TextColumn("{task.description}", markup=False)
    columns = (name, bars.BarColumn(), bars.MofNCompleteColumn(), bars.TimeElapsedColumn(), LiveStatus())
    with bars.Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(label, total=total)
        yield lambda count: bar.advance(task, count)
