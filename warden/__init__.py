"""Measure prompt-injection defenses. The names in `__all__` are the public API; all else may change."""

from pathlib import Path as _Path

from warden.api import Result, evaluate, load_run, score
from warden.basics.errors import WardenError
from warden.core import Evidence, Verdict, View
from warden.defenses.plugins import defense
from warden.registry import check, detector
from warden.running.guard import Guard
from warden.samples.families import family
from warden.samples.operators import operator
from warden.version import VERSION as _VERSION

__version__ = _VERSION
__all__ = [
    "Evidence",
    "Guard",
    "Result",
    "Verdict",
    "View",
    "WardenError",
    "check",
    "defense",
    "detector",
    "evaluate",
    "family",
    "load_run",
    "operator",
    "score",
]

# A wheel holds conf/ and plugins/ inside the package; in a checkout they lie beside it.
_package = _Path(__file__).parent
if not (_package / "conf").is_dir():
    __path__.append(str(_package.parent))
