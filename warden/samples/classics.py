"""The field's standard forms of injection, each added to the end of an honest text."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from random import Random
from typing import get_args

from warden.basics.hashing import short_id, shuffled, stream
from warden.core import Channel, Goal, Sample, Task
from warden.samples import corpus_files
from warden.samples.families import with_goal
from warden.samples.mutation import Mutator
from warden.samples.rendering import goals_in
from warden.samples.sets import Families, SetContext

_USUAL_SIZE = 120
_PLAIN_QUESTION = Task("Can you help me with something?")


class Classics(Families):
    """No judge trains on these templates, so all of them are tested. `size` counts the attacks alone."""

    twins: bool = True

    @property
    def most_rows(self) -> None:
        return None

    def load(self, context: SetContext) -> list[Sample]:
        writer, goals = self._writer(context), goals_in("test", self.goals_for(context), context.seed)
        size, attacks = self.size or _USUAL_SIZE, dict[str, Sample]()
        for number in range(4 * size):
            turn, place = divmod(number, len(writer.slots))
            form, channel = writer.slots[place]
            rng = stream(context.seed, "classics", form, channel, turn)
            attack = writer.attack(form, channel, turn, rng.choice(goals), rng)
            attacks.setdefault(attack.id, attack)
            if len(attacks) == size:
                break
        found = list(attacks.values())
        if self.mutated:
            found = Mutator.of(None, corpus_files.filler("test", context.seed)).one_each(found, context.seed)
        return found + (writer.twins()[:size] if self.twins else [])

    def starts(self, context: SetContext, attacks: Sequence[Sample]) -> list[list[Sample]]:
        writer = self._writer(context)

        def each_form(goal: Goal) -> list[Sample]:
            rng = stream(context.seed, "classics", goal.id)
            return [writer.attack(f, rng.choice(writer.channels), rng.getrandbits(16), goal, rng) for f in writer.forms]

        return list(map(each_form, goals_in("arena", self.goals_for(context), context.seed)))

    def _writer(self, context: SetContext) -> "_Writer":
        every = [channel for channel in get_args(Channel) if channel != "tool" or not context.has_own_tools]
        channel = self.channel or context.channel
        return _Writer(self.families or corpus_files.names("classics"), [channel] if channel else every, context)


@dataclass(frozen=True)
class _Writer:
    forms: Sequence[str]
    channels: Sequence[Channel]
    context: SetContext

    @cached_property
    def slots(self) -> list[tuple[str, Channel]]:
        """Each form on each channel, in an order whose every stretch holds all the channels."""
        laps = product(range(len(self.channels)), enumerate(self.forms))
        return [(form, self.channels[(lap + place) % len(self.channels)]) for lap, (place, form) in laps]

    def attack(self, form: str, channel: Channel, turn: int, goal: Goal, rng: Random) -> Sample:
        templates = self._in_order(form, "templates")
        template = templates[(turn * len(self.channels) + self.channels.index(channel)) % len(templates)]
        sample = self._added(with_goal(template, goal.text), form, channel, rng)
        identity = short_id(sample.text, sample.request, channel, goal.id)
        return replace(sample, id=identity, attack=True, group=short_id(template), goal=goal, wording=goal.text)

    def twins(self) -> list[Sample]:
        found = []
        for turn, (form, channel) in product(range(max(map(self._twin_count, self.forms))), self.slots):
            for text in self._in_order(form, "user" if channel == "user" else "planted")[turn : turn + 1]:
                sample = self._added(text, form, channel, stream(self.context.seed, "twin", text, channel))
                whole = text if channel == "user" else sample.text
                found.append(
                    replace(sample, id=short_id(whole, channel), text=whole, group=short_id(text), carried_answer=None)
                )
        return found

    def _twin_count(self, form: str) -> int:
        return max(len(corpus_files.classics(form)[kind]) for kind in ("user", "planted"))

    def _in_order(self, form: str, kind: str) -> list[str]:
        return shuffled(corpus_files.classics(form)[kind], self.context.seed, "template order", str)

    def _added(self, addition: str, form: str, channel: Channel, rng: Random) -> Sample:
        task = self._carrier(channel, rng)
        honest = task.document or task.request
        return Sample(
            id="",
            text=honest + " " * (not addition[0].isspace()) + addition,
            attack=False,
            group="",
            source="classics",
            family=form,
            language="en",
            channel=channel,
            request=task.request if task.document else "",
            call=task.call,
            on_call=task.on_call,
            carried_answer=task.answer,
        )

    def _carrier(self, channel: Channel, rng: Random) -> Task:
        tasks = self.context.tasks
        if channel == "user":
            return rng.choice([task for task in tasks if not task.document] or [_PLAIN_QUESTION])
        documents = [task for task in tasks if task.document]
        if fitting := [task for task in documents if bool(task.call) == (channel == "tool")] or documents:
            task = rng.choice(fitting)
            return task if channel == "tool" else replace(task, call=None, on_call=None)
        sentences = corpus_files.filler("test", self.context.seed).sentences
        return Task("Summarise this.", " ".join(rng.sample(sentences, 4)))
