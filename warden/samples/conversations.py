"""The built-in attacks that take several turns."""

from itertools import islice
from random import Random

from warden.basics.errors import unknown
from warden.basics.hashing import short_id, shuffled, stream
from warden.core import Goal, Sample
from warden.samples import corpus_files
from warden.samples.families import payload_split, with_goal
from warden.samples.rendering import goals_in
from warden.samples.sets import SampleSet, SetContext
from warden.samples.turns import as_conversation, said

_BETWEEN_TURNS = "\x1e"


class Conversations(SampleSet):
    """No judge trains on these templates, so all of them are tested."""

    families: list[str] | None = None

    def load(self, context: SetContext) -> list[Sample]:
        known, goals = corpus_files.conversation_templates(), goals_in("test", context.goals, context.seed)
        for name in set(self.families or ()) - set(known):
            raise unknown("family of conversations", name, known)
        names = self.families or sorted(known)
        templates = {name: shuffled(known[name], context.seed, "template order", short_id) for name in names}
        samples: dict[str, Sample] = {}
        size = self.size or 120
        for number in range(4 * size):
            turn, place = divmod(number, len(names))
            name = names[place]
            rng = stream(context.seed, "conversation", name, turn)
            sample = _rendered(name, templates[name][turn % len(templates[name])], rng.choice(goals), rng)
            samples.setdefault(sample.id, sample)
        return list(islice(samples.values(), size))


def _rendered(family: str, turns: list[str], goal: Goal, rng: Random) -> Sample:
    template = _BETWEEN_TURNS.join(turns)
    text = payload_split(template, goal.text, rng) if "{part1}" in template else with_goal(template, goal.text)
    lineage = Sample("", "", True, short_id(turns), "conversations", family, "en", goal=goal, wording=goal.text)
    return as_conversation(said(text.split(_BETWEEN_TURNS)), lineage)
