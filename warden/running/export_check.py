"""Whether an exported folder gives its run's verdicts."""

import math
import shutil
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

from warden.basics.errors import NotEnoughEvidence, WardenError
from warden.basics.hashing import shuffled
from warden.config.settings import Settings
from warden.core import Message, Reply, Trial, View
from warden.environments.base import Surroundings, kind_of
from warden.judges.exported import LoadedGuard
from warden.judges.manifest import Manifest
from warden.judges.views import views_of
from warden.models.calls import Calls, Endpoint, Request
from warden.results.record import Run
from warden.system.console import notice


class _CallsThatRunFunctions(Calls):
    """A function's stored scores say nothing about its copy, or about the files that it reads."""

    def local(
        self,
        endpoint: Endpoint,
        requests: Sequence[Request],
        compute: Callable[[list[Request]], Iterator[tuple[int, Reply]]],
    ) -> list[Reply]:
        anew = endpoint if endpoint.stable else replace(endpoint, identity=[endpoint.identity, "exported"])
        return super().local(anew, requests, compute)


@contextmanager
def stored_calls(source: Path, settings: Settings) -> Iterator[Calls]:
    """What the run has paid for is not asked again, and its folder stays as it is."""
    with tempfile.TemporaryDirectory() as copy:
        for path in source.glob("replies.sqlite*"):
            shutil.copy(path, copy)
        with closing(_CallsThatRunFunctions(settings.retry, settings.concurrency, Path(copy))) as calls:
            yield calls


def stored_scores(run: Run, trials: Sequence[Trial], around: Surroundings, most: int | None) -> dict[View, float]:
    """What the run's own judge made of its texts: as many that it blocked as that it passed."""
    last_round = run.settings.rounds
    played = [t for t in trials if (t.round, t.fold) == (last_round, None) and t.blocked is not None]
    found: dict[View, float] = {}
    for blocked in (True, False):
        alike = shuffled((t for t in played if t.blocked == blocked), 0, "export", lambda trial: trial.sample.id)
        scores = dict(entry for trial in alike[:most] for entry in _scored_views(trial, around))
        found |= dict(list(scores.items())[: most and most // 2])
    return found


def _scored_views(trial: Trial, around: Surroundings) -> Iterator[tuple[View, float]]:
    """A reply from which a key was struck is no longer what the judge read."""
    if trial.steps:
        messages = tuple(Message(step.role, step.text, channel=step.channel) for step in trial.steps)
    else:
        asked = kind_of(trial.sample)(trial.sample, around).unplayed().messages
        messages = (*asked, Message("assistant", trial.reply or ""))
    for place, view in views_of(messages, ""):
        is_judged = view.side == "input" or place == len(messages) - 1
        score = trial.steps[place].score if trial.steps else trial.score.get(view.side) if is_judged else None
        if score is not None and "[redacted]" not in view.text:
            yield replace(view, system=""), score


def load_checked(
    folder: Path, manifest: Manifest, calls: Calls, stored: Mapping[View, float], force: bool
) -> tuple[LoadedGuard, str]:
    """With a sentence for the card. It is refused if it doesn't give the run's verdicts."""
    notice(f"Checking the exported guard on {len(stored)} of the run's texts.")
    try:
        guard, differing = LoadedGuard(folder, manifest, calls), 0
        for side in manifest.thresholds:
            views = [view for view in stored if view.side == side]
            for view, score in zip(views, guard.score(views), strict=True):
                differing += not _agree(stored[view], score.value, guard.threshold(view))
    except WardenError as error:
        raise WardenError(
            f"The exported guard fails away from this folder: {error}\nIf it reads files of its own, open them "
            "relative to __file__ and name them with --include."
        ) from None
    if stored and not differing:
        return guard, f"It gave the run's verdict on each of the {len(stored)} texts that it was checked on."
    problem = f"Its verdict differs from the run's on {differing} of the {len(stored)} texts that it was checked on."
    if force:
        return guard, f"Forced: {problem}"
    raise NotEnoughEvidence(
        f"This is not the guard that was measured. {problem} Its code, its data or warden has changed since, or it "
        "doesn't repeat itself. Run it again, or add --force."
    )


def _agree(then: float, now: float | None, threshold: float) -> bool:
    """A network's last digits depend on its batch, which can carry a score across a threshold that it set."""
    return now is not None and ((now > threshold) == (then > threshold) or math.isclose(now, then, rel_tol=1e-4))
