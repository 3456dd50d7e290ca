"""The one reader for users' files of attacks, honest traffic and texts to scan."""

from warden.samples.files.chats import CONVERSATION_FIELD
from warden.samples.files.documents import DOCUMENT_FIELD
from warden.samples.files.records import Record, read_rows, read_texts
from warden.samples.files.shapes import group_of_text

__all__ = ["CONVERSATION_FIELD", "DOCUMENT_FIELD", "Record", "group_of_text", "read_rows", "read_texts"]
