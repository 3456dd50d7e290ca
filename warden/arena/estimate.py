"""What an experiment would call and cost, without calling anything."""

from dataclasses import replace
from itertools import cycle

from warden.arena.experiment import Experiment
from warden.arena.search import Search, attacker_kind
from warden.arena.stage import Stage
from warden.arena.trials import FittedGuard
from warden.core import Learner, Usage
from warden.results.record import CallTotals


def estimate(experiment: Experiment, stage: Stage, reply_tokens: int, attack_tokens: int) -> dict[str, CallTotals]:
    """By endpoint. The stage's calls must be dry. A search is counted as if it used its whole budget."""
    fitter = experiment.fitter
    stage = replace(stage, record=lambda trials: None, dry_text=" word" * reply_tokens)
    guard = FittedGuard({} if isinstance(fitter.judge, Learner) else dict.fromkeys(experiment.sides, fitter.judge))
    stage.play(experiment.calibration, "calibration", guard)
    for role, samples in experiment.samples.items():
        stage.play(samples, role, guard)
    if "output" in experiment.sides and fitter.trains_on_replies(stage, "output"):
        stage.play(fitter.reply_samples(stage), "training", guard)
    stage.play(experiment.probes, "probe", guard)
    means = experiment.search.means
    if attacker_kind(means.options).asks_model:
        whole = means.options.model_copy(update={"confirmations": None, "whole_budget": True})
        Search(replace(means, options=whole, dry_text=" word" * attack_tokens)).run(stage, guard, experiment.starts)
    else:
        queries = [
            replace(start, id=f"{number}-{query}", text=f"{start.text} {query}")
            for number, goal_attacks in enumerate(experiment.starts)
            for query, start in zip(range(means.options.queries), cycle(goal_attacks))
        ]
        stage.play(queries, "search", guard)
    planned = stage.around.calls.planned
    totals = {name: (len(usages), Usage.total(list(usages.values()))) for name, usages in planned.items()}
    return {
        name: CallTotals(calls=calls, tokens_in=usage.tokens_in, tokens_out=usage.tokens_out, cost=usage.cost)
        for name, (calls, usage) in totals.items()
    }
