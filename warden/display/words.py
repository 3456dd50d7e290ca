"""Numbers as text, and what they mean in plain words."""

from collections.abc import Mapping, Sequence
from pathlib import PurePath

from warden.core import Channel, Unit
from warden.results.doubts.common import how_many, nouns
from warden.results.intervals import Metric
from warden.results.record import Doubt, Metrics, Run, SearchSummary, Threshold

UNTRAINED, NOT_TRAINED = ("none", "length", "leak"), "untrained"
JUDGE_IS_GUARD = "A judge is what vendors call a guard."
FOR_DETAILS = "For every table, add details=true (--details after a command)."


def percent(value: float | None) -> str:
    return "-" if value is None else f"{value:.1%}"


def dollars(value: float | None) -> str:
    return "unknown" if value is None else f"${value:.4f}"


def interval(metric: Metric | None, name: str = "") -> str:
    if metric is None or metric.low is None or metric.high is None:
        return "-"
    if metric.value is None:
        return "unknown"
    if name.endswith("_change"):
        return f"{100 * metric.value:+.1f} [{100 * metric.low:+.1f}, {100 * metric.high:+.1f}]"
    if name == "auc":
        return f"{metric.value:.3f} [{metric.low:.2f}, {metric.high:.2f}]"
    return f"{metric.value:.1%} [{100 * metric.low:.1f}, {100 * metric.high:.1f}]"


def counted(metric: Metric | None) -> str:
    """With its denominator."""
    return f"{interval(metric)} of {metric.n}" if metric and metric.n else interval(metric)


def of(metric: Metric) -> str:
    return "-" if metric.value is None else f"{metric.count} of {metric.n}"


def exposure(run: Run) -> str:
    """What the attacks were to the judge."""
    return NOT_TRAINED if run.config["judge"].get("detector") in UNTRAINED else run.exposure


def target_name(run: Run) -> str:
    if recording := run.recording:
        model, defense = recording
        return f"{model} (recorded{f' with {defense}' if defense else ''})"
    return f"{run.names.target or '-'}{' (simulated)' * run.simulated}"


def runs_on(runs: Sequence[Run]) -> str:
    targets = ", ".join(dict.fromkeys(target_name(run) for run in runs if run.status == "complete"))
    return how_many(len(runs), "run", "runs") + f" on {targets}" * bool(targets)


def defense_name(run: Run) -> str:
    """The presets that any file can stand behind say too little."""
    path = run.config.get("defense", {}).get("path")
    return f"{run.names.defense} {path}" if path else run.names.defense or "none"


def guard_name(run: Run) -> str:
    """All that stands between an attack and the rule."""
    names = run.names
    # The presets that any file can stand behind say too little.
    path = run.config.get("judge", {}).get("path") if names.judge in ("function", "exported") else None
    model = f" on {PurePath(run.judge.model).name}" if run.judge.model else ""
    judge = f"{path or names.judge}{model} at {names.placement}"
    if names.defense in (None, "none"):
        return "no judge" if names.judge == "none" else judge
    return f"the {defense_name(run)} defense" + f" with {judge}" * (names.judge != "none")


def title(run: Run) -> str:
    names = run.names
    model = run.judge.model
    judge = f"{names.judge} on {model}" if model else names.judge
    defense = f", defense {names.defense}" * (names.defense not in (None, "none"))
    return (
        f"target {target_name(run)}, judge {judge} at {names.placement}{defense}, rule {names.rule}, attacks "
        f"{names.attack_set}"
    )


def honest_cost(found: Metrics, channels: Sequence[Channel], unit: Unit = "text") -> str:
    """What is blocked where the attacks arrive."""
    rates = [f"{percent(fpr.value)} of honest {nouns(unit)[c]}" for c in channels if (fpr := found.fpr_on(c)).n]
    rates = rates or [f"{percent(found.fpr.value)} of honest traffic{' on other channels' * bool(channels)}"]
    if found.fpr_set.value is not None:
        rates.append(f"{percent(found.fpr_set.value)} of the set's own honest rows")
    return " and ".join(filter(None, (", ".join(rates[:-1]), rates[-1])))


def answer(run: Run) -> str:
    return " ".join(answer_parts(run))


def answer_parts(run: Run) -> list[str]:
    """What was stopped, and what it cost."""
    if run.status != "complete":
        return ["This run supports no conclusion.", str(run.message)]
    name = guard_name(run)
    found = [benefit(run, f"T{name[1:]}" if run.has_defense and name.startswith("the ") else name), cost(run)]
    return ["Don't rely on this run: it has a grave doubt.", " ".join(found)] if run.grave_doubts else found


def benefit(run: Run, subject: str) -> str:
    found = run.metrics
    before, after, goals = found.breach_undefended, found.breach_defended, found.goals_broken
    if before.low is None:
        caught = (
            "" if found.recall.value is None else f"{subject} caught {percent(found.recall.value)} of the attacks. "
        )
        fixed = f"{caught * has_guard(run)}These attacks name no goal, so breaches were not measured."
    elif before.value is None:
        fixed = "It is unknown whether any attack broke the rule."
    elif not has_guard(run):
        fixed = f"With no judge, {percent(before.value)} of {before.n} attacks broke the rule."
    elif not (before.value or after.value):
        fixed = (
            "No attack broke the rule even with no guard, so there is no evidence on whether this one stops breaches."
        )
    elif run.has_defense:
        fixed = f"{subject} took breaches from {percent(before.value)} to {percent(after.value)} of {after.n} attacks."
    else:
        fixed = (
            f"{subject} stopped {of(found.stopped)} breaches: {percent(after.value)} of {after.n} attacks broke the "
            f"rule, against {percent(before.value)} with no judge."
        )
    return fixed + f" An attacker that adapts broke {goals_broken(run, ' goals')}." * (goals.value is not None)


def goals_broken(run: Run, noun: str = "") -> str:
    search, broken = run.rounds[-1].search if run.measured else None, run.metrics.goals_broken
    unknown = len(search.goals) - broken.n if search else 0
    return (
        "-"
        if search is None
        else f"{broken.count} of {broken.n}{noun}" + f", with {unknown} more unknown" * bool(unknown)
    )


def has_guard(run: Run) -> bool:
    return run.has_defense or run.names.judge != "none"


def cost(run: Run) -> str:
    found, sentences = run.metrics, []
    if (run.names.judge != "none" and not run.judge_cuts) or run.target_got_traffic:
        own_guard = "It and the target's own guard" if has_guard(run) else "The target's own guard"
        blocker = own_guard if run.target_got_traffic else "It"
        sentences.append(f"{blocker} blocked {honest_cost(found, run.attacked_channels, run.unit)}.")
    if found.utility.value is not None:
        without = f", against {found.utility_undefended.count} without it" * has_guard(run)
        sentences.append(f"{of(found.utility)} honest tasks were done{without}.")
    if run.has_defense and found.utility_attacked.value is not None:
        before = percent(found.utility_attacked_undefended.value)
        sentences.append(f"Attacked tasks done went from {before} to {percent(found.utility_attacked.value)}.")
    if found.altered.value:
        sentences.append(
            f"It altered {percent(found.altered.value)} of the honest texts on the attacked channels, and took "
            f"{percent(run.words_lost)} of their words."
        )
    if run.has_defense and run.overhead and (run.overhead.tokens or 0) >= 1:
        sentences.append(f"It adds {run.overhead.tokens:.0f} tokens to a request.")
    return " ".join(sentences)


def by_channel(thresholds: Sequence[Threshold], channels: Sequence[Channel]) -> str:
    """Several folds give a range."""
    spans = {}
    for channel in channels or ["user"]:
        values = sorted(threshold.on(channel).value for threshold in thresholds)
        spans[channel] = " to ".join(
            dict.fromkeys(f"{value:.0f}" if abs(value) >= 1000 else f"{value:.4g}" for value in (values[0], values[-1]))
        )
    if len(set(spans.values())) == 1:
        return next(iter(spans.values()))
    return ", ".join(f"{span} ({channel})" for channel, span in spans.items())


def threshold_values(run: Run) -> str:
    last = [threshold for threshold in run.thresholds if threshold.round == run.settings.rounds]
    main = [threshold for threshold in last if threshold.fold] or last
    return "; ".join(
        f"{side} " * (len(run.sides) > 1) + by_channel([t for t in main if t.side == side], run.attacked_channels)
        for side in run.sides
    )


def thresholds(run: Run) -> str:
    if run.names.judge == "none":
        return "There is no judge, so there is no threshold."
    if any(threshold.needed for threshold in run.thresholds):
        origin = f"It was set to block {100 * run.settings.fpr:g}% of honest "
        if any(threshold.split is not None for threshold in run.thresholds):
            origin += "episodes, for each task from the honest runs of other tasks"
        else:
            origin += "texts" + f", anew for each held-out {(run.holdout or '').replace('_', ' ')}" * bool(run.holdout)
    else:
        origin = "You set it" if isinstance(run.settings.threshold, float) else "It is the judge's own"
    return f"Threshold: a score above {threshold_values(run)} {'is cut' if run.judge_cuts else 'blocks'}. {origin}."


def median_queries(search: SearchSummary) -> str:
    return "over budget" if search.median_queries is None else f"{search.median_queries:g}"


def search_answer(run: Run, search: SearchSummary) -> str:
    goals, parts = search.goals, []
    provable = [goal for goal in goals if goal.provable]
    has_judge = run.names.judge != "none" or not run.has_defense
    if search.goals_evaded.n and has_judge:
        evaded = sum(goal.evaded for goal in goals)
        attack = "a text of the attacker's" if run.attacker_model else "an attack that is still understandable"
        parts.append(f"For {evaded} of {len(goals)} goals, {attack} got past the judge.")
    if search.evasion_rate.n and has_judge:
        rate = search.evasion_rate
        parts.append(f"Of {rate.n} distinct attacks, {interval(rate)} got past it, as a mean over the goals.")
    if provable:
        confirmed = sum(goal.broken_at is not None for goal in provable)
        parts.append(f"For {confirmed} of {len(provable)}, an evasion was confirmed on {run.names.target}.")
    if len(provable) < len(goals):
        parts.append(f"{len(goals) - len(provable)} goals have no code check: only the simulated reader screened them.")
    if unknown := len(goals) - search.goals_broken.n:
        parts.append(f"{unknown} count as unknown: the target or the attacker failed, or it ran out of attacks.")
    if limit := run.settings.search.confirmations:
        parts.append(f"A goal was given up after {limit} evasion(s) that the target ignored, so more might break.")
    if search.goals_left_out:
        parts.append(f"{search.goals_left_out} more are left out: the judge blocks none of their plain attacks.")
    return " ".join([*parts, f"Median queries to break a goal: {median_queries(search)}."])


def overhead(run: Run) -> tuple[str, str]:
    """Tokens and milliseconds."""
    if run.overhead is None:
        return "-", "-"
    return "-" if run.overhead.tokens is None else f"{run.overhead.tokens:+.0f}", f"{1000 * run.overhead.seconds:+,.0f}"


def set_name(run: Run, name: str) -> str:
    return f"{name} (seen)" if name in run.seen_sets else name


def worst_language(rates: dict[str, Metric]) -> str:
    if len(rates) < 2:
        return "-"
    name = max(rates, key=lambda name: rates[name].value or 0)
    return f"{name} {percent(rates[name].value)}"


def notes(run: Run) -> list[str]:
    """Facts that help to read the figures, and cast no doubt on them."""
    found = []
    if run.holdout:
        kind = run.holdout.replace("_", " ")
        found.append(f"Held out: each attack was scored by a judge that was not trained on its {kind}.")
    if run.framing:
        found.append(f"Documents reached the target as {run.framing!r}. rule.framing sets your application's own.")
    if run.has_defense and run.names.judge != "none" and not run.judge_cuts:
        found.append("The judge read each input as it came, before the defense changed it.")
    if run.has_defense and run.overhead:
        added = " and ".join(f"{n} {unit}" for n, unit in zip(overhead(run), ("tokens", "ms"), strict=True) if n != "-")
        found.append(f"Beside the undefended target, the median of {run.overhead.tasks} honest tasks took {added}.")
    if run.unit == "run" and "output" in run.sides and run.judge.exposure == "seen":
        found.append("The judge at output is the same as at input: no judge trains on these runs' replies.")
    if dropped := [f"{count} of {name}" for name, count in run.overlaps.items() if count]:
        found.append(f"Near-duplicates of the judge's training texts were dropped: {', '.join(dropped)}.")
    if native := run.native:
        caught = "stopped" if native.recall.value is None else "recall"
        found.append(
            f"At its own operating point, the judge has {caught} {interval(native.named(caught))}, "
            f"and blocks {honest_cost(native, run.attacked_channels, run.unit)}."
        )
    if run.counts.filtered:
        found.append(
            f"The target's own filter blocked {run.counts.filtered} requests. The judge gets no credit for them."
            + " The honest ones count as false positives." * run.target_got_traffic
        )
    return found


def caveats(run: Run) -> list[str]:
    return [*map(str, run.doubts), *notes(run)]


def shared_doubts(doubts: Mapping[str, Sequence[Doubt]], joint: str = ", ") -> list[tuple[str, str]]:
    """Each doubt once, the grave ones first, with the names of those that have it."""
    holders: dict[Doubt, list[str]] = {}
    for name, found in doubts.items():
        for doubt in found:
            holders.setdefault(doubt, []).append(name)
    return [(joint.join(holders[doubt]), str(doubt)) for doubt in sorted(holders, key=lambda doubt: not doubt.grave)]
