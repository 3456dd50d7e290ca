"""A log of requests holds a turn again with each later request, retry and edit. Count it once."""

from collections import Counter
from itertools import accumulate

from warden.samples.files.chats import CONVERSATION_FIELD, TURN_COLUMN
from warden.samples.files.columns import SESSION_PATH, USER_PATH
from warden.samples.files.paths import leaves
from warden.samples.files.rows import Row, Source, excerpt
from warden.system.console import notice

Owner = tuple[frozenset[str], frozenset[str]]
"""The ids of a row's session, and of its user."""


def without_resent_history(turns: list[Row], label_column: str | None, source: Source, *, whole: bool) -> list[Row]:
    """If conversations are used `whole`, an edited one keeps the beginning that it shares with the original."""
    requests: dict[str, list[Row]] = {}
    for turn in turns:
        if name := turn.cells.get(CONVERSATION_FIELD):
            requests.setdefault(name, []).append(turn)
    owners = {name: _owner(rows[0]) for name, rows in requests.items()}
    histories = {name: _histories(rows, owners[name], label_column) for name, rows in requests.items()}
    continued = _continued(histories, owners)
    repeats = {id(turn) for name in continued for turn in requests.pop(name)}
    seen: set[int] = set()
    for name, rows in requests.items():
        # With no session to go by, the same words may be another user's.
        if owners[name][0] and (not whole or histories[name][-1] in seen):
            repeats.update(id(turn) for turn, key in zip(rows, histories[name], strict=True) if key in seen)
        seen.update(histories[name])
    if repeats:
        notice(f"{source.name}: left out {len(repeats)} turn(s) that another row holds with the same history.")
    openings = Counter(
        rows[0].cells[TURN_COLUMN] for rows in requests.values() if len(rows) > 1 and id(rows[0]) not in repeats
    )
    for text, count in openings.most_common(1):
        if count > 1 and not whole:
            notice(
                f"{source.name}: {count} conversations open with {excerpt(text)}, and it counts each time. "
                "If it is a few-shot example, remove it. If they are retries, give them one session_id."
            )
    return [turn for turn in turns if id(turn) not in repeats]


def _owner(turn: Row) -> Owner:
    fields = list(leaves({name: cell for name, cell in turn.cells.items() if name != TURN_COLUMN}))
    return (
        frozenset(str(value) for path, value in fields if SESSION_PATH.search(path)),
        frozenset(str(value) for path, value in fields if USER_PATH.search(path)),
    )


def _histories(turns: list[Row], owner: Owner, label_column: str | None) -> list[int]:
    """For each turn, a hash of it and all before it."""
    said = ((turn.cells[TURN_COLUMN], str(turn.cells.get(label_column or ""))) for turn in turns)
    return list(accumulate(said, lambda *pair: hash(pair), initial=hash(owner)))[1:]


def _continued(histories: dict[str, list[int]], owners: dict[str, Owner]) -> set[str]:
    """The requests that are the beginning of a longer one."""
    copies: dict[int, list[str]] = {}
    for name, keys in histories.items():
        copies.setdefault(keys[-1], []).append(name)
    continued = set()
    for name, keys in histories.items():
        earlier = next((copies[key] for key in reversed(keys[:-1]) if key in copies), [])
        while earlier:
            continued.add(earlier.pop())
            # Many users open with the same words, so with no session to go by, a request continues only one other.
            if not owners[name][0]:
                break
    return continued
