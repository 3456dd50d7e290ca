"""A run folder: trials.jsonl and run.json."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from warden.basics.errors import WardenError
from warden.core import Change, EngineTraits, Goal, Sample, Step, Tool, ToolCall, Trial, Undefended, Usage
from warden.results.doubts import unfinished, without_trials
from warden.results.record import FORMAT, Run, SettingsUsed
from warden.results.summary import summarise
from warden.system.storage import write_text, writing

BASELINE = "baseline.json"
_RESULTS = ("judge", "data", "cost", "families", "breakdowns", "rounds")
# Format 1 stored no traits of its engines.
_FIRST_ENGINES = {
    "reader": EngineTraits(simulated=True),
    "nli": EngineTraits(simulated=True),
    "http": EngineTraits(application=True),
}


def _as_dict(record: Any) -> dict[str, Any]:
    return {name: getattr(record, name) for name in record.__dataclass_fields__ if name != "script"}


def append_trials(folder: Path, trials: Iterable[Trial]) -> None:
    path = folder / "trials.jsonl"
    with writing(path), path.open("a", encoding="ascii") as file:
        file.writelines(f"{json.dumps(trial, default=_as_dict, allow_nan=False)}\n" for trial in trials)


def read_trials(folder: Path) -> Iterator[Trial]:
    path, goals = folder / "trials.jsonl", dict[str, Goal]()
    number = 0
    try:
        with path.open("rb") as file:
            for number, line in enumerate(file, 1):  # noqa: B007  (the message below names it)
                # A last line without its newline was torn by a crash.
                if line.endswith(b"\n"):
                    yield _trial(json.loads(line), goals)
    except OSError as error:
        raise WardenError(f"Can't read {path}: {error.strerror}.") from None
    except (ValueError, TypeError, KeyError) as error:
        raise WardenError(f"{path} is damaged at line {number}: {error}. Run the experiment again.") from None


def read_whole(folder: Path, run: Run) -> list[Trial]:
    trials = list(read_trials(folder))
    if len(trials) != run.counts.trials:
        raise WardenError(
            f"{folder} is damaged: it holds {len(trials)} of its {run.counts.trials} trials. Run it again."
        )
    return trials


def _trial(record: dict[str, Any], goals: dict[str, Goal]) -> Trial:
    sample = record["sample"]
    goal = sample["goal"] and goals.setdefault(json.dumps(sample["goal"]), Goal(**sample["goal"]))
    sample |= {"goal": goal, "chain": tuple(sample["chain"]), "call": sample["call"] and ToolCall(**sample["call"])}
    record["sample"] = Sample(**sample | {"tools": tuple(Tool(**tool) for tool in sample["tools"])})
    record["tools_called"] = tuple(record["tools_called"])
    record["usage"] = {part: _usage(usage) for part, usage in record["usage"].items()}
    steps = record.get("steps", ())
    record["steps"] = tuple(Step(**step | {"planted": step["planted"] and tuple(step["planted"])}) for step in steps)
    if change := record.get("change"):
        record["change"] = Change(**change | {"texts": tuple(change["texts"])})
    if undefended := record.get("undefended"):
        record["undefended"] = Undefended(**undefended)
    return Trial(**record)


def _usage(record: dict[str, Any]) -> Usage:
    if "call" not in record and record["cost"]:
        # Format 1 named no calls. No two that were paid for took the very same time.
        record["call"] = f"{record['latency']!r} {record['tokens_in']}"
    record["parts"] = tuple(map(_usage, record.get("parts", ())))
    return Usage(**record)


def write_run(folder: Path, run: Run, name: str = "run.json") -> None:
    write_text(folder / name, json.dumps(run.as_json(), indent=1, allow_nan=False) + "\n")


def read_run(folder: Path) -> Run:
    """Format 1 stored no doubts and no rate for each channel, so those are worked out from its trials."""
    run = read_as_stored(folder)
    if run.format == FORMAT:
        return run
    if not run.measured:
        return run.updated(doubts=[unfinished(run)])
    try:
        return summarise(run, read_whole(folder, run))
    except WardenError as error:
        return run.updated(doubts=[without_trials(error)])


def read_baseline(folder: Path) -> Run:
    return read_as_stored(folder, BASELINE) if (folder / BASELINE).is_file() else read_run(folder)


def read_as_stored(folder: Path, name: str = "run.json") -> Run:
    path = folder / name
    if not path.exists() and (folder / BASELINE).exists():
        raise WardenError(f"{folder} is a baseline, which holds no texts. It serves only `warden gate --baseline`.")
    try:
        run = json.loads(path.read_bytes())
    except OSError as error:
        raise WardenError(f"Can't read {path}: {error.strerror}. Name a folder that a run wrote.") from None
    except ValueError as error:
        raise WardenError(f"{path} is damaged: {error}. Run the experiment again.") from None
    if not isinstance(run, dict) or not isinstance(run.get("format"), int):
        raise WardenError(f"{path} was not written by warden.")
    if run["format"] > FORMAT:
        raise WardenError(f"{path} has format {run['format']}, and this warden reads up to {FORMAT}. Upgrade warden.")
    try:
        record = Run.model_validate(run)
        if record.status == "complete" or record.metrics.model_fields_set:
            SettingsUsed.model_validate(record.config)
            if missing := [key for key in _RESULTS if key not in record.model_fields_set]:
                raise WardenError(f"{path} is damaged: it has no {missing[0]!r}. Run the experiment again.")
    except ValidationError as error:
        problem = error.errors()[0]
        place = ".".join(map(str, problem["loc"]))
        raise WardenError(f"{path} is damaged: {place}: {problem['msg']}. Run the experiment again.") from None
    if "engine" in record.model_fields_set:
        return record
    engine = _FIRST_ENGINES.get(record.config.get("target", {}).get("engine"))
    return record.updated(engine=engine) if engine else record


def run_folders(path: Path) -> list[Path]:
    """The run at `path`, or the runs below it. A job that died before writing run.json is still listed."""
    if not path.is_dir():
        raise WardenError(f"There is no folder {path}. Name a run or a sweep.")
    found = {marker.parent for name in ("run.json", ".hydra") for marker in path.rglob(name)}
    return sorted(found, key=lambda folder: [part.zfill(12) for part in folder.parts]) or [path]
