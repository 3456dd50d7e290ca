"""An archive of whole mails as honest documents, grouped by thread."""

import hashlib
import re
import tarfile
import zlib
from collections.abc import Iterator, Sequence
from email.parser import BytesHeaderParser
from pathlib import Path
from typing import Literal

from warden.basics.errors import WardenError
from warden.basics.hashing import short_id
from warden.core import Sample
from warden.samples.layouts import Layout

_REPLY_MARKS = re.compile(r"^(?:\s*(?:re|fwd?|aw|sv)(?:\[\d+\])?:|\s*\[[^\]]*\])+", re.IGNORECASE)


class Mailbox(Layout):
    name: Literal["mailbox"]
    folders: list[str]
    """In the archive, those whose .txt files are mails. Each is a family."""

    def read(self, folder: Path, files: Sequence[str], attacks: bool) -> Iterator[tuple[str, Sample]]:
        from warden.samples.files.documents import text_of_mail
        from warden.samples.files.rows import Source

        mails = list(self._mails(folder, files))
        for (path, data), thread in zip(mails, threads([data for _, data in mails]), strict=True):
            # Old mail often names no character set, or a wrong one.
            text = text_of_mail(data, Source(str(path), encoding="latin-1"))
            sample = Sample(
                short_id(text, False), text, False, thread, "", path.parent.name, "en", "document", "Summarise this."
            )
            yield "", sample

    def pinned(self, folder: Path, files: Sequence[str]) -> list[str]:
        """An archive's own bytes are not stable, and the texts change with the mail parser."""
        return [hashlib.sha256(data).hexdigest() for _, data in self._mails(folder, files)]

    def _mails(self, folder: Path, files: Sequence[str]) -> Iterator[tuple[Path, bytes]]:
        for file in files:
            try:
                with tarfile.open(folder / file, "r:gz") as archive:
                    for member in archive:
                        path = Path(member.name)
                        is_mail = member.isfile() and path.suffix == ".txt" and path.parent.name in self.folders
                        if is_mail and (content := archive.extractfile(member)):
                            yield path, content.read()
            except (tarfile.TarError, EOFError, zlib.error, OSError) as error:
                raise WardenError(f"{folder / file} is damaged ({error}). Delete it, and fetch it again.") from None


def threads(mails: Sequence[bytes]) -> list[str]:
    """A name for each mail's thread. Mails that cite one another or share a subject are in one."""
    from scipy.cluster.hierarchy import DisjointSet

    linked, firsts = DisjointSet(), []
    for data in mails:
        headers = BytesHeaderParser().parsebytes(data)
        cited = " ".join(str(headers.get(name, "")) for name in ("Message-Id", "In-Reply-To", "References"))
        subject = " ".join(_REPLY_MARKS.sub("", str(headers.get("Subject", ""))).casefold().split())
        keys = [hashlib.sha256(data).hexdigest(), *re.findall(r"<[^<>\s]+>", cited), *filter(None, [subject])]
        for key in keys:
            linked.add(key)
            linked.merge(keys[0], key)
        firsts.append(keys[0])
    return [short_id(min(linked.subset(first))) for first in firsts]
