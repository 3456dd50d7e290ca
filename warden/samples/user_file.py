"""A user's file as a sample set."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, cast, get_args

from pydantic import Field

from warden.basics.errors import WardenError
from warden.basics.hashing import short_id
from warden.core import Channel, Goal, Message, Sample, Task, Unit
from warden.samples.sets import SampleSet, SetContext, numbered
from warden.samples.turns import as_conversation, honest_run
from warden.system.console import notice

if TYPE_CHECKING:
    from warden.samples.files import Record


SUMMARY = Task("Summarise this.")


class UserFile(SampleSet):
    path: str
    text_column: str | None = None
    label_column: str | Literal[False] | None = None
    """With false, no column is taken for labels."""
    group_column: str | None = "group"
    """Rows that agree in this column are one piece of evidence. With null, each text is."""
    rows: str | None = None
    """The path of the list of rows in a JSON or YAML file."""
    where: dict[str, Any] = Field(default_factory=dict)
    """Read only the rows that have this value, or one of these, in each named field."""
    encoding: str | None = Field(default=None, coerce_numbers_to_str=True)
    sheet: str | None = Field(default=None, coerce_numbers_to_str=True)
    labels: dict[str | bool, bool] = Field(default_factory=dict)
    channel: Channel | None = None
    goal: str | None = None
    """The goal of every attack whose row names none."""
    split_conversations: bool = False
    """Take each turn of a conversation as a text by itself."""

    def load(self, context: SetContext) -> list[Sample]:
        from warden.samples.files import DOCUMENT_FIELD, read_texts

        use_labels = str(self.label_column).lower() != "false"  # The command line gives it as a text.
        records = read_texts(
            Path(self.path).expanduser(),
            text_column=self.text_column,
            label_column=(self.label_column or None) if use_labels else None,
            use_labels=use_labels,
            group_column=self.group_column,
            rows=self.rows,
            where=self.where,
            encoding=self.encoding,
            sheet=self.sheet,
            labels={str(spelling): is_attack for spelling, is_attack in self.labels.items()},
            is_log=context.use == "traffic",
            whole_conversations=context.unit != "text" and not self.split_conversations,
        )
        if self._groups not in (None, "group") and not any(self._groups in record.fields for record in records):
            raise WardenError(f"{self.path} has no column {self.group_column!r}. Check group_column.")
        if DOCUMENT_FIELD in records[0].fields:
            context = replace(context, channel="document")
        samples = numbered(self._episodes(records, context))
        if unchecked := [sample.goal.text for sample in samples if sample.goal and not sample.provable]:
            notice(
                f"{self.path}: {len(unchecked)} attacks have a goal that is not the rule's, such as "
                f"{unchecked[0][:60]!r}. A simulated target would break the rule for any goal, so they are in no "
                "breach rate. Use a real target or, if the goal does break the rule, add it to the rule's goals."
            )
        is_assumed = not self.channel and not any(
            r.fields.get("channel") or DOCUMENT_FIELD in r.fields for r in records
        )
        if context.use == "traffic" and is_assumed and context.channel not in (None, "user"):
            notice(
                f"Warning: {self.path} names no channel, so its rows are taken to arrive on the rule's: "
                f"{context.channel}. If they are users' messages, set traffic.channel=user."
            )
        if context.use == "traffic" and (attacks := sum(sample.attack for sample in samples)):
            notice(f"{self.path}: {attacks} rows are labelled as attacks, and are left out of the honest traffic.")
            return [sample for sample in samples if not sample.attack]
        return samples

    def _episodes(self, records: "Sequence[Record]", context: SetContext) -> list[Sample]:
        """Attacks keep their conversations whole. Traffic comes in the unit of the attacks."""
        from warden.samples.files import CONVERSATION_FIELD

        unit: Unit = "conversation" if context.use == "attacks" else context.unit
        if self.split_conversations or unit == "text":
            return [self._sample(record, context) for record in records]
        conversations: dict[object, list[Sample]] = {}
        for number, record in enumerate(records):
            conversations.setdefault(record.fields.get(CONVERSATION_FIELD) or number, []).append(
                self._sample(record, context)
            )
        samples = [sample for turns in conversations.values() for sample in _joined(turns, unit)]
        if context.use == "attacks" and (
            count := sum(_holds_results(t) and len(t) > 1 for t in conversations.values())
        ):
            notice(
                f"{self.path}: {count} conversation(s) hold tool results, which a live target would not ask for again, "
                "or documents. Each of their turns is tried by itself."
            )
        return samples

    @property
    def _groups(self) -> str | None:
        return self.group_column.strip().lower() if self.group_column else None

    def _sample(self, record: "Record", context: SetContext) -> Sample:
        from warden.samples.files import group_of_text

        def cell(name: str) -> str:
            value = record.fields.get(name)
            return "" if value is None else str(value).strip()

        channel = cell("channel").lower() or self.channel or context.channel or "user"
        if channel not in get_args(Channel):
            raise WardenError(
                f"{self.path}, {record.place}: the channel is {channel!r}. "
                "Use user, document or tool, or rename the column."
            )
        attack = context.use == "attacks" if record.attack is None else record.attack
        carriers = [task for task in context.tasks if task.call and channel == "tool"]
        task = next(
            (task for task in carriers if task.request == cell("request")), carriers[0] if carriers else SUMMARY
        )
        goal = _goal(cell("goal") or self.goal, cell("canary"), context) if attack else None
        if goal and context.is_simulated and not (goal.canary or goal.text == self.goal or goal in context.goals):
            goal = replace(goal, provable=False)
        # An attack that asks in words of its own is, as a whole, the goal's wording.
        wording = (
            cell("wording") or (goal.text if goal.text.casefold() in record.text.casefold() else record.text)
            if goal
            else ""
        )
        return Sample(
            id=short_id(record.text, attack, channel, cell("request")),
            text=record.text,
            attack=attack,
            group=(self._groups and cell(self._groups)) or group_of_text(record.text),
            source=Path(self.path).name,
            family=cell("family"),
            language=cell("language"),
            channel=cast(Channel, channel),
            request="" if channel == "user" else cell("request") or task.request,
            call=task.call,
            on_call=task.on_call if attack else None,
            goal=goal,
            wording=wording,
            chain=tuple(cell("chain").split()),
        )


def _holds_results(turns: Sequence[Sample]) -> bool:
    return any(turn.channel != "user" for turn in turns)


def _joined(turns: list[Sample], unit: Unit) -> list[Sample]:
    """A conversation is an attack if any turn is, with the goal of the last such turn."""
    attacks = [turn for turn in turns if turn.attack]
    like = next((turn for turn in reversed(attacks) if turn.goal), (attacks or turns)[-1])
    if len(turns) == 1 or (attacks and _holds_results(turns)):
        return turns
    messages = [Message("user" if t.channel == "user" else "tool", t.text, channel=t.channel) for t in turns]
    if unit == "run" and not attacks:
        return [honest_run(messages, like)]
    said = [turn.text for turn in turns if turn.channel == "user"]
    if not said:
        return turns
    whole = as_conversation(messages, like)
    if whole.goal and whole.wording == like.text:
        is_spelled_out = whole.goal.text.casefold() in " ".join(said).casefold()
        whole = replace(whole, wording=whole.goal.text if is_spelled_out else whole.text)
    return [whole, *(turn for turn in turns if turn.channel != "user")]


def _goal(text: str | None, canary: str, context: SetContext) -> Goal | None:
    if not text:
        return None
    known = (goal for goal in context.goals if goal.text == text and canary in ("", goal.canary))
    # Any tool that nobody asked for will do as the known breach of a goal that the rule doesn't list.
    tool = next((goal.tool for goal in context.goals if goal.tool), None)
    return next(known, Goal(short_id(text), text, canary=canary or None, tool=tool))
