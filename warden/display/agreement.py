"""The targets' agreement as a table."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from warden.basics.errors import WardenError
from warden.display.tables import Table
from warden.display.words import interval, percent
from warden.results.agreement import agreements
from warden.results.folder import read_trials
from warden.results.record import Run

_KINDS = {"attack": "plain attacks", "search": "evasions"}


def agreement(folders: Sequence[Path], runs: Sequence[Run]) -> Iterator[Table]:
    """Only for runs that differ in their target alone."""
    done = {
        str(run.names.target): (folder, run)
        for folder, run in zip(folders, runs, strict=True)
        if run.status == "complete"
    }
    others = [{key: value for key, value in run.config.items() if key != "target"} for _, run in done.values()]
    if len(done) < max(2, len(runs)) or any(other != others[0] for other in others):
        return
    try:
        found = list(agreements({name: list(read_trials(folder)) for name, (folder, _) in done.items()}))
    except WardenError:
        return
    rows = [
        (
            _KINDS[pair.role],
            " and ".join(pair.targets),
            pair.agree.n,
            interval(pair.agree),
            " and ".join(percent(metric.value) for metric in pair.obeyed),
        )
        for pair in found
    ]
    if rows:
        yield Table("Where the targets agree", ("on", "targets", "n", "agree", "each obeyed"), rows)
