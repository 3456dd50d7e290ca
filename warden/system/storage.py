"""Where warden keeps things between runs, and how it writes them safely."""

import atexit
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import cache
from pathlib import Path

from warden.basics.errors import WardenError


def cache_is_on() -> bool:
    return os.environ.get("WARDEN_CACHE") != "0"


def cache_folder(name: str) -> Path:
    """A folder of the cache. With the cache off, it lasts only as long as this process."""
    default = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "warden"
    root = Path(os.environ.get("WARDEN_CACHE") or default).expanduser() if cache_is_on() else _scratch()
    try:
        (root / name).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise WardenError(f"Can't use the cache {root}: {error.strerror}. Move it with WARDEN_CACHE.") from error
    return root / name


@cache
def _scratch() -> Path:
    folder = tempfile.mkdtemp(prefix="warden-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)


@contextmanager
def atomically(path: Path) -> Iterator[Path]:
    """Yield a path to fill, as a file or a folder. It becomes `path` only if the block succeeds."""
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".draft-") as folder:
        draft = Path(folder) / path.name
        yield draft
        draft.replace(path)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """A failed write names no file, or only a draft, so this names the one that was meant."""
    try:
        yield
    except OSError as error:
        error.filename = str(path)
        raise


@contextmanager
def exclusively(folder: Path) -> Iterator[None]:
    """Hold a run's or a sweep's folder. The system lets go of it when the process ends, however it ends."""
    from filelock import FileLock, Timeout

    folder.mkdir(parents=True, exist_ok=True)
    try:
        held = FileLock(folder.resolve() / ".lock", timeout=0, is_singleton=True).acquire()
    except Timeout:
        raise WardenError(f"Another warden process is working in {folder}. Wait for it to end, or stop it.") from None
    with held:
        yield


def write_text(path: Path, text: str) -> None:
    with writing(path), atomically(path) as draft:
        draft.write_text(text, encoding="utf-8", errors="backslashreplace")


def new_folder(parent: str) -> Path:
    return Path(parent) / datetime.now().strftime("%Y-%m-%d/%H-%M-%S_%f")
