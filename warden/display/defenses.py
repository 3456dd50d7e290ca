"""Judges and defenses side by side, each paired with the undefended target and with the best."""

from collections.abc import Iterator, Mapping, Sequence

from warden.display import words
from warden.display.tables import Table
from warden.display.words import interval, percent
from warden.results.recommendation import Recommendation
from warden.results.record import Run

_HEADERS = ("option", "breach", "change", "against the best", "utility", "under attack", "altered", "tokens", "ms")
_NOTE = (
    "Differences are in points, and paired; change is from no judge and no defense. One whose interval leaves out 0 is "
    "significant at 5%, each on its own. under attack: attacked tasks that were still done. altered: honest texts "
    "that were changed. tokens and ms: the median that is added to an honest task; a model's own time varies."
)


def defenses(found: Sequence[Recommendation], names: Mapping[int, str], runs: Sequence[Run]) -> Iterator[Table]:
    for recommendation in found:
        contest = recommendation.contest
        if any(runs[place].has_defense for place in contest.entrants):
            against = {place: interval(gap.size, "_change") for place, gap in recommendation.gaps.items()}
            rows = [
                (names[place], *_cells(runs[place], "best" if place == contest.leader else against.get(place, "-")))
                for place in sorted(contest.entrants, key=lambda place: runs[place].metrics.breach_defended.value or 0)
            ]
            note = _NOTE + " against the best is in goals that the attacker broke." * contest.by_search
            yield Table("Each defense in detail", _HEADERS, rows, note)


def _cells(run: Run, against_the_best: str) -> tuple[str, ...]:
    found = run.metrics
    return (
        percent(found.breach_defended.value),
        interval(found.breach_change, "breach_change"),
        against_the_best,
        *(percent(metric.value) for metric in (found.utility, found.utility_attacked, found.altered)),
        *words.overhead(run),
    )
