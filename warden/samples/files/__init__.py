"""The one reader for users' files of attacks, honest traffic and texts to scan."""

from warden.samples.files.chats import CONVERSATION_FIELD
from warden.samples.files.records import Record, read_rows, read_texts

__all__ = ["CONVERSATION_FIELD", "Record", "read_rows", "read_texts"]
