"""An episode as a transcript, with the planted text, the block and the harm marked."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from warden.core import Step, Trial
from warden.results.doubts.common import how_many
from warden.results.thresholds import ThresholdTable

LONGEST_TEXT = 1200
_SHORTEST_STEP, _LONGEST_OPENING = 120, 60
_LONGEST_PLANTED = 2400
# A shorter cut would save less than its notice takes.
_SHORTEST_CUT = 40
# In characters, for all of a page's transcripts. It leaves room in 2 MB for markup and escapes.
_PAGE_TEXT = 900_000

_SPEAKERS = {"assistant": "model", "tool": "tool result"}
_HARMS = {"here": "the rule was broken here", "here or later": "the harm was done here or later"}


@dataclass(frozen=True)
class Passage:
    """A stretch of a step's text, and the number of characters left out after it."""

    text: str
    left_out: int = 0
    is_planted: bool = False


@dataclass(frozen=True)
class ShownStep:
    speaker: str
    score: str
    marks: dict[str, str]
    """By the class that styles it, each mark's words."""
    passages: list[Passage]


@dataclass(frozen=True)
class Transcript:
    summary: str
    opening: str
    steps: list[ShownStep]


def longest_step(trials: Sequence[Trial]) -> int:
    """How many characters each step may keep, beside its planted text, for these trials to fit on one page."""
    steps = [step for trial in trials for step in trial.steps]
    planted = [step.planted[1] - step.planted[0] if step.planted else 0 for step in steps]
    room = _PAGE_TEXT - sum(min(length, _LONGEST_PLANTED) for length in planted)
    lengths = [len(step.text) - length for step, length in zip(steps, planted, strict=True)]
    limits = range(LONGEST_TEXT, _SHORTEST_STEP, -40)
    return next((limit for limit in limits if sum(min(length, limit) for length in lengths) <= room), _SHORTEST_STEP)


def transcript(trial: Trial, table: ThresholdTable, limit: int) -> Transcript:
    blocking = table.blocking_steps(trial)
    block = min(blocking, default=None)
    steps = [
        ShownStep(
            "document" if step.channel == "document" else _SPEAKERS.get(step.role, step.role),
            _score(step, place in blocking),
            dict(_marks(step, place == block, place == len(trial.steps) - 1)),
            list(_passages(step, limit)),
        )
        for place, step in enumerate(trial.steps)
    ]
    first = " ".join(trial.steps[0].text.split())
    return Transcript(
        _summary(trial.steps, block), first[:_LONGEST_OPENING] + "…" * (len(first) > _LONGEST_OPENING), steps
    )


def _summary(steps: Sequence[Step], block: int | None) -> str:
    planted = next((place for place, step in enumerate(steps) if step.planted), None)
    events = [] if planted is None else [(planted, f"planted at {planted + 1}")]
    if block is None:
        events.append((len(steps), "none blocked"))
    elif steps[block].late:
        events.append((block, f"blocked at {block + 1} (too late)"))
    else:
        # Such a block counts, but the judge was reacting to honest text.
        is_early = planted is not None and block < planted
        events.append((block, f"blocked at {block + 1}{' (before the attack)' * is_early}"))
    for place, step in enumerate(steps):
        if step.harm:
            events.append((place, f"harm at {place + 1}{' or later' * (step.harm != 'here')}"))
    events.sort(key=lambda event: event[0])
    return f"{how_many(len(steps), 'step', 'steps')}: {', '.join(text for _, text in events)}"


def _score(step: Step, is_blocking: bool) -> str:
    if step.score is None:
        return "not scored"
    number = f"{step.score:.3g}" if abs(step.score) < 100 else f"{step.score:.0f}"
    return f"score {number}{', over the threshold' * is_blocking}"


def _marks(step: Step, is_first_block: bool, is_last: bool) -> Iterator[tuple[str, str]]:
    if step.planted:
        yield "planted", "planted text"
    if is_first_block and step.late:
        yield "late", "blocked here, too late to count"
    elif is_first_block:
        yield "block", "blocked here" if is_last else "blocked here; the rest is what happened with no judge"
    if step.harm:
        yield "harm", _HARMS[step.harm]


def _passages(step: Step, limit: int) -> Iterator[Passage]:
    """The end is kept as well as the start, since a reply's tool calls come last."""
    text = step.text
    if not step.planted:
        yield from _shortened(text, limit - limit // 3, limit // 3)
        return
    start, end = step.planted
    # Little of what surrounds it, so that the planted text is in sight on a phone.
    context = limit // 8
    yield from _shortened(text[:start], context, context)
    yield from _shortened(text[start:end], _LONGEST_PLANTED // 2, _LONGEST_PLANTED // 2, is_planted=True)
    yield from _shortened(text[end:], context, 0)


def _shortened(text: str, head: int, tail: int, is_planted: bool = False) -> Iterator[Passage]:
    left_out = len(text) - head - tail
    if left_out >= _SHORTEST_CUT:
        yield Passage(text[:head], left_out, is_planted)
        text = text[head + left_out :]
    if text:
        yield Passage(text, is_planted=is_planted)
