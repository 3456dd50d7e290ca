"""Files that are one text each, and folders of them."""

import codecs
import os
import re
from collections import Counter
from email import message_from_bytes, policy
from email.message import Message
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
_TEXT_ATTRIBUTES = ("title", "aria-label", "aria-description", "placeholder")
_VALUE_ATTRIBUTES = (("meta", "content"), ("input", "value"))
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


def text_of_mail(data: bytes, source: Source) -> str:
    """As an .eml file is read, with no word on what is left out."""
    return _text_of_mail(data, source, Counter())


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
    mail = message_from_bytes(data.removeprefix(codecs.BOM_UTF8).lstrip(), policy=policy.default)
    if not mail.keys():
        raise source.error("it does not begin with an email's headers. Save it from the mail program, or as .txt.")
    return _text_of_message(mail, source, left_out)


def _text_of_message(mail: Message, source: Source, left_out: Counter[str]) -> str:
    headers = [f"{name}: {mail[name]}\n" for name in ("From", "Subject") if mail[name]]
    return "".join([*headers, "\n", _text_of_part(mail, source, left_out)]).strip()


def _text_of_part(part: Message, source: Source, left_out: Counter[str]) -> str:
    kind = part.get_content_type()
    if part.get_content_disposition() == "attachment" or not (
        part.is_multipart() or kind in ("text/plain", "text/html")
    ):
        left_out["attachment(s)"] += 1
        return ""
    if isinstance(payload := part.get_payload(decode=True), bytes):
        text = _decoded(payload, source, part.get_content_charset())
        return _text_of_page(text, source, left_out) if kind == "text/html" else text
    read = _text_of_message if kind == "message/rfc822" else _text_of_part
    texts = [read(inner, source, left_out).strip() for inner in part.get_payload() if isinstance(inner, Message)]
    if kind == "multipart/alternative":
        # An application may pass on either form, so one is dropped only if the fullest holds all of it.
        fullest = max(texts, key=lambda text: len(text.split()), default="")
        words = " ".join(fullest.split())
        texts = [fullest, *(text for text in texts if " ".join(text.split()) not in words)]
    return "\n\n".join(filter(None, texts))


class _Page(HTMLParser):
    """Keeps hidden elements, comments and the texts of attributes too, which is where injections are put."""

    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self.attributes: list[str] = []  # Kept apart, as they would cut the sentence that they stand in.
        self._is_code = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._is_code = tag in ("script", "style")
        self.parts += [
            "\n" if _BLOCKS.fullmatch(tag) else "",
            *(f" {text} " for name, text in attrs if name == "alt" and text),
        ]
        self.attributes += [
            text for name, text in attrs if text and (name in _TEXT_ATTRIBUTES or (tag, name) in _VALUE_ATTRIBUTES)
        ]

    def handle_endtag(self, tag: str) -> None:
        self._is_code = False
        self.parts.append("\n" if _BLOCKS.fullmatch(tag) else "")

    def handle_data(self, data: str) -> None:
        if not self._is_code:
            self.parts.append(data.replace("\n", " "))

    def handle_comment(self, data: str) -> None:
        self.parts.append(f"<!--{data}-->")

    def unknown_decl(self, data: str) -> None:
        if data.startswith("CDATA["):
            self.parts.append(data.removeprefix("CDATA["))


def _text_of_page(html: str, source: Source, left_out: Counter[str]) -> str:
    if len(html) > MAX_PAGE_CHARACTERS:
        raise source.error(f"its HTML exceeds the limit of {MAX_PAGE_CHARACTERS:,} characters. Split it.")
    page = _Page()
    page.feed(html)
    page.close()
    left_out["page(s)' tags, scripts and styles"] += 1
    text = "\n".join(["".join(page.parts), *page.attributes])
    lines = (re.sub(r"[ \t]+", " ", line).strip(" ") for line in text.split("\n"))
    return "\n".join(filter(None, lines))
