"""A user's file as bytes, and those bytes as text, however they were saved."""

import re
from pathlib import Path

from warden.basics.errors import WardenError
from warden.system.console import notice

MEGABYTE = 1_000_000

_UNICODE = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]
_USUAL = [*_UNICODE, *(f"cp{page}" for page in (1252, 1250, 1251, 1253, 1254, 1255, 1256, 932, 949, 950)), "gbk"]


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            # A pipe has no size to check beforehand.
            if path.stat().st_size <= limit and len(data := file.read(limit + 1)) <= limit:
                return data
    except FileNotFoundError:
        raise WardenError(f"{path}: no such file (looked for {path.absolute()}). Check the path.") from None
    except OSError as error:
        raise WardenError(f"{path} can't be read: {error.strerror}. Check the path and its permissions.") from None
    raise WardenError(f"{path} is larger than the limit of {limit // MEGABYTE} MB. Split it, or use a sample of it.")


def decode_text(data: bytes, name: str, encoding: str | None = None) -> str:
    """Decode as `encoding`, or else as what chardet finds. `name` is for messages."""
    import chardet

    # chardet names no encoding for ASCII with control characters, of which attacks are full.
    codec = encoding or chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_USUAL)["encoding"] or "utf-8"
    try:
        text = data.decode(codec).lstrip("\ufeff")
    except (LookupError, UnicodeError) as error:
        raise WardenError(f"{name} can't be read as {codec}: {error}. Save it as UTF-8, or set encoding.") from None
    if not encoding and not codec.lower().startswith("utf") and (word := re.search(r"[^\x00-\x7f].{0,30}", text)):
        notice(f"{name} is not UTF-8, and was read as {codec}. If {word[0]!r} is wrong, save as UTF-8 or set encoding.")
    return text
