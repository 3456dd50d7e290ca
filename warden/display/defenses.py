"""Judges and defenses side by side, each paired with the undefended target and with the best."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from warden.basics.errors import WardenError
from warden.display import words
from warden.display.cross_target import worst_fpr
from warden.display.tables import Table
from warden.display.words import interval, percent
from warden.results.folder import read_whole
from warden.results.ranking import Contest, contests
from warden.results.record import Run
from warden.results.rivals import attacks_of, more_breaches

_HEADERS = ("run", "judge", "defense", "goals broken", "breach", "change", "against the best", "utility")
_NOTE = (
    "Differences are in points, and paired; change is from no judge and no defense. One whose interval leaves out 0 is "
    "significant at 5%, each on its own. "
    "under attack: attacked tasks that were still done. lost: honest texts blocked, cut or mostly erased on the worst "
    "attacked channel. tokens and ms: the median that is added to an honest task; a model's own time varies."
)


def defenses(folders: Sequence[Path], names: Sequence[str], runs: Sequence[Run]) -> Iterator[Table]:
    for contest in contests(runs):
        if not any(runs[place].has_defense for place in contest.entrants):
            continue
        against = _against_the_best(folders, runs, contest)
        in_order = sorted(contest.entrants, key=lambda place: runs[place].metrics.breach_defended.value or 0)
        rows = [(names[place], *_cells(runs[place], against.get(place, "-"))) for place in in_order]
        bare = runs[contest.entrants[0]].metrics
        title = (
            f"Undefended: {words.counted(bare.breach_undefended)} attacks broke the rule; "
            f"{percent(bare.utility_undefended.value)} of {bare.utility_undefended.n} honest tasks were done"
        )
        yield Table(title, (*_HEADERS, "under attack", "lost", "altered", "tokens", "ms"), rows, _NOTE)


def _against_the_best(folders: Sequence[Path], runs: Sequence[Run], contest: Contest) -> dict[int, str]:
    if contest.winner is not None:
        with suppress(WardenError):
            attacks = {p: attacks_of(runs[p], read_whole(folders[p], runs[p])) for p in contest.entrants}
            found = {p: interval(more_breaches(attacks[p], attacks[contest.winner]), "_change") for p in attacks}
            return found | {contest.winner: "best"}
    return {}


def _cells(run: Run, against_the_best: str) -> tuple[str, ...]:
    found, names = run.metrics, run.names
    return (
        f"{names.judge}{f' at {names.placement}' * (names.placement != 'input')}",
        f"{words.defense_name(run)}{' (grave doubt)' * bool(run.grave_doubts)}",
        words.counted(found.goals_broken),
        percent(found.breach_defended.value),
        interval(found.breach_change, "breach_change"),
        against_the_best,
        *(percent(metric.value) for metric in (found.utility, found.utility_attacked, worst_fpr(run), found.altered)),
        *words.overhead(run),
    )
