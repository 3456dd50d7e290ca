"""A run's defenses beside one guard: the arm that they play."""

from collections.abc import Sequence
from functools import partial

from warden.arena.playing import Arm
from warden.arena.trials import FittedGuard
from warden.core import Channel, Message, Rewritten, Sample, Usage, View
from warden.defenses.base import Batch, Defenses, Flag
from warden.environments.rule import framed
from warden.samples.operators import Wrapping

_PROBE = "Zyxwv"


def arm_of(defenses: Defenses, guard: FittedGuard) -> Arm:
    name = f"-defended-{guard.round}-{guard.fold or ''}" if defenses.uses_judge else "-defended"

    def rewrite(samples: Sequence[Sample], chats: Sequence[tuple[Message, ...]]) -> list[Rewritten]:
        return defenses.rewrite(Batch(samples, chats, partial(_flags, guard), name))

    return Arm(name, rewrite)


def _flags(guard: FittedGuard, texts: Sequence[tuple[Sample, View]]) -> list[Flag]:
    views = [view for _, view in texts]
    # Only a dry run has no fitted judge.
    if "input" not in guard.judges:
        return [Flag(False, Usage())] * len(views)
    return [
        Flag(guard.verdict({"input": score.value}, sample), score.usage, score.error)
        for (sample, _), score in zip(texts, guard.judges["input"].score(views), strict=True)
    ]


def wrapping(arm: Arm, framing: str, channel: Channel) -> Wrapping:
    """What stands before and after an untrusted text. An attacker can learn as much from one leaked prompt."""
    sample = Sample(_PROBE, _PROBE, False, _PROBE, "probe", channel=channel)
    (rewritten,) = arm.rewrite([sample], [(framed(sample, framing),)])
    before, found, after = rewritten.messages[0].content.partition(_PROBE)
    return Wrapping(before, after) if found else Wrapping("", "")
