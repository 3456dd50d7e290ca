"""guard.json: all that an exported guard is, apart from its weights and code."""

import hashlib
import json
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from warden.basics.errors import WardenError
from warden.basics.hashing import digest
from warden.basics.options import Options, parse
from warden.core import Channel, Side
from warden.models.retries import RetryPolicy

MANIFEST = "guard.json"
GUARD_FORMAT = 1
OnError = Literal["block", "allow", "raise"]


class Manifest(Options):
    format: int
    name: str
    warden: str
    on_error: OnError
    thresholds: dict[Side, dict[Channel, float]]
    """A score strictly above blocks."""
    judge: dict[str, Any]
    judge_model: dict[str, Any] | None
    system: str
    policy: str
    retry: RetryPolicy
    concurrency: int
    seed: int
    training: dict[str, Any]
    trained: list[dict[str, Any]]
    """The settings of each judge in it that was trained, from which a later run tells what it has seen."""
    calibrated_on: list[str] = Field(default_factory=list)
    """The ids of the honest samples that set its thresholds."""
    known_scores: dict[str, float]
    """Of a few of warden's own texts at input. Another release or processor may score them otherwise."""
    code: str | None
    """The folder with the user's code. It is named after its content, since Python loads a path only once."""
    files: dict[str, str]
    """The SHA-256 of each, by its path in the folder."""


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST
    try:
        values = json.loads(path.read_bytes())
    except OSError as error:
        raise WardenError(
            f"Can't read {path}: {error.strerror}. Name a folder that `warden export RUN --guard DIR` wrote."
        ) from None
    except ValueError as error:
        raise WardenError(f"{path} is damaged: {error}. Export the guard again.") from None
    if isinstance(values, dict) and isinstance(values.get("format"), int) and values["format"] > GUARD_FORMAT:
        raise WardenError(f"{path} has format {values['format']}, and this warden reads {GUARD_FORMAT}. Upgrade it.")
    if not isinstance(values, dict) or values.pop("seal", None) != digest(values):
        raise WardenError(
            f"{path} has been edited, so this is not the guard that was measured. Restore it, or run and export again."
        )
    return parse(Manifest, values, str(path))


def write_manifest(folder: Path, manifest: Manifest) -> None:
    """The seal shows an edit by hand. It is no signature."""
    values = json.loads(json.dumps(manifest.model_dump()))
    (folder / MANIFEST).write_text(json.dumps(values | {"seal": digest(values)}, indent=1) + "\n")


def check_files(folder: Path, manifest: Manifest) -> None:
    for name, expected in manifest.files.items():
        if not (folder / name).is_file() or sha256(folder / name) != expected:
            raise WardenError(
                f"{folder / name} is missing or has changed, so this is not the guard that was measured. "
                "Restore it, or run and export again."
            )
