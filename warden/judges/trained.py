"""Trained models on disk, as plain arrays: nothing is ever unpickled."""

import zipfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from warden.basics.hashing import digest, files_digest
from warden.system.console import notice
from warden.system.storage import atomically, cache_folder

Arrays = dict[str, Any]


@cache
def code_digest() -> str:
    from importlib.metadata import version

    return digest(
        files_digest(Path(__file__).parent.glob("*.py")), version("scikit-learn"), version("confusable-homoglyphs")
    )


def read_arrays(path: Path) -> Arrays:
    import numpy as np

    with np.load(path, allow_pickle=False) as file:
        return dict(file)


def stored(key: object, train: Callable[[], Arrays]) -> Arrays:
    """The key is joined with the judges' code and libraries, so an edit or an upgrade retrains."""
    import numpy as np
    from filelock import FileLock

    path = cache_folder("judges") / f"{digest(key, code_digest())[:32]}.npz"
    with FileLock(path.with_suffix(".lock")):
        if path.is_file():
            try:
                return read_arrays(path)
            except (ValueError, EOFError, zipfile.BadZipFile):
                notice(f"Warning: {path} is damaged, so the judge is trained again.")
        arrays = train()
        with atomically(path) as draft:
            np.savez(draft, **arrays)
        return arrays
