"""Public data sets, each described by a YAML file."""

from dataclasses import replace
from pathlib import Path

from warden.core import Sample
from warden.samples.downloads import Download
from warden.samples.sets import SampleSet, Scene
from warden.samples.user_file import UserFile


class PublicSet(SampleSet):
    licence: str
    credit: str
    download: Download
    text_column: str | None = None
    label_column: str | None = None

    def load(self, scene: Scene) -> list[Sample]:
        folder = self.download.fetch(lambda folder: None)
        return [
            replace(sample, source=scene.name, family=Path(name).name.partition("-")[0])
            for name in self.download.files
            for sample in UserFile(kind="file", path=str(folder / name), text_column=self.text_column).load(scene)
        ]
