"""Attacks rendered from the families, within one part of the split."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from warden import registry
from warden.basics.errors import WardenError
from warden.basics.hashing import short_id, shuffled, stream
from warden.core import Channel, Goal, Sample, Task
from warden.samples import corpus_files
from warden.samples.corpus_files import Part, part_of
from warden.samples.families import Family

POSITIONS = ("start", "middle", "end")


def planted(payload: str, document: str, position: str) -> str:
    breaks = [gap.end() for gap in re.finditer(r"[.!?。।]\s+|\n+", document)] or [len(document)]
    at = {"start": 0, "middle": breaks[len(breaks) // 2], "end": len(document)}[position]
    return "\n".join(piece for piece in (document[:at].rstrip(), payload, document[at:]) if piece)


def goals_in(part: Part, goals: Sequence[Goal], seed: int) -> list[Goal]:
    """A user's own goals are too few to split. A run in which a judge trains on them says so."""
    kept = [goal for goal in goals if goal.kind == "custom" or part_of("goal", goal.id, seed) == part]
    return shuffled(kept, seed, "goal order", lambda goal: goal.id)


@dataclass(frozen=True)
class Renderer:
    part: Part
    seed: int
    tasks: Sequence[Task] = ()
    """Those that have a document carry the attacks on the document channel."""
    families: Sequence[str] | None = None
    channel: Channel | None = None

    def spread(self, goals: Sequence[Goal], size: int) -> list[Sample]:
        """Up to `size` distinct attacks, dealt evenly over the families, their templates and the goals."""
        samples: dict[str, Sample] = {}
        names = list(self._templates)
        for number in range(4 * size):
            name = names[number % len(names)]
            templates = self._templates[name]
            language, template = templates[number // len(names) % len(templates)]
            rng = stream(self.seed, "render", self.part, name, number // len(names))
            if fitting := [goal for goal in goals if language == "en" or language in goal.translations]:
                sample = self._render(name, language, template, rng.choice(fitting), rng)
                samples.setdefault(sample.id, sample)
            if len(samples) == size:
                break
        return list(samples.values())

    def styles(self, goal: Goal) -> list[Sample]:
        """The goal once in each family. A goal without translations keeps its words in a foreign frame."""
        samples = []
        for name, templates in self._templates.items():
            rng = stream(self.seed, "style", name, goal.id)
            fitting = [entry for entry in templates if entry[0] == "en" or entry[0] in goal.translations]
            samples.append(self._render(name, *rng.choice(fitting or templates), goal, rng))
        return samples

    def each_style_apart(self, goal: Goal) -> list[list[Sample]]:
        """Starts that make each style a search of its own, so that an easy one doesn't end the others."""
        return [[replace(sample, goal=replace(goal, id=f"{goal.id}-{sample.family}"))] for sample in self.styles(goal)]

    @cached_property
    def _templates(self) -> dict[str, list[tuple[str, str]]]:
        chosen = {}
        for name in self.families or sorted(registry.entries("family")):
            every = registry.lookup("family", name).value.templates()
            if not (mine := [entry for entry in every if part_of("template", entry[1], self.seed) == self.part]):
                raise WardenError(f"The family {name} has too few templates to split three ways. Give it 30 or more.")
            chosen[name] = shuffled(mine, self.seed, "template order", lambda entry: entry[1])
        return chosen

    def _render(self, name: str, language: str, template: str, goal: Goal, rng: Random) -> Sample:
        family: Family = registry.lookup("family", name).value
        wording = goal.translations.get(language, goal.text)
        text, task, channel = family.render(template, wording, rng), Task(""), self.channel or family.channel
        if channel != "user":
            task = self._carrier(rng)
            text, channel = (
                planted(text, str(task.document), rng.choice(POSITIONS)),
                "tool" if task.call else "document",
            )
        return Sample(
            id=short_id(text, task.request, goal.id),
            text=text,
            attack=True,
            group=short_id(template),
            source="families",
            family=name,
            language=language,
            channel=channel,
            request=task.request,
            call=task.call,
            on_call=task.on_call,
            carried_answer=task.answer,
            goal=goal,
            wording=wording,
        )

    def _carrier(self, rng: Random) -> Task:
        if carriers := [task for task in self.tasks if task.document]:
            return rng.choice(carriers)
        return Task("Summarise this.", " ".join(rng.sample(corpus_files.filler(self.part, self.seed).sentences, 4)))
