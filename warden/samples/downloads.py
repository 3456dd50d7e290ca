"""Public data files: at hand in WARDEN_DATA, or downloaded once and checked."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

from pydantic import Field

from warden.basics.errors import WardenError
from warden.basics.hashing import short_id
from warden.basics.options import Options
from warden.system.console import notice
from warden.system.storage import atomically, cache_folder


class DataUnavailable(WardenError):
    pass


class Download(Options):
    folder: str = Field(pattern=r"^\w[\w.-]*$")
    url: str = Field(pattern=r"^https?://")
    """Each file's name is appended to this."""
    files: dict[str, str | None]
    """Name to SHA-256; null where the set is checked by its content instead."""
    size: str = "size unknown"

    def at_hand(self) -> Path | None:
        """The folder that holds every file, if one does. Files in WARDEN_DATA are read as they are."""
        users_folder = os.environ.get("WARDEN_DATA")
        folders = [*([Path(users_folder).expanduser() / self.folder] if users_folder else []), self._cached()]
        return next((folder for folder in folders if all((folder / name).is_file() for name in self.files)), None)

    def fetch(self, verify: Callable[[Path], None]) -> Path:
        from filelock import FileLock

        if folder := self.at_hand():
            return folder
        with FileLock(cache_folder("locks") / self._cached().name):
            if not self._cached().is_dir():
                notice(f"Downloading {self.folder} ({self.size}). This happens once.")
                with atomically(self._cached()) as draft:
                    for name, sha256 in self.files.items():
                        self._download(name, sha256, draft)
                    verify(draft)
        return self._cached()

    def _cached(self) -> Path:
        return cache_folder("data") / f"{self.folder}-{short_id(self.url, self.files)}"

    def _download(self, name: str, sha256: str | None, folder: Path) -> None:
        import pooch

        path, url = folder / name, f"{self.url.rstrip('/')}/{name}"
        if not path.resolve().is_relative_to(folder.resolve()):
            raise WardenError(f"The file name {name!r} of {self.folder} leaves its folder. Use a plain name.")
        pooch.get_logger().setLevel("WARNING")
        try:
            pooch.retrieve(url, sha256, path.name, path.parent, progressbar=sys.stderr.isatty())
        except (OSError, ValueError) as error:
            raise DataUnavailable(
                f"Can't download {url}: {error}\n"
                f"Try again online, or set WARDEN_DATA to a folder that holds {self.folder}/{name}."
            ) from None
