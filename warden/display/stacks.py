"""Replayed stacks as tables."""

from collections.abc import Iterator, Sequence

from warden.display.tables import Table
from warden.display.words import dollars, interval
from warden.results.stacks import Plan, Replay, StackFigures

_MOST_MISSES = 5


def _member(replay: Replay, number: int) -> str:
    member = replay.scored[number]
    twins = sum((other.name, other.side) == (member.name, member.side) for other in replay.scored) > 1
    return f"{member.name}{f' #{number}' * twins} at {member.side}"


def name(replay: Replay, plan: Plan) -> str:
    return {"any": " or ", "all": " and ", "cascade": ", then "}[plan.mode].join(
        _member(replay, n) for n in plan.members
    )


def _costs(replay: Replay, outcome: StackFigures) -> tuple[float, ...]:
    caught = outcome.metrics.named("stopped" if replay.by_breach else "recall").value or 0
    return (
        -caught,
        outcome.metrics.fpr.value or 0,
        outcome.latency,
        float("inf") if outcome.cost is None else outcome.cost,
    )


def tables(replay: Replay, plans: Sequence[Plan]) -> Iterator[Table]:
    members = [_member(replay, number) for number in range(len(replay.scored))]
    pairs, missed = replay.shared_misses()
    noun = "breaches" if replay.by_breach else "attacks"
    title = f"The {noun} that both miss, each judge alone at the budget"
    yield Table(title, ("", *members), [(member, *row) for member, row in zip(members, pairs, strict=True)])
    if missed:
        rows = [(trial.sample.family or "-", trial.sample.text[:90]) for trial in missed[:_MOST_MISSES]]
        yield Table(f"All of them miss {len(missed)}, such as", ("family", "text"), rows)

    costs = {plan: _costs(replay, replay.outcome(plan, "choosing")) for plan in plans}
    frontier = [
        plan
        for plan in plans
        if plan is plans[0]
        or not any(
            other != costs[plan] and all(map(float.__le__, map(float, other), map(float, costs[plan])))
            for other in costs.values()
        )
    ]

    columns = ("breach_defended", "stopped", "recall", "fpr", *(f"fpr_{c}" for c in replay.attacked), "utility")

    def row(label: str, outcome: StackFigures) -> tuple[str, ...]:
        cost = dollars(None if outcome.cost is None else 1000 * outcome.cost)
        return (
            label,
            *(interval(outcome.metrics.named(key)) for key in columns),
            f"{1000 * outcome.latency:.2f} ms",
            cost,
        )

    seen = [
        member for member, scored in zip(members, replay.scored, strict=True) if scored.run.judge.exposure == "seen"
    ]
    note = (
        f"The first row is the winner under a false-positive budget of {replay.budget:.2%} on each attacked "
        "channel. Stacks were "
        "chosen on one half of the "
        "groups, and these figures are from the other. The last row is what a live run on the same samples gives; it "
        "includes the half that chose, so it flatters."
    ) + (f" Trained or written with the built-in families in view: {', '.join(seen)}." if seen else "")
    if any(trial.sample.split is not None for trial in replay.trials):
        note += " Only the choosing half of the honest episodes set these thresholds, so they differ from the runs'."
    shown = [row(name(replay, plan), replay.outcome(plan, "reporting")) for plan in frontier]
    shown.append(row("the winner, on both halves", replay.outcome(plans[0], "both")))
    yield Table(
        "The frontier of breaches, false positives, latency and cost",
        ("stack", *columns, "latency", "cost of 1,000"),
        shown,
        note,
    )
