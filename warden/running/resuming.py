"""What may differ between a stopped run and the run that finishes it."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path

from warden.basics.errors import WardenError
from warden.config import workspace
from warden.config.compose import Composed
from warden.config.settings import Limits
from warden.results.record import Run
from warden.version import VERSION

MAY_CHANGE = tuple(Limits.model_fields)
# These follow warden's own corpus and code. No score is mixed when they change: a resumed run takes only calls from
# its folder, each under a key of what was asked and of whom.
_DATA_OF_A_RELEASE = ("traffic", "calibration", "task", "judge")


def occupied(folder: Path) -> WardenError:
    return WardenError(f"{folder} already holds a run. Name another folder, or use warden resume.")


def as_it_began(earlier: Run, composed: Composed) -> Composed:
    """Another release had other defaults for the search, and other probes in its experiments."""
    if not _is_of_another_release(earlier):
        return composed
    stored = {key: earlier.config[key] for key in ("about", "search", "probes") if key in earlier.config}
    return replace(composed, values=composed.values | stored)


def refuse_other_config(folder: Path, earlier: Run, composed: Composed) -> None:
    free = set(MAY_CHANGE)
    if _is_of_another_release(earlier):
        free |= composed.values.keys() - earlier.config.keys()
        free |= {
            group
            for group, name in composed.names.items()
            if name == getattr(earlier.names, group)
            and workspace.is_builtin("target" if group in workspace.MODELS else group, name)
        }
    _refuse_changes(folder, "config", earlier.config, composed.values, free)


def refuse_other_data(folder: Path, earlier: Run, now: Run) -> None:
    free = _DATA_OF_A_RELEASE if _is_of_another_release(earlier) else ()
    _refuse_changes(folder, "data", earlier.data or now.data, now.data, free)


def _is_of_another_release(run: Run) -> bool:
    return run.versions.get("warden") != VERSION


def _refuse_changes(
    folder: Path, what: str, before: Mapping[str, object], now: Mapping[str, object], free: Collection[str]
) -> None:
    if changed := sorted(key for key in {*before, *now} if key not in free and before.get(key) != now.get(key)):
        code = " That is the judge's code." if (what, changed) == ("data", ["judge"]) else ""
        raise WardenError(
            f"{folder} can't be resumed: its {what} has changed ({', '.join(changed)}).{code} Undo that, or start "
            "a new run."
        )
