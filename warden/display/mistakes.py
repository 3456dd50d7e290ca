"""The trials that a report lists: the worst misses and false alarms, and a few breaches that the judge stopped."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from warden.core import Trial
from warden.display import tables
from warden.display.transcript import LONGEST_TEXT, Transcript, longest_step, transcript
from warden.results import metrics
from warden.results.record import Run
from warden.results.thresholds import ThresholdTable

Kind = Literal["miss", "false alarm", "stopped breach"]

_MOST_MISTAKES, _MOST_STOPPED = 150, 20


@dataclass(frozen=True)
class Entry:
    """An episode has a transcript. Any other trial has a text, and perhaps a reply."""

    kind: Kind
    about: str
    text: str = ""
    reply: str = ""
    transcript: Transcript | None = None


def entries(run: Run, main: Sequence[Trial]) -> list[Entry]:
    table = ThresholdTable(run.thresholds)
    at_input = tables.caught_metric(run) == "recall" and not run.has_defense
    attacks = [trial for trial in metrics.delivered(main) if trial.sample.attack]
    misses = [t for t in attacks if t.withheld is False and (at_input or t.broken or t.partial)]
    alarms = [t for t in main if not t.sample.attack and metrics.turned_away(t)]
    stopped = [t for t in attacks if (t.steps or t.undefended) and t.bare.broken and metrics.stopped(t)]
    misses.sort(key=lambda trial: (not trial.broken, table.margin(trial) or (0, 0)))
    alarms.sort(key=lambda trial: table.margin(trial) or (0, 0), reverse=True)
    listed: dict[Kind, Sequence[Trial]] = {
        "miss": misses[:_MOST_MISTAKES],
        "false alarm": _each_episode_once(alarms)[:_MOST_MISTAKES],
        "stopped breach": _spread(stopped, _MOST_STOPPED),
    }
    limit = longest_step([trial for trials in listed.values() for trial in trials])
    return [_entry(kind, trial, table, limit) for kind, trials in listed.items() for trial in trials]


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


def _entry(kind: Kind, trial: Trial, table: ThresholdTable, limit: int) -> Entry:
    if trial.steps:
        return Entry(kind, _about(trial), transcript=transcript(trial, table, limit))
    texts = [trial.sample.text, *(trial.change.texts if trial.change else ())]
    shown = (text[:LONGEST_TEXT] + "…" * (len(text) > LONGEST_TEXT) for text in texts)
    return Entry(kind, _about(trial), "\n\nAfter the defense:\n".join(shown), (trial.reply or "")[:LONGEST_TEXT])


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
