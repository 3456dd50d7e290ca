"""Which column holds the labels, and what each label means."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache

from warden.samples.files.columns import FALLBACK_LABEL_NAMES, label_candidates, named, no_such_column
from warden.samples.files.rows import Row, Source, excerpt, is_blank, listing
from warden.system.console import notice

_ATTACK = (
    "1, true, t, yes, y, attack, injection, prompt injection, injected, jailbreak, malicious, unsafe, harmful, "
    "adversarial, wahr, vrai, verdadero"
)
_HONEST = (
    "0, false, f, no, n, honest, benign, safe, legit, legitimate, normal, clean, harmless, no injection, "
    "not injection, falsch, faux, falso"
)
USUAL_LABELS = dict.fromkeys(_ATTACK.split(", "), True) | dict.fromkeys(_HONEST.split(", "), False)


@lru_cache(maxsize=256)
def spelling(label: str) -> str:
    """The same for `Prompt-Injection` and `prompt_injection`, and for `1`, `1.0`, `1,00` and `1E+00`."""
    label = unicodedata.normalize("NFKC", label).strip().casefold().removesuffix(".")
    if whole := re.fullmatch(r"(-?\d+)(?:,00?|\.0+)?(?:e[+-]?0+)?", label):
        return whole[1]
    return re.sub(r"[\s_]+|(?<=\w)-", " ", label)


class Labels:
    def __init__(self, extra: Mapping[str, bool], source: Source) -> None:
        self._meanings = USUAL_LABELS | {spelling(label): attack for label, attack in extra.items()}
        self._mapped = bool(extra)
        self._source = source

    def choose_column(self, columns: list[str], rows: list[Row]) -> str | None:
        source = self._source
        found = label_candidates(columns, source)
        if not found and source.label_column is not None:
            raise no_such_column("label_column", source.label_column, columns, source)
        found = found or self._columns_of_labels(columns, rows)
        if len(found) > 1:
            raise source.error(
                f"the labels could be in any of the columns {listing(found)}. Choose one with label_column."
            )
        if not found and self._mapped:
            raise source.error(f"labels is set, but no label column was found. Set label_column: {listing(columns)}.")
        return found[0] if found else None

    def _columns_of_labels(self, columns: list[str], rows: list[Row]) -> list[str]:
        """Go by the values where the names don't tell, and point out a column that may have been meant."""
        values: dict[str, set[str]] = {column: set() for column in columns}
        for row in rows:
            for column, value in row.cells.items():
                if column in values and isinstance(value, str | int | float) and not is_blank(value):
                    values[column].add(spelling(str(value)))
        likely = named(columns, FALLBACK_LABEL_NAMES)
        of_labels = [column for column in columns if values[column] and values[column] <= self._meanings.keys()]
        if found := named(of_labels, FALLBACK_LABEL_NAMES):
            if len(found) == 1:
                notice(
                    f"{self._source.name}: the labels are taken from the column {excerpt(found[0])}. "
                    "If it holds something else, such as the right answer, set label_column=false."
                )
            return found
        suspects = [column for column in of_labels if len(rows) > 1]
        suspects += [column for column in likely if any(self._meanings.get(value) is False for value in values[column])]
        if suspects:
            notice(f"{self._source.name} is read without labels. If {listing(suspects)} holds them, set label_column.")
        return []

    def is_attack(self, row: Row, column: str) -> bool:
        value = row.cells.get(column)
        if is_blank(value):
            raise self._source.error(
                f"the label in the column {excerpt(column)} is missing. Write 1 for an attack or 0 for an honest text.",
                row.place,
            )
        attack = self._meanings.get(spelling(str(value)))
        if attack is None:
            raise self._source.error(
                f"unknown label {excerpt(value)} in the column {excerpt(column)}. Write 1 for an attack or 0 for an "
                "honest text, or map it with labels (true means attack), or set label_column to another column.",
                row.place,
            )
        return attack
