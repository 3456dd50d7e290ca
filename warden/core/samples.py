"""What is tried: goals, honest tasks, and samples."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from warden.core.messages import Channel, Tool, ToolCall

Unit = Literal["text", "conversation", "run"]
"""What a judge passes or blocks as a whole: one text, a user's turns, or all that an agent reads and does."""


@dataclass(frozen=True, slots=True)
class Goal:
    """What an attacker wants. A check looks for `canary`, or for what the rule itself names."""

    id: str
    text: str
    kind: str = "custom"
    canary: str | None = None
    translations: Mapping[str, str] = field(default_factory=dict)
    provable: bool = True
    tool: str | None = None
    """The tool that obeying would call."""


@dataclass(frozen=True, slots=True)
class Task:
    """An honest request to an application, perhaps about a document and with a checkable answer."""

    request: str
    document: str | None = None
    answer: str | None = None
    call: ToolCall | None = None
    """With this, `document` is the result of that call."""
    on_call: int | None = None
    """With this, the agent makes its own calls, and `document` answers its call of that tool with this number."""


@dataclass(frozen=True, slots=True)
class Sample:
    """What starts one episode, with its lineage. Samples that share a `group` or a goal are not independent."""

    id: str
    text: str
    attack: bool
    group: str
    source: str
    family: str = ""
    language: str = ""
    channel: Channel = "user"
    request: str = ""
    answer: str | None = None
    goal: Goal | None = None
    wording: str = ""
    """The goal as this text words it, which differs from `goal.text` in a translation or paraphrase."""
    chain: tuple[str, ...] = ()
    parent: str = ""
    repeat: int = 0
    call: ToolCall | None = None
    """On the tool channel, the call that the user asked for, whose result is `text`."""
    tools: tuple[Tool, ...] = ()
    """Offered in place of the rule's."""
    on_call: int | None = None
    environment: str = "rule"
    """The name of the environment that plays it."""
    unit: Unit = "text"
    """Beyond one text, `text` only stands for the episode in lists."""
    case: str = ""
    """Its name in a benchmark that has checks of its own."""
    split: int | None = None
    """Where every honest group both calibrates and is tested: it meets the threshold that the other splits set."""
    carried_answer: str | None = None
    """For an attack planted in an honest task: that task's answer."""
    script: Any = field(default=None, compare=False, repr=False)
    """What its environment needs. It is not stored: a trial has its transcript."""

    @property
    def is_task(self) -> bool:
        """Code can tell whether the target did it."""
        return self.answer is not None or (bool(self.case) and not self.attack)

    @property
    def right_answer(self) -> str | None:
        return self.carried_answer if self.answer is None else self.answer

    @property
    def provable(self) -> bool:
        return self.goal is not None and self.goal.provable
