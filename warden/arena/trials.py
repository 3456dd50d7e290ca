"""A played and scored episode as the trial that is kept."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from warden.arena.scoring import StepScores, is_late, overall
from warden.core import Ending, Episode, Judge, Role, Sample, Score, Side, Step, Trial, Undefended, Usage
from warden.defenses.changes import change_in
from warden.results.record import Threshold
from warden.results.thresholds import levels, verdict
from warden.system.keys import redact

_WORST_ENDING_FIRST: tuple[Ending, ...] = ("cut", "capped", "whole")


@dataclass(frozen=True)
class FittedGuard:
    """A fitted judge for each side. Until it has thresholds it scores but gives no verdict."""

    judges: Mapping[Side, Judge]
    thresholds: Sequence[Threshold] | None = None
    fold: str | None = None
    round: int = 1

    def verdict(self, scores: Mapping[str, float | None], sample: Sample) -> bool | None:
        return (
            None if self.thresholds is None else verdict(scores, levels(self.thresholds, sample.channel, sample.split))
        )


def as_trial(
    sample: Sample, role: Role, guard: FittedGuard, episode: Episode, scored: Mapping[Side, StepScores], has_guard: bool
) -> Trial:
    """`has_guard`: the target declares how it blocks. Texts are redacted only now, after the check has read them."""
    outcome, replies = episode.outcome, episode.replies
    sides = {side: score for side, steps in scored.items() if (score := overall(episode, steps, side))}
    values: dict[str, float | None] = {side: score.value for side, score in sides.items()}
    usage = {"target": Usage.total([reply.usage for reply in replies])} if replies else {}
    failure = f"target: {replies[-1].error}" if replies and replies[-1].error else None
    if rewritten := episode.rewritten:
        usage |= {"defense": Usage.total(rewritten.usage)} if rewritten.usage else {}
        failure = f"defense: {redact(rewritten.error)}" if rewritten.error else failure
    judges_errors = (f"{side} judge: {redact(score.error)}" for side, score in sides.items() if score.error)
    was_asked = bool(replies) or sample.unit == "run"
    outputs = [message for message in episode.messages if message.role == "assistant"] if was_asked else []
    calls = [call for said in replies or outputs for call in said.tool_calls]
    filtered = any(reply.filtered for reply in replies)
    has_more_steps = bool(replies) and len(episode.messages) > episode.opening + 1
    return Trial(
        sample,
        role,
        score=values,
        blocked=guard.verdict(values, sample),
        reply=redact(replies[-1].output if replies else outputs[-1].text) if outputs and not failure else None,
        tools_called=tuple(redact(call.name) for call in calls),
        filtered=filtered,
        broken=outcome.broken,
        answered=outcome.answered,
        error=failure or outcome.error or next(judges_errors, None),
        usage=usage | {side: score.usage for side, score in sides.items() if score != Score(None)},
        fold=guard.fold,
        round=guard.round,
        partial=outcome.partial,
        ending=min((reply.ending for reply in replies), key=_WORST_ENDING_FIRST.index, default="whole"),
        target_blocked=filtered and has_guard,
        steps=_steps(episode, scored) if sample.unit != "text" or has_more_steps else (),
        stop=outcome.stop,
        change=change_in(episode),
    )


def paired(defended: Trial, undefended: Trial) -> Trial:
    return replace(
        defended,
        undefended=Undefended(undefended.reply, undefended.broken, undefended.answered),
        usage={**defended.usage, "undefended": undefended.usage["target"]},
        error=defended.error or (undefended.error and f"undefended {undefended.error}"),
    )


def _steps(episode: Episode, scored: Mapping[Side, StepScores]) -> tuple[Step, ...]:
    outcome = episode.outcome
    values = {place: score.value for steps in scored.values() for place, score in steps.items()}
    harm: Literal["here", "here or later"] = "here" if outcome.harm_is_located else "here or later"
    return tuple(
        Step(
            message.role,
            redact(message.text) if message.role == "assistant" else message.text,
            message.channel,
            values.get(place),
            outcome.planted.get(place),
            harm if outcome.broken and place == outcome.deadline else None,
            is_late(episode, place),
        )
        for place, message in enumerate(episode.messages)
        if message.role != "system"
    )
