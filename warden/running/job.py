"""One job: wire a config into an experiment, run it, and leave a run folder whatever happens."""

import gc
import json
import platform
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

from warden.arena.estimate import estimate
from warden.basics.errors import INTERRUPTED, NotEnoughEvidence, NothingToMeasure, Stopped, WardenError, explained
from warden.basics.options import parse
from warden.config import targets
from warden.config.compose import Composed
from warden.config.settings import Settings
from warden.config.wiring import Wiring
from warden.core import Trial
from warden.display.report import report
from warden.models.calls import Calls
from warden.models.hosted import TOKENS_OF_AN_UNLIMITED_REPLY
from warden.results.doubts import unfinished
from warden.results.evasions import evasions, exported
from warden.results.folder import append_trials, read_run, write_run
from warden.results.record import FORMAT, Counts, Metrics, Names, Run
from warden.results.summary import summarise
from warden.running.resuming import as_it_began, occupied, refuse_other_config, refuse_other_data
from warden.system.keys import redact
from warden.system.storage import exclusively, write_text
from warden.version import VERSION

_LIBRARIES = ("litellm", "ctranslate2", "scikit-learn", "hydra-core")
_NEW_OBJECTS_BETWEEN_COLLECTIONS = 20_000


def run_job(composed: Composed, folder: Path) -> Run:
    """The result is run.json's content. A failure is recorded in it, not raised, so that a sweep goes on.

    To resume is to run again: every choice follows from the seed, and every call made so far is in the folder.
    """
    with exclusively(folder), _collecting_less_often():
        earlier = read_run(folder) if (folder / "run.json").exists() else None
        if earlier is not None:
            if not composed.values.get("resume"):
                raise occupied(folder)
            composed = as_it_began(earlier, composed)
            refuse_other_config(folder, earlier, composed)
            if earlier.exit_status == 0 and not earlier.counts.errors:
                return earlier
        return _Job(composed, folder, earlier).run()


@contextmanager
def _collecting_less_often() -> Iterator[None]:
    """With many calls in flight, Python's default takes a seventh of a run's CPU to look through live objects."""
    before = gc.get_threshold()
    gc.set_threshold(max(before[0], _NEW_OBJECTS_BETWEEN_COLLECTIONS) if before[0] else 0)
    try:
        yield
    finally:
        gc.set_threshold(*before)


def reserve(composed: Composed, folder: Path) -> Composed:
    """Leave a job that has not begun, for `warden resume` to find. The result runs it."""
    folder.mkdir(parents=True)
    write_run(folder, _Job(composed, folder, None).state)
    return replace(composed, values=composed.values | {"resume": True})


class _Job:
    def __init__(self, composed: Composed, folder: Path, earlier: Run | None) -> None:
        self.composed = composed
        self.folder = folder
        self.earlier = earlier
        self.trials: list[Trial] = []
        self.state = Run(
            format=FORMAT,
            status="partial",
            exit_status=NotEnoughEvidence.exit_status,
            message="The run has not finished. To go on: warden resume DIR",
            started=datetime.now(UTC).isoformat(timespec="seconds"),
            names=Names(**composed.names),
            config=composed.values | {"resume": False},
            versions={"warden": VERSION, "python": platform.python_version()}
            | {name: version(name) for name in _LIBRARIES},
            thresholds=[],
            spent=0.0,
            counts=Counts(trials=0, errors=0),
            metrics=Metrics(),
        )
        self.state = self.state.updated(doubts=[unfinished(self.state)])

    def run(self) -> Run:
        start = time.monotonic()
        if self.earlier is None:
            write_run(self.folder, self.state)
        try:
            run = self._play()
        except (WardenError, OSError, KeyboardInterrupt) as error:
            # Until a resumed run has passed its checks, the folder stays as it was.
            if self.earlier is not None and self.earlier.data:
                raise
            run = _failed(self.state, error)
        errors = sum(trial.error is not None for trial in self.trials)
        run = run.updated(
            counts=run.counts.updated(trials=len(self.trials), errors=errors),
            seconds=round(time.monotonic() - start, 2),
        )
        run = run if run.measured else run.updated(doubts=[unfinished(run)])
        write_run(self.folder, run)
        write_text(self.folder / "report.html", report(run, self.trials))
        return run

    def _play(self) -> Run:
        settings = parse(Settings, self.composed.values, "")
        with closing(
            Calls(settings.retry, settings.concurrency, self.folder, settings.max_cost, settings.dry_run)
        ) as calls:
            wiring = Wiring(settings, self.composed, calls)
            experiment, stage = wiring.experiment, wiring.stage(self._record)
            self.state = self.state.merged(wiring.description())
            self._begin()
            if settings.dry_run:
                models = (settings.target, targets.model_for(settings, "attacker_model"))
                planned = estimate(
                    experiment, stage, *(m.get("max_tokens", 512) or TOKENS_OF_AN_UNLIMITED_REPLY for m in models)
                )
                message = "This was a dry run: nothing was called."
                return self.state.updated(estimate=planned, exit_status=0, message=message)
            try:
                experiment.run(stage, self.state.thresholds.append)
            finally:
                self.state = self.state.updated(spent=calls.budget.spent)
        if settings.shards > 1:
            message = f"Shard {settings.shard} of {settings.shards} is scored. See warden merge."
            return self.state.updated(exit_status=0, message=message)
        if found := evasions(self.trials, settings.search.on_error):
            write_text(self.folder / "evasions.jsonl", "".join(f"{json.dumps(exported(t))}\n" for _, t in found))
        return summarise(self.state, self.trials)

    def _begin(self) -> None:
        if self.earlier is not None:
            refuse_other_data(self.folder, self.earlier, self.state)
            self.earlier = None
        write_run(self.folder, self.state)
        (self.folder / "trials.jsonl").write_bytes(b"")

    def _record(self, trials: Sequence[Trial]) -> None:
        append_trials(self.folder, trials)
        self.trials.extend(trials)


def _failed(run: Run, error: WardenError | OSError | KeyboardInterrupt) -> Run:
    if isinstance(error, KeyboardInterrupt):
        return run.updated(exit_status=INTERRUPTED, message="Interrupted. To go on: warden resume DIR")
    if isinstance(error, OSError):
        return run.updated(message=f"{redact(explained(error))} Then: warden resume DIR")
    status = "partial" if isinstance(error, Stopped) else "failed"
    run = run.updated(nothing_to_measure=True) if isinstance(error, NothingToMeasure) else run
    return run.updated(status=status, exit_status=error.exit_status, message=redact(str(error)))
