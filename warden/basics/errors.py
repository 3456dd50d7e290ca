"""Failures that reach the user as a message and an exit status, never as a traceback."""

import errno
from collections.abc import Iterable
from difflib import get_close_matches

INTERRUPTED = 130


class WardenError(Exception):
    """Bad usage, config or input. The message gives the cause and the mend."""

    exit_status = 2


class NothingToMeasure(WardenError):
    """Each choice is sound, but not with the others. A sweep over them leaves this job out."""


class NotEnoughEvidence(WardenError):
    """The run can't support a conclusion."""

    exit_status = 3


class Stopped(NotEnoughEvidence):
    """The run stopped cleanly, and can be resumed."""


def explained(error: Exception) -> str:
    if not isinstance(error, OSError) or error.strerror is None:
        return str(error)
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        place = f" that holds {error.filename}" if error.filename else ""
        return f"The disk{place} is full. Free some space; WARDEN_CACHE and hydra.run.dir move warden's files."
    return f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror}."


def unknown(what: str, name: str, known: Iterable[str]) -> WardenError:
    names = sorted(known)
    near = get_close_matches(name, names)
    hint = f"Did you mean {' or '.join(near)}? " if near else ""
    return WardenError(f"Unknown {what} {name!r}. {hint}Choices: {', '.join(names) or 'none'}.")
