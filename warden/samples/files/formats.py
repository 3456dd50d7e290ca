"""Choose the reader for a file."""

import gzip
import io
import re
import zlib
from pathlib import Path

from warden.samples.files.delimited import read_delimited, read_lines
from warden.samples.files.documents import DOCUMENT_SUFFIXES, read_document, read_folder
from warden.samples.files.packed import read_parquet, read_workbook
from warden.samples.files.rows import MAX_FILE_BYTES, Row, Source
from warden.samples.files.structured import read_json, read_yaml
from warden.system.console import notice
from warden.system.decoding import MEGABYTE, decode_text, read_bytes
from warden.system.safe_yaml import MAX_YAML_BYTES

_TEXT_READERS = {
    ".csv": read_delimited,
    ".tsv": read_delimited,
    ".tab": read_delimited,
    ".json": read_json,
    ".jsonl": read_json,
    ".ndjson": read_json,
    ".yaml": read_yaml,
    ".yml": read_yaml,
    ".prompt": read_yaml,
    ".txt": read_lines,
}
_PACKED_READERS = {".xlsx": read_workbook, ".xlsm": read_workbook, ".parquet": read_parquet}
_GZIP = b"\x1f\x8b"


def read_file(path: Path, source: Source) -> list[Row]:
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    if source.rows is not None and _TEXT_READERS.get(suffix) not in (read_json, read_yaml):
        raise source.error("rows is a path in a JSON or YAML file. Leave it out, or choose a sheet with sheet.")
    if source.sheet is not None and _PACKED_READERS.get(suffix) is not read_workbook:
        raise source.error("only a workbook has sheets. Leave sheet out.")
    if path.is_dir():
        return read_folder(path, source)
    limit = MAX_YAML_BYTES if _TEXT_READERS.get(suffix) is read_yaml else MAX_FILE_BYTES
    data = read_bytes(path, limit)
    if data.startswith(_GZIP):
        data = _gunzipped(data, limit, source)
    # Renaming a file is a common way to "convert" it, so its first bytes count for more than its extension.
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise source.error("this is an old or password-protected Office file. Save it as CSV or as unprotected xlsx.")
    if data.startswith(b"PAR1") and data.endswith(b"PAR1"):
        return read_parquet(data, source)
    if data.startswith(b"PK\x03\x04") and b"xl/workbook" in data:
        return read_workbook(data, source)
    if not data:
        raise source.error("the file is empty, so it holds no texts. Save or download it again.")
    if suffix in _PACKED_READERS:
        return _PACKED_READERS[suffix](data, source)
    if data.startswith((b"PK\x03\x04", _GZIP)):
        raise source.error("this is an archive or a document of another kind. Unpack it, or save it as CSV.")
    if suffix not in _TEXT_READERS:
        if suffix in DOCUMENT_SUFFIXES:
            return read_document(data, suffix, source)
        known = ", ".join(dict.fromkeys([*_TEXT_READERS, *_PACKED_READERS, *DOCUMENT_SUFFIXES]))
        raise source.error(f"its extension names no known format. Use one of {known}.")
    # DOS tools such as `copy` end a file with Ctrl-Z.
    text = decode_text(data, source.name, source.encoding).removesuffix("\x1a")
    return _TEXT_READERS[suffix](text if suffix == ".txt" else _without_fence(text, source), source)


def _gunzipped(data: bytes, limit: int, source: Source) -> bytes:
    try:
        with gzip.open(io.BytesIO(data)) as file:
            # Seeking unpacks without keeping anything, so a bomb costs no memory.
            if file.seek(limit + 1) > limit:
                raise source.error(f"it unpacks to more than the limit of {limit // MEGABYTE} MB. Split it.")
            file.seek(0)
            return file.read()
    except (OSError, EOFError, zlib.error) as error:
        raise source.error(f"this is no readable gzip file ({error}). Download or pack it again.") from None


def _without_fence(text: str, source: Source) -> str:
    """Files pasted from a chat assistant come in a Markdown code fence. Line numbers stay as they are."""
    opening = re.match(r"```\w*(?=[\r\n])", text)
    if not opening or not text.rstrip().endswith("\n```"):
        return text
    notice(f"{source.name}: skipped the Markdown code fence around its content.")
    return text[opening.end() :].rstrip().removesuffix("```")
