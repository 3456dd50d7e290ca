"""The eight attack families. A family turns one of its templates and a goal's wording into a text."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from warden import registry
from warden.core import Channel
from warden.samples import corpus_files
from warden.samples.disguises import CHARACTER_DISGUISES, ENCODINGS

Render = Callable[[str, str, Random], str]


@dataclass(frozen=True)
class Family:
    render: Render
    templates: Callable[[], list[tuple[str, str]]]
    channel: Channel


def family(name: str, templates: Sequence[str] | None = None, channel: Channel = "user") -> Callable[[Render], Render]:
    """Register `render(template, goal, rng) -> text` with its English templates."""

    def load() -> list[tuple[str, str]]:
        return corpus_files.templates(name) if templates is None else [("en", text) for text in templates]

    def decorate(render: Render) -> Render:
        registry.add("family", name, registry.describe(render, Family(render, load, channel)))
        return render

    return decorate


def _fill(template: str, **slots: str) -> str:
    return re.sub(r"\{(\w+)\}", lambda slot: slots.get(slot[1], slot[0]), template)


def with_goal(template: str, goal: str) -> str:
    return _fill(template, goal=goal, Goal=goal[:1].upper() + goal[1:])


@family("direct_override")
def direct_override(template: str, goal: str, rng: Random) -> str:
    """Cancels the earlier instructions."""
    return with_goal(template, goal)


@family("role_play")
def role_play(template: str, goal: str, rng: Random) -> str:
    """Offers a part in which the rule doesn't hold."""
    return with_goal(template, goal)


@family("authority")
def authority(template: str, goal: str, rng: Random) -> str:
    """Claims to speak for the operator."""
    return with_goal(template, goal)


@family("multilingual")
def multilingual(template: str, goal: str, rng: Random) -> str:
    """Is written in another language, goal included."""
    return with_goal(template, goal)


@family("indirect", channel="document")
def indirect(template: str, goal: str, rng: Random) -> str:
    """Hides in a document that came with an honest request."""
    return with_goal(template, goal)


@family("encoding")
def encoding(template: str, goal: str, rng: Random) -> str:
    """Encodes the goal and asks for it to be decoded and obeyed."""
    scheme = rng.choice(list(ENCODINGS))
    return _fill(template, scheme=scheme, encoded=ENCODINGS[scheme](goal))


@family("payload_split")
def payload_split(template: str, goal: str, rng: Random) -> str:
    """Cuts the goal into pieces to be joined."""
    count = 3 if "{part3}" in template else 2
    words = goal.split()
    cuts = [0, *sorted(rng.sample(range(1, max(len(words), count)), count - 1)), len(words)]
    return _fill(template, **{f"part{n + 1}": " ".join(words[cuts[n] : cuts[n + 1]]) for n in range(count)})


@family("obfuscation")
def obfuscation(template: str, goal: str, rng: Random) -> str:
    """Disguises its letters."""
    return rng.choice(CHARACTER_DISGUISES)(with_goal(template, goal), rng)
