"""warden from Python, for notebooks and tests. Heavy modules load on first use."""

import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from warden.basics.errors import INTERRUPTED, NotEnoughEvidence, WardenError
from warden.core import Verdict
from warden.system.keys import load_environment
from warden.system.storage import new_folder

if TYPE_CHECKING:
    import pandas as pd

    from warden.config.compose import Composed

Scorer = Callable[..., Any]
"""From a list of texts to their scores, unless `judge.each` and its like say otherwise."""


@dataclass(frozen=True)
class Result:
    folder: Path
    metrics: Mapping[str, Mapping[str, Any]]
    """By name, each with `value`, `low`, `high` and `n`."""
    text: str
    """The tables and caveats that the command line prints."""
    doubts: Sequence[Mapping[str, Any]] = ()
    """Each with `code`, `grave` and `text`."""


def evaluate(*overrides: str, judge: str | Scorer | None = None, folder: str | PathLike[str] | None = None) -> Result:
    """Run one experiment. A run that supports no conclusion raises WardenError, so a test can't pass on it."""
    from warden.display.terminal import render_estimate, render_run
    from warden.running.job import run_job

    path = Path(folder) if folder is not None else new_folder("outputs")
    run = run_job(_composed(judge, overrides), path)
    if run.exit_status == INTERRUPTED:
        raise KeyboardInterrupt
    if run.exit_status:
        raise (NotEnoughEvidence if run.exit_status == NotEnoughEvidence.exit_status else WardenError)(str(run.message))
    for doubt in run.grave_doubts if run.measured else ():
        warnings.warn(str(doubt), stacklevel=2)
    return Result(
        path,
        run.metrics.as_json(),
        render_run(run) if run.measured else render_estimate(run) if run.estimate is not None else str(run.message),
        [doubt.as_json() for doubt in run.doubts],
    )


def load_run(folder: str | PathLike[str]) -> "pd.DataFrame":
    """A row for each trial. Nested fields have dotted names, such as `sample.text`; `attrs["run"]` is run.json."""
    import pandas as pd

    from warden.results.folder import read_run, read_trials

    run = read_run(Path(folder))
    frame = pd.json_normalize([asdict(trial) for trial in read_trials(Path(folder))], max_level=2)
    frame = frame.drop(columns="sample.script", errors="ignore")
    frame.attrs["run"] = run.as_json()
    return frame


def score(texts: Sequence[str], *overrides: str, judge: str | Scorer | None = None) -> list[Verdict]:
    """Judge texts as input, at the threshold that the configured traffic sets."""
    from warden.running.scanning import scanners

    if isinstance(texts, str):
        raise WardenError("score takes a list of texts, not one text.")
    with scanners([_composed(judge, overrides)], ["user"]) as (scanner,):
        records = map(scanner.record, scanner.score(list(texts)))
        return [Verdict(record["score"], record["threshold"], record["blocked"], record["error"]) for record in records]


def _composed(judge: str | Scorer | None, overrides: Sequence[str]) -> "Composed":
    from warden.basics.options import parse
    from warden.config.compose import compose, with_judge
    from warden.judges.external import GuardOptions
    from warden.models.retries import RetryPolicy

    load_environment()
    if judge is None or isinstance(judge, str):
        return with_judge(judge, list(overrides)) if judge else compose(overrides)
    name = getattr(judge, "__name__", type(judge).__name__)
    composed = with_judge(f"<python>:{name}", list(overrides))
    described = {key: value for key, value in composed.values["judge"].items() if key in GuardOptions.model_fields}
    timeout, concurrency = parse(RetryPolicy, composed.values["retry"], "retry").timeout, composed.values["concurrency"]
    lent = parse(GuardOptions, described, "judge").judge(name, judge, timeout, concurrency)
    return replace(composed, names=composed.names | {"judge": name}, judge=lent)
