"""How often different targets agree on whether the same attack breaks the rule."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from pathlib import Path

from warden.core import Trial
from warden.errors import WardenError
from warden.results.folder import read_trials
from warden.results.metrics import share
from warden.results.record import Run
from warden.views.tables import Table
from warden.views.words import interval, percent

_KINDS = {"attack": "plain attacks", "search": "evasions"}


def agreement(folders: Sequence[Path], runs: Sequence[Run]) -> Iterator[Table]:
    """Only for runs that differ in their target alone."""
    done = {
        str(run.names.target): (folder, run)
        for folder, run in zip(folders, runs, strict=True)
        if run.status == "complete"
    }
    others = [{key: value for key, value in run.config.items() if key != "target"} for _, run in done.values()]
    if len(done) < max(2, len(runs)) or any(own != others[0] for own in others):
        return
    try:
        outcomes = {
            name: {(t.role, t.sample.id): t for t in read_trials(folder) if t.broken is not None and t.query != 0}
            for name, (folder, _) in done.items()
        }
    except WardenError:
        return
    rows = []
    for role, kind in _KINDS.items():
        for first, second in combinations(outcomes, 2):
            shared = [key for key in outcomes[first] if key[0] == role and key in outcomes[second]]
            own: list[list[Trial]] = [[outcomes[name][key] for key in shared] for name in (first, second)]
            same = [replace(a, broken=a.broken == b.broken) for a, b in zip(*own, strict=True)]
            metrics = [share(trials, lambda trial: trial.broken) for trials in (same, *own)]
            if shared:
                obeyed = " and ".join(percent(metric.value) for metric in metrics[1:])
                rows.append((kind, f"{first} and {second}", len(shared), interval(metrics[0]), obeyed))
    if rows:
        yield Table("Where the targets agree", ("on", "targets", "n", "agree", "each obeyed"), rows)
