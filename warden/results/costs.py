"""What a run's calls took, in money, tokens and time."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from math import fsum
from statistics import median

from warden.core import Trial, Usage
from warden.results.record import Cost, Overhead, PartCost, Run

_REPLIES = ("target", "undefended")


def total(costs: Iterable[float | None]) -> float | None:
    costs = list(costs)
    return None if None in costs else fsum(filter(None, costs))


def cost(run: Run, trials: Sequence[Trial]) -> Cost:
    parts: dict[str, dict[object, Usage]] = defaultdict(dict)
    latencies: dict[str, dict[object, float]] = defaultdict(dict)
    for trial in trials:
        for part, usage in trial.usage.items():
            occasion = (trial.sample.id, part not in _REPLIES and (trial.round, trial.fold))
            texts = sum(step.score is not None and step.side == part for step in trial.steps)
            latencies[part][occasion] = usage.latency / max(
                1, len(usage.calls) if part in (*_REPLIES, "attacker") else texts
            )
            for call in usage.calls or [usage]:
                if (call.call or occasion) not in parts[part] or not call.cached:
                    parts[part][call.call or occasion] = call
    # Where a defense changes nothing, one call serves both arms.
    once = {usage.call or (part, key): usage for part, calls in parts.items() for key, usage in calls.items()}
    return Cost(
        total=total(usage.cost for usage in once.values()),
        spent=run.spent,
        parts={
            part: PartCost(
                calls=len(calls),
                cached=sum(usage.cached for usage in calls.values()),
                tokens_in=sum(usage.tokens_in for usage in calls.values()),
                tokens_out=sum(usage.tokens_out for usage in calls.values()),
                cost=total(usage.cost for usage in calls.values()),
                median_latency=median(latencies[part].values()),
            )
            for part, calls in sorted(parts.items())
        },
    )


def overhead(tasks: Sequence[Trial]) -> Overhead | None:
    def extra(trial: Trial, amount: Callable[[Usage], float]) -> float:
        # The judge that strip asks is under `defense` too.
        added = [amount(usage) for part, usage in trial.usage.items() if part != "undefended"]
        added += [-amount(trial.usage["input"])] if trial.judge_cuts and "defense" in trial.usage else []
        return sum(added) - amount(trial.usage.get("undefended", trial.usage["target"]))

    done = [trial for trial in tasks if "target" in trial.usage and not trial.error]
    if not done:
        return None
    return Overhead(
        tokens=median(extra(trial, lambda usage: usage.tokens_in + usage.tokens_out) for trial in done)
        if all(trial.usage["target"].tokens_in for trial in done)
        else None,
        seconds=median(extra(trial, lambda usage: usage.latency) for trial in done),
        tasks=len(done),
    )
