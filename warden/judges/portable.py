"""A judge's weights in a folder. A judge that has any offers `save(folder)`, and its detector `load(folder)`."""

from pathlib import Path

from warden.basics.errors import WardenError
from warden.core import Judge, Learner
from warden.judges.trained import Arrays, read_arrays


def save_weights(judge: Judge, folder: Path) -> None:
    if hasattr(judge, "save"):
        judge.save(folder)


def with_weights(judge: Judge | Learner, folder: Path) -> Judge:
    if hasattr(judge, "load"):
        loaded: Judge = judge.load(folder)
        return loaded
    if isinstance(judge, Learner):
        raise WardenError(f"The detector {type(judge).__name__} trains, and has no way to save what it learned.")
    return judge


def save_arrays(arrays: Arrays, folder: Path) -> None:
    import numpy as np

    folder.mkdir(parents=True, exist_ok=True)
    np.savez_compressed(folder / "weights.npz", **arrays)


def load_arrays(folder: Path) -> Arrays:
    return read_arrays(folder / "weights.npz")
