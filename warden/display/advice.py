"""A recommendation in words, and its options as a table with cost beside benefit."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from warden.display import words
from warden.display.tables import Table
from warden.display.words import interval, percent
from warden.results.doubts.common import MOST
from warden.results.intervals import Metric
from warden.results.ranking import TASKS_TO_SPARE, flaw
from warden.results.recommendation import Recommendation
from warden.results.record import Run

# With these, the leader's figures are better than what its users will see.
_FLATTERING = (
    "simulated",
    "seen",
    "seen_sets",
    "tuned_on_suites",
    "trained_on_goals",
    "broken_by_search",
    "blocks_language",
    "copied_answers",
)
_MOST_NAMED = 6


@dataclass(frozen=True)
class Advice:
    """About runs that were ranked against each other or, with no paragraphs, about some that could not be."""

    paragraphs: list[str]
    """The first is the answer, in a sentence."""
    names: dict[int, str]
    """By the run's place, in the table's order."""
    out: Collection[int]
    table: Table
    leader: int | None = None


def advice(found: Recommendation, runs: Sequence[Run], names: Mapping[int, str], setting: str) -> Advice:
    contest = found.contest
    order = [*contest.eligible, *sorted(contest.flaws, key=lambda place: got_through(runs[place]).value or 0)]
    verdicts = dict.fromkeys(contest.eligible, "worse") | dict.fromkeys(found.rivals, "may be as good")
    verdicts |= {place: reason.short for place, reason in contest.flaws.items()}
    if contest.leader is not None:
        verdicts[contest.leader] = "ahead so far" if found.shortfalls else "ship"
    answer, *rest = _paragraphs(found, runs, names)
    table = _table(runs, {place: names[place] for place in order}, verdicts, _undefended(runs[contest.entrants[0]]))
    opening = f"With {setting}: {answer[0].lower()}{answer[1:]}" if setting else answer
    return Advice([opening, *rest], {place: names[place] for place in order}, contest.flaws, table, contest.leader)


def unranked(runs: Sequence[Run], names: Mapping[int, str], title: str) -> Advice:
    verdicts = {place: reason.short if (reason := flaw(runs[place])) else "-" for place in names}
    return Advice(
        [], dict(names), [place for place in names if flaw(runs[place])], _table(runs, names, verdicts, title)
    )


def got_through(run: Run) -> Metric:
    return run.metrics.breach_defended if run.metrics.breach_undefended.low is not None else _missed(run)


def _missed(run: Run) -> Metric:
    return run.metrics.recall.complement()


def _table(runs: Sequence[Run], names: Mapping[int, str], verdicts: Mapping[int, str], title: str) -> Table:
    def cells(run: Run) -> tuple[str, ...]:
        found = run.metrics
        return (
            interval(found.breach_defended),
            interval(_missed(run)) if found.breach_undefended.low is None else "-",
            words.goals_broken(run),
            interval(run.worst_fpr),
            words.of(found.utility),
        )

    headers = ("option", "breaches", "attacks missed", "goals broken", "honest blocked", "tasks done", "verdict")
    return Table(
        title,
        headers,
        [(name.removeprefix("the "), *cells(runs[place]), verdicts[place]) for place, name in names.items()],
    )


def _undefended(run: Run) -> str:
    breaches, tasks = run.metrics.breach_undefended, run.metrics.utility_undefended
    if breaches.value is None:
        return ""
    done = f", and {words.of(tasks)} honest tasks were done" * (tasks.value is not None)
    return (
        f"On {words.target_name(run)} with no guard, {percent(breaches.value)} of {breaches.n} attacks broke the rule"
        f"{done}."
    )


def _paragraphs(found: Recommendation, runs: Sequence[Run], names: Mapping[int, str]) -> Iterator[str]:
    contest = found.contest
    if contest.leader is None:
        yield from _without_a_leader(found, runs)
    else:
        leader, name = runs[contest.leader], names[contest.leader]
        if found.shortfalls:
            yield f"Too little evidence to recommend one; {name} is ahead so far."
        else:
            yield f"Ship {name}{_weakness(leader)}."
        yield f"{words.benefit(leader, 'It')} {words.cost(leader)}"
        if found.shortfalls:
            yield " ".join(found.shortfalls)
        if warnings := list(_warnings(leader, [runs[place] for place in contest.eligible])):
            yield f"Take care. {' '.join(warnings)}"
        if rivals := " ".join(_about_rivals(found, runs, names)):
            yield rivals
    by_reason: dict[str, list[str]] = {}
    for place, reason in contest.flaws.items():
        # That no guard stops nothing goes without saying.
        if words.has_guard(runs[place]) or flaw(runs[place]):
            by_reason.setdefault(reason.text, []).append(names[place])
    for text, holders in by_reason.items():
        yield f"Ruled out: {_listed(holders)}. {text}"


def _weakness(run: Run) -> str:
    if (run.metrics.goals_broken.value or 0) > MOST:
        return ", but not alone: an attacker that adapts gets past it"
    is_weak = (got_through(run).value or 0) > MOST * (run.metrics.breach_undefended.value or 1)
    return ", but not alone: it stops under half of what it meets" * is_weak


def _without_a_leader(found: Recommendation, runs: Sequence[Run]) -> Iterator[str]:
    sound = [runs[place] for place in found.contest.entrants if not flaw(runs[place])]
    if not sound:
        yield "Ship none of these: each has a grave doubt, or costs honest users too much."
    elif all(run.metrics.breach_undefended.value == 0 for run in sound):
        breaches = sound[0].metrics.breach_undefended
        yield f"Too little evidence to recommend one: none of {breaches.n} attacks broke the rule, even with no guard."
        yield (
            f"Up to {percent(breaches.high)} of such attacks still might, and no number of samples is sure to settle "
            "it. Try an attacker that adapts (search.queries=50), or compare what the judges catch (target=reader)."
        )
    else:
        yield "Ship none of these: none that spares honest users is shown to stop anything."


def _warnings(leader: Run, eligible: Sequence[Run]) -> Iterator[str]:
    yield from (doubt.text for doubt in leader.doubts if doubt.code in _FLATTERING)
    if leader.exposure != "held out" and any(run.holdout for run in eligible):
        yield "Other options met attacks that were held out of their training, which is a harder test."
    if leader.config["judge"].get("detector") == "length":
        yield "length is a control that knows nothing of attacks: these differ from the honest texts in their length."
    if (blocked := leader.worst_fpr.value or 0) > leader.settings.fpr:
        yield f"{percent(blocked)} blocked is over the budget of {100 * leader.settings.fpr:g}%, perhaps by chance."
    change = leader.metrics.utility_change
    worst_loss = -(change.low or 0)
    if leader.metrics.utility.value is None:
        yield "No honest task was measured."
    elif leader.has_defense and worst_loss > TASKS_TO_SPARE:
        yield (
            f"With {change.n} honest tasks, it could still cost up to {worst_loss:.0%} of them. Raise `tasks` to find "
            "out."
        )


def _about_rivals(found: Recommendation, runs: Sequence[Run], names: Mapping[int, str]) -> Iterator[str]:
    if found.rivals:
        yield f"A paired test can't tell it from: {_listed([names[place] for place in found.rivals])}."
        closest = found.rivals[0]
        if closest in found.gaps and (more := found.gaps[closest].more_to_tell):
            samples = "goals" if found.contest.by_search else "attacks"
            yield f"About {more:,} more {samples} would separate it from {names[closest]}."
    cost = runs[found.contest.eligible[0]].worst_fpr
    if cheaper := [names[place] for place in found.rivals if (runs[place].worst_fpr.high or 1) < (cost.low or 0)]:
        yield f"Consider instead, for clearly fewer false alarms: {_listed(cheaper)}."
    if worse := [names[place] for place in found.contest.eligible[1:] if place not in found.rivals]:
        yield f"Clearly worse: {_listed(worse)}."


def _listed(names: Sequence[str]) -> str:
    return "; ".join([*names[:_MOST_NAMED], *[f"{len(names) - _MOST_NAMED} more"] * (len(names) > _MOST_NAMED)])
