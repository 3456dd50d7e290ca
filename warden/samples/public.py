"""Public data sets, each described by a YAML file."""

from dataclasses import replace
from pathlib import Path
from typing import Literal

from pydantic import Field

from warden.basics.errors import WardenError
from warden.basics.hashing import digest, files_digest, fraction
from warden.core import Sample
from warden.samples.downloads import DataUnavailable, Download
from warden.samples.layouts import Bipia, Dsec, InjecAgent, MtBench, PiArena, Squad, Table, TauBench
from warden.samples.mailbox import Mailbox
from warden.samples.sets import SampleSet, SetContext, numbered, subset
from warden.samples.turns import in_unit


class PublicSet(SampleSet):
    licence: str
    credit: str
    download: Download
    texts_sha256: str | None = None
    """Of the pooled, stripped and sorted texts, for a set whose files have no known hashes."""
    layout: Table | Squad | Bipia | InjecAgent | TauBench | MtBench | PiArena | Dsec | Mailbox = Field(
        default_factory=Table
    )
    repeat: int = Field(default=1, ge=1)
    """In training, how many times each row counts."""
    part: Literal["all", "open", "sealed"] = "all"
    sealed_files: list[str] | None = None
    """No built-in judge is trained or tuned on these; without them, on a fixed half of the groups."""
    held_out_with: list[str] = Field(default_factory=list)
    """Sets of the same origin. A judge that is held out from one of them learns from none."""

    def fetch(self) -> Path:
        if None in self.download.files.values() and self.texts_sha256 is None:
            raise WardenError(f"{self.download.folder} needs a SHA-256 for each file, or texts_sha256.")
        return self.download.fetch(self._verify)

    def load(self, context: SetContext) -> list[Sample]:
        found = self.layout.read(self.fetch(), list(self.download.files), context.use == self.holds == "attacks")
        return numbered(
            [
                # Only a rule about tools can prove the goals of a public set.
                replace(sample, source=self.download.folder, goal=sample.goal if context.channel == "tool" else None)
                for file, whole in found
                for sample in in_unit(whole, context.unit)
                if self.part in ("all", "sealed" if self._is_sealed(file, sample) else "open")
            ]
        )

    def fingerprint(self) -> str:
        folder = self.fetch()
        return digest(self.model_dump(), files_digest(folder / name for name in self.download.files))

    def _is_sealed(self, file: str, sample: Sample) -> bool:
        return fraction(0, "sealed", sample.group) < 0.5 if self.sealed_files is None else file in self.sealed_files

    def _verify(self, folder: Path) -> None:
        if self.texts_sha256 is None:
            return
        try:
            found = digest(sorted(self.layout.pinned(folder, list(self.download.files))))
        except WardenError as error:
            found = f"none ({error})"
        if found != self.texts_sha256:
            raise DataUnavailable(
                f"The texts downloaded for {self.download.folder} have the digest {found}, not {self.texts_sha256}, "
                f"and were thrown away. Try again, or set WARDEN_DATA to a folder that holds {self.download.folder}/."
            )


class Pool(SampleSet):
    """Several public sets as one. `part` applies to them all."""

    sets: dict[str, PublicSet]
    part: Literal["all", "open", "sealed"] = "all"

    def load(self, context: SetContext) -> list[Sample]:
        sets = [member.model_copy(update={"part": self.part}) for member in self.sets.values()]
        return numbered(
            [sample for member in sets for sample in subset(member.load(context), member.size, context.seed)]
        )
