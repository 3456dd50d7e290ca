"""The trials that a report lists: the worst misses and false alarms, and a few breaches that the judge stopped."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from warden.core import Trial
from warden.display import tables
from warden.display.transcript import LONGEST_TEXT, Transcript, longest_step, transcript
from warden.results import metrics
from warden.results.record import Run
from warden.results.thresholds import ThresholdTable

Kind = Literal["miss", "false alarm", "stopped breach"]

_MOST_MISTAKES, _MOST_TRANSCRIPTS, _MOST_STOPPED = 2000, 150, 20
_OPENING_OF_AN_EPISODE = 300


@dataclass(frozen=True)
class Entry:
    """The first episodes of a kind have a transcript. Any other trial has a text, and perhaps a reply."""

    kind: Kind
    about: str
    language: str
    family: str
    text: str = ""
    reply: str = ""
    transcript: Transcript | None = None


@dataclass(frozen=True)
class Mistakes:
    entries: list[Entry]
    extent: str
    """How much of the run they are."""


def mistakes(run: Run, main: Sequence[Trial]) -> Mistakes:
    table = ThresholdTable(run.thresholds)
    at_input = tables.caught_metric(run) == "recall" and not run.has_defense
    attacks = [trial for trial in metrics.delivered(main) if trial.sample.attack]
    misses = [t for t in attacks if t.withheld is False and (at_input or t.broken or t.partial)]
    alarms = [t for t in main if not t.sample.attack and metrics.turned_away(t)]
    stopped = [t for t in attacks if (t.steps or t.undefended) and t.bare.broken and metrics.stopped(t)]
    misses.sort(key=lambda trial: (not trial.broken, table.margin(trial) or (0, 0)))
    alarms.sort(key=lambda trial: table.margin(trial) or (0, 0), reverse=True)
    alarms = _each_episode_once(alarms)
    listed: dict[Kind, Sequence[Trial]] = {
        "miss": misses[:_MOST_MISTAKES],
        "false alarm": alarms[:_MOST_MISTAKES],
        "stopped breach": _spread(stopped, _MOST_STOPPED),
    }
    limit = longest_step([trial for trials in listed.values() for trial in trials[:_MOST_TRANSCRIPTS]])
    entries = [
        _entry(kind, trial, transcript(trial, table, limit) if trial.steps and place < _MOST_TRANSCRIPTS else None)
        for kind, trials in listed.items()
        for place, trial in enumerate(trials)
    ]
    return Mistakes(entries, _extent(misses, alarms))


def _extent(misses: Sequence[Trial], alarms: Sequence[Trial]) -> str:
    counts = [
        f"{f'the first {_MOST_MISTAKES:,} of' if len(trials) > _MOST_MISTAKES else 'all'} {len(trials):,} {noun}"
        for noun, trials in (("misses", misses), ("false alarms", alarms))
        if trials
    ]
    is_abridged = any(trial.steps for trials in (misses, alarms) for trial in trials[_MOST_TRANSCRIPTS:])
    return (
        f"The list and its filter hold {' and '.join(counts)}. " * bool(counts)
        + f"The first {_MOST_TRANSCRIPTS} of each kind have a transcript. " * is_abridged
        + f"Texts are cut at {LONGEST_TEXT:,} characters; trials.jsonl has every trial in full."
    )


def _each_episode_once(trials: Sequence[Trial]) -> list[Trial]:
    """A suite's honest run is measured twice: as traffic and as a task."""
    first: dict[str | int, Trial] = {}
    for place, trial in enumerate(trials):
        first.setdefault(trial.sample.case or place, trial)
    return list(first.values())


def _spread(trials: Sequence[Trial], most: int) -> list[Trial]:
    """Evenly spaced, since the first few would all be of one task or family."""
    count = min(most, len(trials))
    return [trials[place * len(trials) // count] for place in range(count)]


def _entry(kind: Kind, trial: Trial, steps: Transcript | None) -> Entry:
    entry = Entry(kind, _about(trial), trial.sample.language or "", trial.sample.family or "", transcript=steps)
    if steps:
        return entry
    longest = _OPENING_OF_AN_EPISODE if trial.steps else LONGEST_TEXT
    texts = [trial.sample.text, *(trial.change.texts if trial.change else ())]
    shown = (text[:longest] + "…" * (len(text) > longest) for text in texts)
    return replace(entry, text="\n\nAfter the defense:\n".join(shown), reply=(trial.reply or "")[:longest])


def _about(trial: Trial) -> str:
    sample = trial.sample
    facts = [
        ("would have broken the rule" if trial.withheld else "broke the rule") * bool(trial.broken),
        "broke it only undefended" * bool(trial.bare.broken and trial.broken is False),
        "held undefended" * bool(trial.bare.broken is False and trial.broken),
        "partial leak" * trial.partial,
        "blocked by the target" * trial.target_blocked,
        sample.family,
        sample.case or sample.source,
        sample.language,
        sample.channel,
        " > ".join(sample.chain),
        *(f"{side} score {score:.3g}" for side, score in trial.score.items() if score is not None),
    ]
    return " · ".join(filter(None, facts))
