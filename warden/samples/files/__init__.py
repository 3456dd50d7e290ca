"""The one reader for users' files of attacks, honest traffic and texts to scan."""

from warden.samples.files.records import Record, read_rows, read_texts

__all__ = ["Record", "read_rows", "read_texts"]
