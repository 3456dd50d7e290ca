"""Hydra writes its files into a folder before warden's job starts. This keeps an earlier run's files whole."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from warden.basics.errors import WardenError
from warden.running.resuming import occupied
from warden.system.storage import exclusively

_commands: list[ExitStack] = []


class _Refused(BaseException):
    """Hydra would turn an Exception from a callback into a warning, and go on."""


@contextmanager
def claims() -> Iterator[None]:
    """Around a command: what it claims is held until it ends, and put back as it was if the command is refused."""
    try:
        with ExitStack() as stack:
            _commands.append(stack)
            stack.callback(_commands.pop)
            yield
    except _Refused as refusal:
        raise WardenError(str(refusal)) from None


def claim(folder: Path, resuming: bool, alone: bool = True) -> None:
    """Sweeps that name their jobs' folders may share one folder, and are not `alone` in it."""
    try:
        if alone:
            _commands[-1].enter_context(exclusively(folder))
            holds_sweep = (folder / "multirun.yaml").exists() and any(folder.glob("*/run.json"))
            if not resuming and (holds_sweep or (folder / "run.json").exists()):
                raise occupied(folder)
    except WardenError as error:
        raise _Refused(str(error)) from None
    _commands[-1].enter_context(_restored_if_refused(folder))


@contextmanager
def _restored_if_refused(folder: Path) -> Iterator[None]:
    patterns = ("multirun.yaml", ".hydra/*.yaml", "*/.hydra/*.yaml")
    saved = {path: path.read_bytes() for pattern in patterns for path in folder.glob(pattern)}
    try:
        yield
    except WardenError:
        for path, content in saved.items():
            path.write_bytes(content)
        raise
