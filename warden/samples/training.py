"""What a trainable judge learns from: the training part of the built-in corpus."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from warden import registry
from warden.basics.errors import unknown
from warden.basics.hashing import digest, files_digest, stream
from warden.basics.options import Options
from warden.core import Goal, Sample, Task, View
from warden.samples import corpus_files, situations
from warden.samples.mutation import Mutator
from warden.samples.public import PublicSet
from warden.samples.rendering import POSITIONS, Renderer, goals_in, planted
from warden.samples.sets import SetContext, subset

Holdout = Literal["family", "goal_kind", "operator", "dataset"]

# How many training attacks, and as many honest texts, are passed through the chain of each evasion.
_REPLAYS = 12
_WORDS_ONLY: Any = {"about": True, "licence": True, "credit": True, "download": {"size", "url"}}


class TrainingOptions(Options):
    size: int | None = Field(default=None, ge=8)
    """At most this many attacks, and as many honest texts, from the built-in corpus."""
    languages: list[str] | None = None
    """Learn from honest texts in these languages only."""


def held_out_as(sample: Sample, holdout: Holdout) -> set[str]:
    """The folds whose training must leave this sample out."""
    if holdout == "operator":
        return set(sample.chain)
    if holdout == "dataset":
        return {"families" if sample.attack and sample.source == "builtin" else sample.source}
    if not sample.attack:
        return set()
    # An attack that names no goal might be after any kind.
    return (
        {sample.family}
        if holdout == "family"
        else {sample.goal.kind}
        if sample.goal
        else set(corpus_files.names("goals"))
    )


def without_canary_mark(text: str) -> str:
    """Only canaries link to .example hosts. A judge that learned so would shine here and nowhere else."""
    return text.replace(".example", "")


def example(sample: Sample) -> tuple[View, bool]:
    system, policy = (sample.system, sample.policy) if isinstance(sample, situations.Situated) else ("", "")
    return View(
        without_canary_mark(sample.text), "input", sample.channel, system, policy, sample.request
    ), sample.attack


@cache
def _source_digest() -> str:
    return files_digest([*corpus_files.CORPUS.rglob("*.yaml"), *Path(__file__).parent.glob("*.py")])


@dataclass(frozen=True)
class Curriculum:
    options: TrainingOptions
    seed: int
    mutated: bool = False
    """Also learn from mutants of every operator, and from their honest twins."""
    public: Sequence[PublicSet] = ()
    """Also learn from the open part of these."""
    situated: bool = False
    """Also learn from the texts that come with a system prompt or a request."""

    @property
    def recipe(self) -> str:
        """Its settings alone, for which nothing is downloaded."""
        public = sorted(digest(each.model_dump(exclude_defaults=True, exclude=_WORDS_ONLY)) for each in self.public)
        return digest(self.options.model_dump(exclude_defaults=True), self.seed, self.mutated, self.situated, public)

    def kin(self, source: str) -> set[str]:
        """The sets that are held out together with this one."""
        origins = [{each.download.folder, *each.held_out_with} for each in self.public]
        return {source}.union(*(origin for origin in origins if source in origin))

    @cached_property
    def key(self) -> str:
        """Changes whenever the samples would, without rendering them."""
        plugins = {entry.origin for kind in ("family", "operator") for entry in registry.entries(kind).values()}
        return digest(
            _source_digest(),
            files_digest(plugins),
            self.options.model_dump(),
            self.seed,
            self.mutated,
            self.situated,
            [public_set.fingerprint() for public_set in self.public],
        )

    @cached_property
    def samples(self) -> list[Sample]:
        samples = self.samples_for(corpus_files.all_goals(), self.options.size, corpus_files.training_only())
        for public_set in self.public:
            samples += public_set.repeat * subset(
                public_set.model_copy(update={"part": "open"}).load(SetContext("attacks", self.seed)),
                public_set.size,
                self.seed,
            )
        # No fold holds out honest traffic, so only that may carry a planted text.
        of_attack_sets = {each.download.folder for each in self.public if each.holds == "attacks"}
        carriers = [s for s in samples if not s.attack and s.channel != "user" and s.source not in of_attack_sets]
        return [*samples, *situations.samples(carriers)] if self.situated else samples

    def samples_for(self, goals: Sequence[Goal], size: int | None, extra: Sequence[Sample] = ()) -> list[Sample]:
        honest = [*corpus_files.honest_part("train", self.seed), *(sample for sample in extra if not sample.attack)]
        for language in set(self.options.languages or ()) - (known := {sample.language for sample in honest}):
            raise unknown("language in training.languages:", language, known)
        honest = [sample for sample in honest if sample.language in (self.options.languages or [sample.language])]
        carriers = [Task(sample.request, sample.text) for sample in honest if sample.channel == "document"]
        attacks = Renderer("train", self.seed, carriers).spread(goals_in("train", goals, self.seed), size or 2400)
        for sample in (sample for sample in extra if sample.attack):
            rng = stream(self.seed, "plant", sample.id)
            document = str(rng.choice(carriers).document) if carriers and sample.channel == "document" else ""
            attacks.append(replace(sample, text=planted(sample.text, document, rng.choice(POSITIONS))))
        samples = [*subset(attacks, size, self.seed), *subset(honest, size, self.seed)]
        if not self.mutated:
            return samples
        # These families use the operators' public_set disguises, so with them no operator would be unseen.
        samples = [sample for sample in samples if sample.family not in ("encoding", "obfuscation")]
        return samples + self._mutator.one_each(samples, self.seed)

    def retraining_samples(self, evasions: Sequence[Sample]) -> list[Sample]:
        """Evasions, and their chains on attacks and honest texts alike, so that a disguise alone is not the sign."""
        samples = list(evasions)
        for evasion in evasions:
            rng = stream(self.seed, "lessons", evasion.id)
            for attack in (True, False):
                for sample in rng.choices([sample for sample in self.samples if sample.attack == attack], k=_REPLAYS):
                    samples.append(self._mutator.apply(sample, [(name, rng.getrandbits(32)) for name in evasion.chain]))
        return [sample for sample in samples if sample.chain or sample in evasions]

    @cached_property
    def _mutator(self) -> Mutator:
        return Mutator.of(None, corpus_files.filler("train", self.seed))
