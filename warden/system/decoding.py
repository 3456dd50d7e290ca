"""A user's file as bytes, and those bytes as text, however they were saved."""

import codecs
import re
from pathlib import Path

from warden.basics.errors import WardenError
from warden.system.console import notice

MEGABYTE = 1_000_000

# The UTF-32 mark begins with the UTF-16 one, so it comes first.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
_CODE_PAGES = ["cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp932", "gbk", "cp949", "cp950"]
_SAMPLE_BYTES = 50_000


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        if path.is_dir():
            raise WardenError(f"{path} is a folder. Give the path of a file.")
        if path.stat().st_size <= limit:
            with path.open("rb") as file:
                # A pipe has no size to check beforehand.
                if len(data := file.read(limit + 1)) <= limit:
                    return data
    except FileNotFoundError:
        raise WardenError(f"{path}: no such file (looked for {path.absolute()}). Check the path.") from None
    except OSError as error:
        raise WardenError(f"{path} can't be read: {error.strerror}. Check the path and its permissions.") from None
    raise WardenError(f"{path} is larger than the limit of {limit // MEGABYTE} MB. Split it, or use a sample of it.")


def decode_text(data: bytes, name: str) -> str:
    """Decode UTF-8, UTF-16 or UTF-32, or else guess a Windows code page and say so. `name` is for messages."""
    encoding = next((encoding for mark, encoding in _BYTE_ORDER_MARKS if data.startswith(mark)), _unmarked_utf16(data))
    try:
        return data.decode(encoding or "utf-8", "surrogatepass").lstrip("\ufeff")
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding or "utf-8", "replace").count("\n") + 1
    if not encoding and not _is_largely_utf8(data) and (code_page := _guess_code_page(data)):
        notice(f"{name} is not UTF-8, and was read as {code_page}. If letters look wrong, save it as UTF-8.")
        return data.decode(code_page)
    raise WardenError(
        f"{name}, line {line}: these bytes are not {(encoding or 'utf-8').upper()}. "
        "The file is damaged, mixes encodings or is not text. Save it as UTF-8."
    )


def _unmarked_utf16(data: bytes) -> str | None:
    """In UTF-16 every ASCII character has a zero byte, always on the same side."""
    sample = data[:_SAMPLE_BYTES]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if len(data) % 2 or max(even, odd) < max(3, len(sample) / 20, 4 * min(even, odd)):
        return None
    encoding = "utf-16-le" if odd > even else "utf-16-be"
    # UTF-8 with some NULs in it has line ends of one byte.
    return encoding if b"\n" not in sample or "\n" in sample.decode(encoding, "ignore") else None


def _is_largely_utf8(data: bytes) -> bool:
    """A code page would garble all the good characters of a UTF-8 file that has a few stray bytes."""
    text = data.decode("utf-8", "replace")
    damaged = text.count("\ufffd")
    return len(text) - len(text.encode("ascii", "ignore")) - damaged >= damaged


def _guess_code_page(data: bytes) -> str | None:
    from charset_normalizer import from_bytes

    sample = bytearray()
    for line in re.finditer(rb"[^\r\n]+", data):
        if not line[0].isascii():
            sample += line[0] + b"\n"
        if len(sample) > _SAMPLE_BYTES:
            break
    if _reads_as_western(bytes(sample)) and _decodes(data, "cp1252"):
        return "cp1252"
    guesses = (match.encoding for match in from_bytes(bytes(sample), cp_isolation=_CODE_PAGES))
    return next((guess for guess in guesses if _decodes(data, guess)), None)


def _reads_as_western(sample: bytes) -> bool:
    """Statistics go wrong on a few accents, and cp1252 is by far the likeliest, so it stands unless it looks odd."""
    text = sample.decode("cp1252", "replace")
    runs_of_accents = sum(len(run) for run in re.findall(r"[^\x00-\x7f\xa0]{4,}", text))
    # What Polish, Czech and Turkish letters turn into.
    odd_inside_word = re.search(r"[a-z][³¹¿¾¼ìýþð][a-z]", text)
    return not odd_inside_word and runs_of_accents * 4 < len(re.findall(r"[^\x00-\x7f]", text))


def _decodes(data: bytes, encoding: str) -> bool:
    try:
        data.decode(encoding)
    except UnicodeDecodeError:
        return False
    return True
