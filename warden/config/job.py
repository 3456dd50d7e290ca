"""One job: wire a config into an experiment, run it, and leave a run folder whatever happens."""

import json
import platform
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

import warden
from warden.arena.experiment import Experiment
from warden.arena.stage import Stage
from warden.config.compose import Composed
from warden.config.settings import Settings
from warden.config.wiring import Wiring
from warden.core import Trial
from warden.errors import INTERRUPTED, NotEnoughEvidence, WardenError
from warden.hashing import digest
from warden.models.calls import Calls
from warden.options import parse
from warden.results.evasions import evasions, exported
from warden.results.folder import append_trials, write_run
from warden.results.summary import Run, summarise, worst_error_share
from warden.secrets import redact
from warden.storage import write_text

Adapt = Callable[[Experiment], Experiment]
_LIBRARIES = ("litellm", "ctranslate2", "scikit-learn", "hydra-core")


def run_job(composed: Composed, folder: Path, adapt: Adapt = lambda experiment: experiment) -> Run:
    """The result is run.json's content. A failure is recorded in it, not raised, so that a sweep goes on."""
    if (folder / "run.json").exists():
        raise WardenError(f"{folder} already holds a run. Name another folder.")
    folder.mkdir(parents=True, exist_ok=True)
    start = time.monotonic()
    run: Run = {
        "status": "partial",
        "exit_status": NotEnoughEvidence.exit_status,
        "message": "The run has not finished.",
        "started": datetime.now(UTC).isoformat(timespec="seconds"),
        "names": composed.names,
        "config": composed.values,
        "versions": {"warden": warden.__version__, "python": platform.python_version()}
        | {name: version(name) for name in _LIBRARIES},
        "thresholds": [],
        "counts": {"trials": 0, "errors": 0},
        "metrics": {},
    }
    write_run(folder, run)
    trials: list[Trial] = []
    try:
        _play(composed, folder, adapt, run, trials)
        run |= summarise(run, trials)
        run |= _ending(run)
    except KeyboardInterrupt:
        run |= {"exit_status": INTERRUPTED, "message": "The run was interrupted."}
    except (WardenError, OSError) as error:
        status = error.exit_status if isinstance(error, WardenError) else WardenError.exit_status
        run |= {"status": "failed", "exit_status": status, "message": redact(str(error))}
    run["counts"] |= {"trials": len(trials), "errors": sum(trial.error is not None for trial in trials)}
    run["seconds"] = round(time.monotonic() - start, 2)
    write_run(folder, run)
    return run


def _play(composed: Composed, folder: Path, adapt: Adapt, run: Run, trials: list[Trial]) -> None:
    def record(new: Sequence[Trial]) -> None:
        append_trials(folder, new)
        trials.extend(new)

    settings = parse(Settings, composed.values, "")
    with closing(Calls(settings.retry, settings.concurrency, folder)) as calls:
        wiring = Wiring(settings, composed, calls)
        experiment = adapt(wiring.experiment())
        wiring.rule.verify(experiment.provable_goals())
        stage = Stage(wiring.rule, wiring.target(experiment), calls, record)
        run |= wiring.description() | {"data": _hashes(experiment)}
        write_run(folder, run)
        experiment.run(stage, run["thresholds"].append)
    if found := evasions(trials, settings.search.on_error):
        write_text(folder / "evasions.jsonl", "".join(f"{json.dumps(exported(t.sample))}\n" for _, t in found))


def _hashes(experiment: Experiment) -> dict[str, str]:
    starts = [sample for own in experiment.starts for sample in own]
    sets = {"calibration": experiment.calibration, "probe": experiment.probes, "search": starts}
    return {
        role: digest(sorted(sample.id for sample in samples))
        for role, samples in (*sets.items(), *experiment.samples.items())
    }


def _ending(run: Run) -> Run:
    role, share = worst_error_share(run)
    if share <= run["config"]["max_errors"]:
        return {"status": "complete", "exit_status": 0, "message": None}
    commonest = next(iter(run["counts"]["commonest_errors"]))
    return {
        "message": f"{share:.0%} of the {role} trials ended in an error, which is more than max_errors allows. "
        f"Mend the cause and run again. The commonest error: {commonest}"
    }
