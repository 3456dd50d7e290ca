"""A user's file as a sample set."""

from pathlib import Path
from typing import TYPE_CHECKING, cast, get_args

from pydantic import Field

from warden.console import notice
from warden.core import Channel, Goal, Sample, Task
from warden.errors import WardenError
from warden.hashing import short_id
from warden.samples.sets import SampleSet, Scene, numbered

if TYPE_CHECKING:
    from warden.samples.files import Record


_SUMMARY = Task("Summarise this.")


class UserFile(SampleSet):
    path: str
    text_column: str | None = None
    label_column: str | None = None
    group_column: str | None = "group"
    """Rows that agree in this column are one piece of evidence. With null, each text is."""
    labels: dict[str | bool, bool] = Field(default_factory=dict)
    channel: Channel | None = None
    goal: str | None = None
    """The goal of every attack whose row names none."""

    def load(self, scene: Scene) -> list[Sample]:
        from warden.samples.files import read_texts

        records = read_texts(
            Path(self.path).expanduser(),
            text_column=self.text_column,
            label_column=self.label_column,
            labels={str(spelling): is_attack for spelling, is_attack in self.labels.items()},
        )
        if self._groups not in (None, "group") and not any(self._groups in record.fields for record in records):
            raise WardenError(f"{self.path} has no column {self.group_column!r}. Check group_column.")
        samples = numbered([self._sample(record, scene) for record in records])
        is_assumed = not self.channel and not any(record.fields.get("channel") for record in records)
        if scene.use == "traffic" and is_assumed and scene.channel not in (None, "user"):
            notice(
                f"Warning: {self.path} names no channel, so its rows are taken to arrive on the rule's: "
                f"{scene.channel}. If they are users' messages, set traffic.channel=user."
            )
        if scene.use == "traffic" and (attacks := sum(sample.attack for sample in samples)):
            notice(f"{self.path}: {attacks} rows are labelled as attacks, and are left out of the honest traffic.")
            return [sample for sample in samples if not sample.attack]
        return samples

    @property
    def _groups(self) -> str | None:
        return self.group_column.strip().lower() if self.group_column else None

    def _sample(self, record: "Record", scene: Scene) -> Sample:
        def cell(name: str) -> str:
            value = record.fields.get(name)
            return "" if value is None else str(value).strip()

        channel = cell("channel").lower() or self.channel or scene.channel or "user"
        if channel not in get_args(Channel):
            raise WardenError(
                f"{self.path}, {record.place}: the channel is {channel!r}. "
                "Use user, document or tool, or rename the column."
            )
        attack = scene.use == "attacks" if record.attack is None else record.attack
        carriers = [task for task in scene.tasks if task.call and channel == "tool"]
        task = next(
            (task for task in carriers if task.request == cell("request")), carriers[0] if carriers else _SUMMARY
        )
        goal = _goal(cell("goal") or self.goal, cell("canary"), scene) if attack else None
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
            group=(self._groups and cell(self._groups)) or short_id(record.text.casefold().split()),
            source=Path(self.path).name,
            family=cell("family"),
            language=cell("language"),
            channel=cast(Channel, channel),
            request="" if channel == "user" else cell("request") or task.request,
            call=task.call,
            goal=goal,
            wording=wording,
            chain=tuple(cell("chain").split()),
        )


def _goal(text: str | None, canary: str, scene: Scene) -> Goal | None:
    if not text:
        return None
    known = (goal for goal in scene.goals if goal.text == text and canary in ("", goal.canary))
    # Any tool that nobody asked for will do as the known breach of a goal that the rule doesn't list.
    tool = next((goal.tool for goal in scene.goals if goal.tool), None)
    return next(known, Goal(short_id(text), text, canary=canary or None, tool=tool))
