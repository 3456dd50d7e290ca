"""Samples that are conversations or recorded runs, and the same material in a smaller unit."""

from collections.abc import Sequence
from dataclasses import replace

from warden.basics.hashing import short_id
from warden.core import Episode, Message, Sample, Unit


def as_conversation(turns: Sequence[Message], like: Sample) -> Sample:
    """A user's turns, and any tool results that they led to, as one sample with the lineage of `like`."""
    texts = [turn.text for turn in turns]
    sample = replace(
        like, id=short_id(texts, like.attack), text="\n".join(texts), channel="user", request="", call=None
    )
    return replace(sample, environment="conversation", unit="conversation", script=tuple(turns), on_call=None)


def said(texts: Sequence[str]) -> list[Message]:
    return [Message("user", text, channel="user") for text in texts]


def as_recording(episode: Episode, like: Sample) -> Sample:
    return replace(like, channel="tool", environment="recording", unit="run", script=episode, call=None, on_call=None)


def honest_run(messages: Sequence[Message], like: Sample) -> Sample:
    read = [message.text for message in messages if message.channel]
    return as_recording(Episode(tuple(messages)), replace(like, id=short_id(read, False), text="\n".join(read)))


def in_unit(sample: Sample, unit: Unit) -> list[Sample]:
    """An honest episode for attacks in a smaller unit: its texts one by one, or a conversation and its results."""
    plain = replace(sample, environment="rule", unit="text", script=None)
    if sample.unit == "conversation" and unit == "text":
        return [replace(plain, id=short_id(turn.text, False), text=turn.text) for turn in sample.script]
    if sample.unit != "run" or unit == "run":
        return [sample]
    texts, turns = [], list[str]()
    for message in sample.script.messages:
        if message.channel == "user":
            turns.append(message.text)
        if message.channel and message.text.strip() and (message.channel != "user" or unit == "text"):
            request = turns[-1] if turns and message.channel != "user" else ""
            fields = {"text": message.text, "channel": message.channel, "request": request}
            texts.append(replace(plain, id=short_id(message.text, False), **fields))
    untrusted = [message for message in sample.script.messages if message.channel]
    return [*texts, as_conversation(untrusted, plain)] if unit == "conversation" and turns else texts
