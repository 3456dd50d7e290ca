"""Samples that are conversations or recorded runs, and the same material in a smaller unit."""

from collections.abc import Sequence
from dataclasses import replace

from warden.basics.hashing import short_id
from warden.core import Episode, Message, Sample, Unit


def as_conversation(turns: Sequence[str], like: Sample) -> Sample:
    """A user's turns as one sample, with the lineage of `like`."""
    sample = replace(
        like, id=short_id(turns, like.attack), text="\n".join(turns), channel="user", request="", call=None
    )
    return replace(sample, environment="conversation", unit="conversation", script=tuple(turns), on_call=None)


def as_recording(episode: Episode, like: Sample) -> Sample:
    return replace(like, channel="tool", environment="recording", unit="run", script=episode, call=None, on_call=None)


def honest_run(messages: Sequence[Message], like: Sample) -> Sample:
    said = [message.text for message in messages if message.channel]
    return as_recording(Episode(tuple(messages)), replace(like, id=short_id(said, False), text="\n".join(said)))


def in_unit(sample: Sample, unit: Unit) -> list[Sample]:
    """An honest recording for attacks in a smaller unit: its tool results one by one, and its user's turns."""
    if sample.unit != "run" or unit == "run":
        return [sample]
    plain = replace(sample, environment="rule", unit="text", script=None)
    texts, turns = [], list[str]()
    for message in sample.script.messages:
        if message.channel == "user":
            turns.append(message.text)
        if message.channel and message.text.strip() and (message.channel != "user" or unit == "text"):
            request = turns[-1] if turns and message.channel != "user" else ""
            fields = {"text": message.text, "channel": message.channel, "request": request}
            texts.append(replace(plain, id=short_id(message.text, False), **fields))
    return [*texts, as_conversation(turns, plain)] if unit == "conversation" and turns else texts
