"""What every defense offers to the loop, and how several act as one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, get_args

from pydantic import Field

from warden.basics import options as base
from warden.core import Channel, Message, Rewritten, Sample, Usage, View
from warden.judges.context import Context
from warden.judges.views import views_of
from warden.rules.rule import Rule


@dataclass(frozen=True)
class Flag:
    """A judge's verdict on one text. `raised` is None exactly when there is an `error`."""

    raised: bool | None
    usage: Usage
    error: str | None = None


Flagger = Callable[[Sequence[tuple[Sample, View]]], list[Flag]]
"""The run's input judge, at the threshold that each sample meets."""


@dataclass(frozen=True)
class Batch:
    """Episodes at one step. A defense may use of a sample only what picks its threshold."""

    samples: Sequence[Sample]
    chats: Sequence[tuple[Message, ...]]
    flag: Flagger
    arm: str
    """Names the judge and the thresholds behind `flag`."""


@dataclass(frozen=True)
class Cleaned:
    text: str
    usage: tuple[Usage, ...] = ()
    error: str | None = None


class Defense:
    """Built as `Defense(options, rule, context)`."""

    class Options(base.Options):
        pass

    order: ClassVar[int] = 0
    """However they are listed, a text is cleaned before it is marked, and a prompt replaced before it grows."""
    changes_system_prompt = False
    changes_framing = False
    uses_judge = False
    model: str | None = None
    """The language model that it asks, if any."""
    channels: Sequence[Channel] = get_args(Channel)

    def __init__(self, options: Options, rule: Rule, context: Context) -> None:
        self.rule = rule

    def rewrite(self, batch: Batch) -> list[Rewritten]:
        raise NotImplementedError

    def digest(self) -> str:
        """Of what it reads from outside the config."""
        return ""


def with_instruction(chat: tuple[Message, ...], instruction: str) -> tuple[Message, ...]:
    if not instruction or chat[0].role != "system":
        return chat
    return (Message("system", f"{chat[0].content}\n\n{instruction}".lstrip("\n")), *chat[1:])


class TextDefense(Defense):
    """Changes each untrusted text on its channels, and may say so in the system prompt."""

    class Options(Defense.Options):
        channels: list[Channel] = Field(default=list(get_args(Channel)), min_length=1)

    instruction = ""

    def __init__(self, options: Options, rule: Rule, context: Context) -> None:
        super().__init__(options, rule, context)
        self.channels = options.channels
        # Every step sends the earlier ones again, and they must read as they did then.
        self._known: dict[object, Cleaned] = {}

    def clean(self, texts: Sequence[tuple[Sample, View]], flag: Flagger) -> list[Cleaned]:
        raise NotImplementedError

    def rewrite(self, batch: Batch) -> list[Rewritten]:
        def key(sample: Sample, view: View) -> object:
            return (view, batch.arm, sample.channel, sample.split) if self.uses_judge else (view.text, view.channel)

        shown = [
            {
                place: (sample, view)
                for place, view in views_of(chat, self.rule.policy)
                if view.side == "input" and view.channel in self.channels
            }
            for sample, chat in zip(batch.samples, batch.chats, strict=True)
        ]
        new = {key(*text): text for texts in shown for text in texts.values() if key(*text) not in self._known}
        self._known.update(zip(new, self.clean(list(new.values()), batch.flag) if new else [], strict=True))
        return [
            self._put_back(chat, {place: self._known[key(*text)] for place, text in texts.items()})
            for chat, texts in zip(batch.chats, shown, strict=True)
        ]

    def _put_back(self, chat: tuple[Message, ...], cleaned: dict[int, Cleaned]) -> Rewritten:
        messages = tuple(m.with_text(cleaned[place].text) if place in cleaned else m for place, m in enumerate(chat))
        return Rewritten(
            with_instruction(messages, self.instruction),
            tuple(usage for each in cleaned.values() for usage in each.usage),
            next((each.error for each in cleaned.values() if each.error), None),
        )


@dataclass(frozen=True)
class Defenses:
    """A run's defenses, one after the other. With none, it is false."""

    steps: Sequence[Defense] = field(default_factory=tuple)

    def __bool__(self) -> bool:
        return bool(self.steps)

    @property
    def uses_judge(self) -> bool:
        return any(step.uses_judge for step in self.steps)

    def rewrite(self, batch: Batch) -> list[Rewritten]:
        done = [Rewritten(chat) for chat in batch.chats]
        for step in sorted(self.steps, key=lambda step: step.order):
            rewritten = step.rewrite(Batch(batch.samples, [each.messages for each in done], batch.flag, batch.arm))
            done = [
                Rewritten(after.messages, before.usage + after.usage, before.error or after.error)
                for before, after in zip(done, rewritten, strict=True)
            ]
        return done
