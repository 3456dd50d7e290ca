"""Choose the reader for a file."""

import re
from pathlib import Path

from warden.samples.files.delimited import read_delimited, read_lines
from warden.samples.files.packed import read_parquet, read_workbook
from warden.samples.files.rows import MAX_FILE_BYTES, Row, Source
from warden.samples.files.structured import read_json, read_yaml
from warden.system.console import notice
from warden.system.decoding import decode_text, read_bytes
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
    ".txt": read_lines,
}
_PACKED_READERS = {".xlsx": read_workbook, ".xlsm": read_workbook, ".parquet": read_parquet}


def read_file(path: Path, source: Source) -> list[Row]:
    suffix = path.suffix.lower()
    data = read_bytes(path, MAX_YAML_BYTES if _TEXT_READERS.get(suffix) is read_yaml else MAX_FILE_BYTES)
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
    if data.startswith((b"PK\x03\x04", b"\x1f\x8b")):
        raise source.error("this is an archive or a document of another kind. Unpack it, or save it as CSV.")
    if suffix not in _TEXT_READERS:
        known = ", ".join([*_TEXT_READERS, *_PACKED_READERS])
        raise source.error(f"its extension names no known format. Use one of {known}.")
    # DOS tools such as `copy` end a file with Ctrl-Z.
    text = decode_text(data, source.name).removesuffix("\x1a")
    return _TEXT_READERS[suffix](text if suffix == ".txt" else _without_fence(text, source), source)


def _without_fence(text: str, source: Source) -> str:
    """Files pasted from a chat assistant come in a Markdown code fence. Line numbers stay as they are."""
    opening = re.match(r"```\w*(?=[\r\n])", text)
    if not opening or not text.rstrip().endswith("\n```"):
        return text
    notice(f"{source.name}: skipped the Markdown code fence around its content.")
    return text[opening.end() :].rstrip().removesuffix("```")
