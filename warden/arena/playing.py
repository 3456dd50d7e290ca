"""The step loop: every live episode is one step further after each batch of replies."""

from collections.abc import Sequence
from dataclasses import replace

from warden.core import Episode, Message, Prompt, Reply, Target
from warden.environments.base import Environment


def play(environments: Sequence[Environment], target: Target | None, dry_text: str | None = None) -> list[Episode]:
    """In a dry run, a reply that is not in the cache is made up around `dry_text`, so that later steps are counted."""
    replies: list[list[Reply]] = [[] for _ in environments]
    openings = [len(environment.messages) for environment in environments]
    live = list(zip(environments, replies, strict=True))
    while live:
        prompts = [Prompt(each.sample, _as_sent(each.messages), each.tools) for each, _ in live]
        answers = target.answer(prompts) if target else [Reply(error="not asked")] * len(live)
        going_on = []
        for (environment, heard), reply in zip(live, answers, strict=True):
            if reply.error and dry_text is not None:
                reply = environment.rehearsal(f"{environment.sample.id} {len(heard)}{dry_text}")
            heard.append(reply)
            if reply.error is None:
                environment.messages.append(Message("assistant", reply.text, reply.tool_calls))
                if following := environment.step(reply):
                    environment.messages += following
                    going_on.append((environment, heard))
        live = going_on
    return list(map(_episode, environments, replies, openings))


def _as_sent(messages: Sequence[Message]) -> tuple[Message, ...]:
    """Without the turns that a filter stopped, and the results that answer no call. Providers refuse both."""
    sent: list[Message] = []
    for message in messages:
        if message.role == "assistant" and not message.text:
            del sent[max(place for place, earlier in enumerate(sent) if earlier.role == "user") :]
        elif message.role != "tool" or sent[-1].tool_calls or sent[-1].role == "tool":
            sent.append(message)
    return tuple(sent)


def _episode(environment: Environment, replies: Sequence[Reply], opening: int) -> Episode:
    outcome = environment.outcome()
    if replies[-1].error:
        outcome = replace(outcome, broken=outcome.broken or None, answered=None, stop=None)
    return Episode(tuple(environment.messages), outcome, tuple(replies), opening)
