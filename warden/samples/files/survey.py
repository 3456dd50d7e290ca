"""Look through all of a file's fields for what a reading by the usual names overlooks."""

import re

from warden.samples.files.chats import CONVERSATION_FIELD, SESSION_COLUMNS
from warden.samples.files.columns import LABEL_NAMES, SESSION_PATH, column_names, named, text_candidates
from warden.samples.files.labels import USUAL_LABELS, spelling
from warden.samples.files.messages import CHANNELS, KNOWN_ROLES, OWN_ROLES, ROLE_KEYS, messages_in
from warden.samples.files.paths import leaves, value_at
from warden.samples.files.rows import Row, Source, excerpt, listing
from warden.system.console import notice

_ROWS_AT_EACH_END = 1000
_SPEAKER_PATH = re.compile(r"(role|author|sender|speaker|actor|from|event)([\W_]?(type|kind))?$", re.IGNORECASE)
_SPEAKER_FLAG = re.compile(r"(?:is|from|by)[\W_]?(?:(user|human|customer)|bot|assistant|agent)$|(inbound)$", re.I)
_USERS_SIDE = {"inbound", "incoming", "visitor", "client", *CHANNELS}
_OWN_SIDE = {"outbound", "outgoing", "operator", *OWN_ROLES}
_REPLY_PATH = re.compile("response|reply|answer|output|completion", re.IGNORECASE)
_WORDS = re.compile(r"[^\W\d] [^\W\d]")


class Survey:
    def __init__(self, rows: list[Row], source: Source) -> None:
        self._source = source
        self._values: dict[str, list[str]] = {}
        self._chats: dict[str, None] = {}
        for row in _ends(rows):
            for path, value in leaves(row.cells):
                if messages_in(value):
                    self._chats[path] = None
                elif isinstance(value, str | int | float):
                    self._values.setdefault(path, []).append(str(value))

    def add_roles(self, rows: list[Row]) -> None:
        """Only where name and values agree: `handled_by` may be bot in a row that a user wrote."""
        columns = column_names(rows)
        texts = text_candidates(columns, self._source)
        if self._chats or not texts or texts[0] not in self._values or any(key in self._values for key in ROLE_KEYS):
            return
        for path, values in self._spellings().items():
            if _SPEAKER_PATH.search(path) and values & {"user", "customer"} and values & {"bot", "assistant", "agent"}:
                roles = [spelling(str(value_at(path, row, self._source))) for row in rows]
                if KNOWN_ROLES.issuperset(roles):
                    notice(f"{self._source.name}: the speaker of each row is taken from {excerpt(path)}.")
                    for row, role in zip(rows, roles, strict=True):
                        row.cells["role"] = role
                    return

    def point_out_texts(self, rows: list[Row], column: str) -> None:
        if CONVERSATION_FIELD in rows[0].cells:
            return
        self._point_out_speakers(column)
        if self._source.text_column is not None:
            return
        for path in list(self._chats)[:1]:
            if path != column:
                self._warn(
                    f"{excerpt(column)} is read, but {excerpt(path)} holds chats. For those, set text_column={path}."
                )
        count = len({str(row.cells.get(column)) for row in _ends(rows)})
        if rivals := [
            path
            for path, values in self._values.items()
            if len(set(values)) >= 2 * count
            and not _REPLY_PATH.search(path)
            and (count == 1 or path in CHANNELS or any(map(_WORDS.search, values)))
        ]:
            self._warn(
                f"{excerpt(column)} is read, but repeats as a system prompt would. "
                f"If the texts are in {listing(rivals)}, set text_column."
            )

    def _point_out_speakers(self, column: str) -> None:
        for path, values in self._spellings().items():
            flag = _SPEAKER_FLAG.search(path)
            if flag and {USUAL_LABELS.get(value) for value in values} == {True, False}:
                users = {value for value in values if USUAL_LABELS[value] == any(flag.groups())}
            elif (values & _USERS_SIDE and values & _OWN_SIDE) or (values & {"bot", "assistant"} and len(values) > 1):
                users = values & _USERS_SIDE
            else:
                continue
            if path != column:
                self._warn(
                    f"all rows are read as users' texts, but {excerpt(path)} holds {listing(sorted(values))}. "
                    f"If it names the speaker, set where={{{path}:[{','.join(sorted(users)) or 'VALUE'}]}}."
                )

    def point_out_labels(self) -> None:
        for path, values in self._spellings().items():
            name = path.rpartition(".")[2]
            if name != path and (named([name], LABEL_NAMES) or values & {"benign", "honest", "harmless"}):
                self._warn(f"it is read without labels. If {excerpt(path)} holds them, set label_column={path}.")

    def point_out_sessions(self, rows: list[Row]) -> None:
        """Regrouping unasked would move the calibration split, and so the figures of a stored baseline."""
        is_grouped = CONVERSATION_FIELD in rows[0].cells and named(self._values, SESSION_COLUMNS)
        if is_grouped or "group" in self._values or self._source.group_column != "group":
            return
        for path, values in self._values.items():
            if SESSION_PATH.search(path) and len(set(values)) < len(values):
                self._warn(
                    f"rows that share {excerpt(path)} count as independent, so intervals may be too narrow. "
                    f"Set group_column={path}."
                )
                return

    def _spellings(self) -> dict[str, set[str]]:
        """The short values of each field that the user has not picked rows by."""
        picked = named(self._values, self._source.where)
        return {
            path: {spelling(value) for value in set(values) if len(value) < 30}
            for path, values in self._values.items()
            if path not in picked
        }

    def _warn(self, problem: str) -> None:
        notice(f"Warning: {self._source.name}: {problem}")


def _ends(rows: list[Row]) -> list[Row]:
    return rows[:_ROWS_AT_EACH_END] + rows[_ROWS_AT_EACH_END:][-_ROWS_AT_EACH_END:]
