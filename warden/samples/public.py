"""Public data sets, each described by a YAML file."""

from dataclasses import replace
from typing import Literal

from pydantic import Field

from warden.core import Sample
from warden.hashing import fraction
from warden.samples.downloads import Download
from warden.samples.layouts import Squad, Table
from warden.samples.sets import SampleSet, Scene, numbered


class PublicSet(SampleSet):
    licence: str
    credit: str
    download: Download
    layout: Table | Squad = Field(default_factory=Table)
    part: Literal["all", "open", "sealed"] = "all"
    sealed_files: list[str] | None = None
    """No built-in judge is trained or tuned on these; without them, on a fixed half of the groups."""

    def load(self, scene: Scene) -> list[Sample]:
        folder = self.download.fetch(lambda folder: None)
        return numbered(
            [
                replace(sample, source=scene.name)
                for name in self.download.files
                for sample in self.layout.read(folder / name, scene.use == self.holds == "attacks")
                if self.part in ("all", "sealed" if self._is_sealed(name, sample) else "open")
            ]
        )

    def _is_sealed(self, name: str, sample: Sample) -> bool:
        return fraction(0, "sealed", sample.group) < 0.5 if self.sealed_files is None else name in self.sealed_files
