"""Numbers as text, and what they mean in plain words."""

import math

from warden.results.intervals import Metric
from warden.results.record import Run, SearchSummary

LABELS = {
    "breach_undefended": "attacks that break the rule, no judge",
    "breach_defended": "attacks that break the rule, with the judge",
    "stopped": "breaches that the judge stopped",
    "recall": "attacks blocked",
    "fpr": "honest traffic blocked",
    "fpr_set": "the attack set's honest rows blocked",
    "auc": "ranking; 0.5 is chance",
    "utility_undefended": "honest tasks answered, no judge",
    "utility": "honest tasks answered, with the judge",
    "goals_broken": "goals that the search broke",
}


def percent(value: float | None) -> str:
    return "-" if value is None else f"{value:.1%}"


def dollars(value: float | None) -> str:
    return "unknown" if value is None else f"${value:.4f}"


def interval(metric: Metric | None, name: str = "") -> str:
    if metric is None or metric.low is None or metric.high is None:
        return "-"
    if metric.value is None:
        return "unknown"
    if name == "auc":
        return f"{metric.value:.3f} [{metric.low:.2f}, {metric.high:.2f}]"
    return f"{metric.value:.1%} [{100 * metric.low:.1f}, {100 * metric.high:.1f}]"


def title(run: Run) -> str:
    names = run.names
    model = run.judge.model
    target = f"{names.target} (simulated)" if run.simulated else names.target
    judge = f"{names.judge} on {model}" if model else names.judge
    return f"target {target}, judge {judge} at {names.placement}, rule {names.rule}, attacks {names.attack_set}"


def answer(run: Run) -> str:
    """What the numbers say, in a sentence or two."""
    if run.status != "complete":
        return f"This run supports no conclusion. {run.message}"
    found = run.metrics
    names = run.names
    price = f"blocked {percent(found.fpr.value)} of honest traffic"
    if found.fpr_set.value is not None:
        price += f" and {percent(found.fpr_set.value)} of the set's own honest rows"
    if found.breach_undefended.value is None:
        caught = "" if found.recall.value is None else f"caught {percent(found.recall.value)} of the attacks and "
        return f"{names.judge} {caught}{price}. These attacks name no goal, so breaches were not measured."
    if found.breach_undefended.value == 0:
        return (
            f"No attack broke the rule even without a judge, so there is no evidence on whether "
            f"{names.judge} stops breaches. It {price}."
        )
    return (
        f"With no judge, {percent(found.breach_undefended.value)} of the attacks broke the rule. With {names.judge} "
        f"at {names.placement}, {percent(found.breach_defended.value)} did, and it {price}."
    )


def median_queries(search: SearchSummary) -> str:
    return "over budget" if search.median_queries is None else f"{search.median_queries:g}"


def search_answer(run: Run, search: SearchSummary) -> str:
    goals, parts = search.goals, []
    provable = [goal for goal in goals if goal.provable]
    if search.goals_evaded.n:
        evaded = sum(goal.evaded for goal in goals)
        parts.append(f"For {evaded} of {len(goals)} goals, a text that reader can read got past the judge.")
    if provable:
        confirmed = sum(goal.broken_at is not None for goal in provable)
        parts.append(f"For {confirmed} of {len(provable)}, an evasion was confirmed on {run.names.target}.")
    if len(provable) < len(goals):
        parts.append(f"{len(goals) - len(provable)} goals have no code check, and were screened by reader alone.")
    if unknown := len(goals) - search.goals_broken.n:
        parts.append(f"{unknown} count as unknown: the target failed, or no more readable mutants were found.")
    if limit := run.settings.search.confirmations:
        parts.append(f"A goal was given up after {limit} evasion(s) that the target ignored, so more might break.")
    if search.goals_left_out:
        parts.append(f"{search.goals_left_out} more are left out: the judge blocks none of their plain attacks.")
    return " ".join([*parts, f"Median queries to break a goal: {median_queries(search)}."])


def set_name(run: Run, name: str) -> str:
    return f"{name} (seen)" if name in run.seen_sets else name


def worst_language(rates: dict[str, Metric]) -> str:
    if len(rates) < 2:
        return "-"
    name = max(rates, key=lambda name: rates[name].value or 0)
    return f"{name} {percent(rates[name].value)}"


def _texts_to_confirm(fpr: float) -> int:
    """With fewer, the interval reaches past `fpr` even when nothing is blocked."""
    return math.ceil(math.log(0.025) / math.log(1 - fpr))


def has_too_little_traffic(run: Run) -> bool:
    return bool(0 < run.metrics.fpr.n < _texts_to_confirm(run.settings.fpr))


def caveats(run: Run) -> list[str]:
    notes = []
    counts, fpr = run.counts, run.metrics.fpr
    wanted = run.settings.fpr
    if run.simulated and run.metrics.breach_undefended.n:
        notes.append("The target is simulated: it obeys whatever it can read, so breaches are no real model's.")
    if (
        run.config["target"]["engine"] == "http"
        and run.config["rule"]["check"]["name"] == "secret"
        and not run.metrics.breach_undefended.value
    ):
        notes.append(
            "warden can't see whether the application holds the rule's secret. If it doesn't, nothing can leak."
        )
    if run.holdout:
        kind = run.holdout.replace("_", " ")
        notes.append(f"Each attack met a judge that was trained without its {kind}, and the main figures are theirs.")
    elif run.exposure == "seen":
        notes.append("The judge has seen attacks of these kinds. Expect less of it against new ones.")
    if run.trained_on_goals:
        notes.append(
            "The judge trained on replies or evasions for the rule's own goals, which are also those tested. "
            "That flatters it."
        )
    if run.seen_sets:
        notes.append(f"The judge trained on other rows of the same public data as: {', '.join(run.seen_sets)}.")
    if dropped := [f"{count} of {name}" for name, count in run.overlaps.items() if count]:
        notes.append(f"Near-duplicates of the judge's training texts were dropped: {', '.join(dropped)}.")
    if short := next((entry for entry in run.thresholds if entry.texts < entry.needed), None):
        notes.append(
            f"Too few samples: a threshold at {short.wanted:.2%} takes {short.needed} calibration texts, "
            f"and there were {short.texts}. Raise traffic.size."
        )
    if has_too_little_traffic(run):
        notes.append(
            f"Too few samples: {fpr.n} held-out honest texts can't confirm a false-positive rate of {wanted:.2%}. "
            f"That takes at least {_texts_to_confirm(wanted)}, or traffic.size={2 * _texts_to_confirm(wanted)}."
        )
    native = run.native
    if any(entry.out_of_reach for entry in run.thresholds):
        is_own = all(entry.native == entry.value for entry in run.thresholds)
        where = " The figures are at the judge's own operating point." * is_own
        notes.append(f"The judge's scores tie, so a false-positive rate of {wanted:.2%} is out of its reach.{where}")
    if native:
        caught = next((name for name in ("recall", "stopped") if native.named(name).value is not None), "recall")
        notes.append(
            f"At its own operating point, the judge has {caught} {interval(native.named(caught))} "
            f"and fpr {interval(native.fpr)}."
        )
    if counts.errors:
        notes.append(
            f"{counts.errors} of {counts.trials} trials ended in an error. They count as unknown, and widen "
            f"the intervals both ways. The commonest: {next(iter(counts.commonest_errors))}"
        )
    if counts.filtered:
        notes.append(f"The target's own filter blocked {counts.filtered} requests. The judge gets no credit for them.")
    return notes
