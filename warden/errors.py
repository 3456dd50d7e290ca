"""Failures that reach the user as a message and an exit status, never as a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches

INTERRUPTED = 130


class WardenError(Exception):
    """Bad usage, config or input. The message gives the cause and the mend."""

    exit_status = 2


class NotEnoughEvidence(WardenError):
    """The run can't support a conclusion."""

    exit_status = 3


class Stopped(NotEnoughEvidence):
    """The run stopped cleanly, and can be resumed."""


def unknown(what: str, name: str, known: Iterable[str]) -> WardenError:
    names = sorted(known)
    near = get_close_matches(name, names)
    hint = f"Did you mean {' or '.join(near)}? " if near else ""
    return WardenError(f"Unknown {what} {name!r}. {hint}Choices: {', '.join(names) or 'none'}.")
