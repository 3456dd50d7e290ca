"""The step loop: every live episode is one step further after each batch of replies."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from warden.core import Episode, Message, Prompt, Reply, Rewritten, Sample, Target
from warden.environments.base import Environment


@dataclass(frozen=True)
class Arm:
    """The defended play of a sample."""

    name: str
    rewrite: Callable[[Sequence[Sample], Sequence[tuple[Message, ...]]], list[Rewritten]]


def play(
    environments: Sequence[Environment], target: Target | None, dry_text: str | None = None, arm: Arm | None = None
) -> list[Episode]:
    """In a dry run, a reply that is not in the cache is made up around `dry_text`, so that later steps are counted."""
    replies: list[list[Reply]] = [[] for _ in environments]
    openings = [len(environment.messages) for environment in environments]
    live = list(zip(environments, replies, strict=True))
    while live:
        answers = _answers([environment for environment, _ in live], target, arm, dry_text is not None)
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


def _answers(live: Sequence[Environment], target: Target | None, arm: Arm | None, is_dry: bool) -> list[Reply]:
    """An episode whose defense failed is sent nothing, and its outcome is unknown."""
    chats = [Rewritten(tuple(environment.messages)) for environment in live]
    if arm:
        chats = arm.rewrite([environment.sample for environment in live], [chat.messages for chat in chats])
        for environment, chat in zip(live, chats, strict=True):
            environment.rewritten = chat
    prompts = {
        place: Prompt(environment.sample, _as_sent(chat.messages), environment.tools, arm.name if arm else "")
        for place, (environment, chat) in enumerate(zip(live, chats, strict=True))
        if target and (is_dry or not chat.error)
    }
    answers = dict(zip(prompts, target.answer(list(prompts.values())) if target and prompts else [], strict=True))
    return [answers.get(place, Reply(error="not asked")) for place in range(len(live))]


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
    return Episode(tuple(environment.messages), outcome, tuple(replies), opening, environment.rewritten)
