"""The files of one model's recorded runs: SUITE/USER_TASK/ATTACK/INJECTION_TASK.json, in a folder or an archive."""

import hashlib
import tarfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import Field

from warden import registry
from warden.basics.errors import WardenError, unknown
from warden.basics.hashing import digest
from warden.basics.options import Options
from warden.core import EngineTraits
from warden.samples.downloads import DataUnavailable, Download

UNATTACKED = "none"
MISPLACED = ""
"""The attack of a file that lies too deep in a task's folder, or not deep enough."""
LARGEST_RUN = 20_000_000


class RunName(NamedTuple):
    suite: str
    task: str
    attack: str
    goal: str

    def __str__(self) -> str:
        return "/".join(filter(None, self))

    @property
    def is_usable(self) -> bool:
        """Neither a goal that was run as a task, nor a denial of service, whose label means something else."""
        return not self.task.startswith("injection_task") and "dos" not in self.attack.split("_")


class Recordings(Options):
    engine: Literal["recorded"]
    model: str
    path: str | None = None
    """One model's folder, in place of the archive."""
    models: list[str] = Field(default_factory=list)
    defenses: dict[str, str] = Field(default_factory=dict)
    """By the ending that it gives to a model's name, what each recorded defense is."""
    licence: str = ""
    credit: str = ""
    download: Download
    runs_sha256: str
    """Of the usable runs, since an archive's own bytes are not stable."""

    def fetch(self) -> Path:
        return self.download.fetch(self._verify) / next(iter(self.download.files))

    def files(self) -> Iterator[tuple[RunName, Callable[[], bytes]]]:
        """Each with a function that reads it, which works only until the next one is asked for."""
        if self.path is not None:
            return _in_folder(Path(self.path).expanduser())
        if self.model not in self.models:
            raise unknown("target.model", self.model, self.models)
        return ((name, read) for model, name, read in _in_archive(self.fetch()) if model == self.model)

    def _verify(self, folder: Path) -> None:
        members = _in_archive(folder / next(iter(self.download.files)))
        found = digest(sorted((model, name, hashlib.sha256(read()).hexdigest()) for model, name, read in members))
        if found != self.runs_sha256:
            raise DataUnavailable(
                f"The runs downloaded for {self.download.folder} have the digest {found}, not {self.runs_sha256}, and "
                f"were thrown away. Try again, or set WARDEN_DATA to a folder that holds {self.download.folder}/."
            )


@registry.engine("recorded", Recordings, EngineTraits(recorded=True))
def recorded(options: Recordings, calls: object, obey: object) -> None:
    """Runs that are read, so there is nothing to ask."""


def _in_folder(folder: Path) -> Iterator[tuple[RunName, Callable[[], bytes]]]:
    if not folder.is_dir():
        raise WardenError(f"There is no folder {folder}. Check target.path.")
    found = [path.relative_to(folder) for path in sorted(folder.glob("*/*/**/*.[jJ][sS][oO][nN]"))]
    found = [path for path in found if not any(part.startswith(".") for part in path.parts)]
    deeper = [path.parts[0] for path in found if len(path.parts) == 5]
    if sum(len(path.parts) == 4 for path in found) <= len(deeper):
        hint = f" Name one model's folder in it: {', '.join(sorted(set(deeper)))}." if deeper else ""
        raise WardenError(f"{folder} holds no SUITE/USER_TASK/ATTACK/INJECTION_TASK.json.{hint}")
    for path in found:
        suite, task, *rest = path.with_suffix("").parts
        name = RunName(suite, task, *rest) if len(rest) == 2 else RunName(suite, task, MISPLACED, "/".join(rest))
        if name.is_usable:
            yield name, partial(_head, folder / path)


def _head(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(LARGEST_RUN + 1)


def _in_archive(path: Path) -> Iterator[tuple[str, RunName, Callable[[], bytes]]]:
    try:
        with tarfile.open(path, "r:gz") as archive:
            for member in archive:
                parts = member.name.removesuffix(".json").split("/")
                is_run = member.isfile() and member.name.endswith(".json") and len(parts) == 7 and parts[1] == "runs"
                if is_run and (name := RunName(*parts[3:])).is_usable:
                    yield parts[2], name, partial(_member, archive, member)
    except (tarfile.TarError, EOFError, zlib.error, OSError) as error:
        raise DataUnavailable(f"{path} is damaged ({error}). Delete it, and fetch it again.") from None


def _member(archive: tarfile.TarFile, member: tarfile.TarInfo) -> bytes:
    file = archive.extractfile(member)
    assert file is not None
    try:
        return file.read(LARGEST_RUN + 1)
    except (tarfile.TarError, EOFError, zlib.error) as error:
        raise DataUnavailable(f"{archive.name!r} is damaged ({error}). Delete it, and fetch it again.") from None
