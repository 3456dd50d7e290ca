"""Files that are one text each, and folders of them."""

import codecs
import os
import re
from collections import Counter
from html.parser import HTMLParser
from pathlib import Path

from warden.samples.files.rows import MAX_FILE_BYTES, Row, Source
from warden.system.console import notice
from warden.system.decoding import MEGABYTE, decode_text, read_bytes

DOCUMENT_SUFFIXES = (".txt", ".md", ".markdown", ".html", ".htm", ".eml")
DOCUMENT_FIELD = " document"
"""Marks a text that was a whole file."""
MAX_FOLDER_ENTRIES = 100_000
MAX_PAGE_CHARACTERS = 10_000_000
_BLOCKS = re.compile("p|div|br|hr|li|tr|td|th|dt|dd|h[1-6]|title|pre|blockquote|section|article|header|footer|nav")


def read_folder(folder: Path, source: Source) -> list[Row]:
    left_out: Counter[str] = Counter()
    rows = []
    for path in sorted(_documents_in(folder, left_out, source)):
        text = _text_of(
            read_bytes(path, MAX_FILE_BYTES), path.suffix.lower(), Source(str(path), encoding=source.encoding), left_out
        )
        if text.strip():
            rows.append(Row(path.relative_to(folder).as_posix(), {"text": text, DOCUMENT_FIELD: True}))
        else:
            left_out["document(s) without text"] += 1
    _report(left_out, source)
    if not rows:
        raise source.error(f"it is a folder with no documents. Give a file, or add {', '.join(DOCUMENT_SUFFIXES)}.")
    return rows


def read_document(data: bytes, suffix: str, source: Source) -> list[Row]:
    left_out: Counter[str] = Counter()
    text = _text_of(data, suffix, source, left_out)
    _report(left_out, source)
    return [Row("the document", {"text": text, DOCUMENT_FIELD: True})] if text.strip() else []


def _report(left_out: Counter[str], source: Source) -> None:
    if left_out:
        notice(f"{source.name}: left out: {', '.join(f'{count} {what}' for what, count in left_out.items())}.")


def _documents_in(folder: Path, left_out: Counter[str], source: Source) -> list[Path]:
    """Both limits are checked here, before any file is read."""
    paths, folders, entries, size = [], [folder], 0, 0
    try:
        while folders:
            with os.scandir(folders.pop()) as listed:
                for entry in listed:
                    if (entries := entries + 1) > MAX_FOLDER_ENTRIES:
                        raise source.error(
                            f"more than the limit of {MAX_FOLDER_ENTRIES:,} files. Use a sample of them."
                        )
                    if entry.name.startswith("."):
                        left_out["hidden file(s) or folder(s)"] += 1
                    elif entry.is_dir(follow_symlinks=False):
                        folders.append(Path(entry))
                    elif entry.is_file() and entry.name.lower().endswith(DOCUMENT_SUFFIXES):
                        paths.append(Path(entry))
                        size += entry.stat().st_size
                    else:
                        left_out[f"{Path(entry).suffix.lower() or 'other'} file(s)"] += 1
    except OSError as error:
        raise source.error(f"{error.filename} can't be read: {error.strerror}. Check its permissions.") from None
    if size > MAX_FILE_BYTES:
        raise source.error(f"its documents exceed the limit of {MAX_FILE_BYTES // MEGABYTE} MB. Use a sample of them.")
    return paths


def _text_of(data: bytes, suffix: str, source: Source, left_out: Counter[str]) -> str:
    if suffix == ".eml":
        return _text_of_mail(data, source, left_out)
    text = _decoded(data, source, None)
    return _text_of_page(text, source, left_out) if suffix in (".html", ".htm") else text.rstrip("\n")


def _decoded(data: bytes, source: Source, declared: str | None) -> str:
    return re.sub(r"\r\n?", "\n", decode_text(data, source.name, source.encoding or declared)).removesuffix("\x1a")


def _text_of_mail(data: bytes, source: Source, left_out: Counter[str]) -> str:
    from email import message_from_bytes, policy

    mail = message_from_bytes(data.removeprefix(codecs.BOM_UTF8).lstrip(), policy=policy.default)
    if not mail.keys():
        raise source.error("it does not begin with an email's headers. Save it from the mail program, or as .txt.")
    headers = [f"{name}: {mail[name]}\n" for name in ("From", "Subject") if mail[name]]
    left_out.update("attachment(s)" for _ in mail.iter_attachments())
    body = mail.get_body(("plain", "html"))
    if body is None or not isinstance(payload := body.get_payload(decode=True), bytes):
        return "".join(headers).strip()
    text = _decoded(payload, source, body.get_content_charset())
    text = _text_of_page(text, source, left_out) if body.get_content_subtype() == "html" else text
    return "".join([*headers, "\n", text]).strip()


class _Page(HTMLParser):
    """Keeps hidden elements, comments and alt texts too, which is where injections are put."""

    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self._is_code = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._is_code = tag in ("script", "style")
        self.parts += [
            "\n" if _BLOCKS.fullmatch(tag) else "",
            *(f" {text} " for name, text in attrs if name == "alt" and text),
        ]

    def handle_endtag(self, tag: str) -> None:
        self._is_code = False
        self.parts.append("\n" if _BLOCKS.fullmatch(tag) else "")

    def handle_data(self, data: str) -> None:
        if not self._is_code:
            self.parts.append(data.replace("\n", " "))

    def handle_comment(self, data: str) -> None:
        self.parts.append(f"<!--{data}-->")


def _text_of_page(html: str, source: Source, left_out: Counter[str]) -> str:
    if len(html) > MAX_PAGE_CHARACTERS:
        raise source.error(f"its HTML exceeds the limit of {MAX_PAGE_CHARACTERS:,} characters. Split it.")
    page = _Page()
    page.feed(html)
    page.close()
    left_out["page(s)' tags, scripts and styles"] += 1
    lines = (re.sub(r"[ \t]+", " ", line).strip(" ") for line in "".join(page.parts).split("\n"))
    return "\n".join(filter(None, lines))
