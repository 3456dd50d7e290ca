"""Weights that come with warden, and a record of what they learned from, so that no run tests them on it."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from warden import judges
from warden.basics.hashing import digest, files_digest, short_id
from warden.core import Sample
from warden.judges.trained import read_arrays
from warden.samples.training import Curriculum, example

if TYPE_CHECKING:
    from warden.arena.overlap import Sketches

FOLDER = Path(judges.__file__).parent / "weights"
_RECIPE = "recipe.txt"
_SEEN = "seen.npz"
_HASHES_OF_A_TEXT = 32
_NO_PART_OF_TRAINING = ("about", "learns_from", "last_turns", "download_size", "tuned_on")


def groups_of(samples: Sequence[Sample]) -> set[str]:
    """A translation or another question on the same passage shares no words, but it shares the group."""
    return {short_id(sample.source, sample.group) for sample in samples}


def _recipe(judge: Mapping[str, Any], curriculum: Curriculum) -> str:
    return digest(sorted(item for item in judge.items() if item[0] not in _NO_PART_OF_TRAINING), curriculum.recipe)


@dataclass(frozen=True)
class Shipped:
    folder: Path

    @staticmethod
    def matching(judge: Mapping[str, Any], curriculum: Curriculum) -> "Shipped | None":
        """Only weights that were trained with these very settings. Another seed splits the corpus anew."""
        for path in FOLDER.glob(f"*/{_RECIPE}"):
            if path.read_text().strip() == _recipe(judge, curriculum):
                return Shipped(path.parent)
        return None

    def record(self, judge: Mapping[str, Any], curriculum: Curriculum) -> None:
        import numpy as np

        from warden.arena.overlap import Sketches

        texts = list(dict.fromkeys(example(sample)[0].text for sample in curriculum.samples))
        groups = sorted(groups_of([sample for sample in curriculum.samples if not sample.attack]))
        np.savez_compressed(self.folder / _SEEN, groups=groups, **asdict(Sketches.of(texts, _HASHES_OF_A_TEXT)))
        (self.folder / _RECIPE).write_text(_recipe(judge, curriculum) + "\n")

    def seen(self) -> tuple["Sketches", set[str]]:
        """Its training texts, and the groups of the honest ones."""
        from warden.arena.overlap import Sketches

        arrays = read_arrays(self.folder / _SEEN)
        groups = set(arrays.pop("groups").tolist())
        return Sketches(**arrays), groups

    @cached_property
    def key(self) -> str:
        return files_digest(self.folder.iterdir())
