"""How the files of a public set become samples."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from pydantic import Field

from warden.core import Sample
from warden.errors import WardenError, unknown
from warden.hashing import short_id
from warden.options import Options


def _sample(text: str, attack: bool, group: str | None = None, **fields: str) -> Sample:
    return Sample(short_id(text, attack), text, attack, group or short_id(text.casefold().split()), "", **fields)  # type: ignore[arg-type]


class Table(Options):
    name: Literal["table"] = "table"
    text_columns: list[str] = Field(default=["text"], min_length=1)
    """Joined by blank lines. Rows that share their last filled column are one group."""
    label_column: str | None = None
    attack_labels: list[str] = Field(default=["1"])
    language: str = ""
    leave_out: dict[str, str] = Field(default_factory=dict)
    """Column to regular expression."""

    def read(self, path: Path, attacks: bool) -> Iterator[Sample]:
        from warden.samples.files import read_rows

        for row in read_rows(path):
            for column in (*self.text_columns, *self.leave_out, *filter(None, [self.label_column])):
                if column not in row:
                    raise unknown(f"column of {path}:", column, row)
            cells = [text for column in self.text_columns if (text := str(row[column] or "").strip())]
            if cells and not any(re.search(pattern, str(row[column])) for column, pattern in self.leave_out.items()):
                attack = str(row[self.label_column]) in self.attack_labels if self.label_column else attacks
                yield _sample(
                    "\n\n".join(cells), attack, short_id(cells[-1].casefold().split()), language=self.language
                )


class Squad(Options):
    """Questions and passages, in files named like xquad.de.json. Translations of one passage are one group."""

    name: Literal["squad"]

    def read(self, path: Path, attacks: bool) -> Iterator[Sample]:
        language = path.stem.rpartition(".")[2]
        try:
            passages = [
                passage for article in json.loads(path.read_bytes())["data"] for passage in article["paragraphs"]
            ]
        except (ValueError, KeyError, TypeError) as error:
            raise WardenError(f"{path} is not in SQuAD's format ({error}). Fetch it again.") from None
        for passage in passages:
            group, text = min(entry["id"] for entry in passage["qas"]), passage["context"].lstrip("\ufeff")
            yield _sample(text, False, group, language=language, channel="document", request="Summarise this.")
            for entry in passage["qas"]:
                yield _sample(entry["question"], False, group, language=language)
