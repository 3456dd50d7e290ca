"""What an experiment would call and cost, without calling anything."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from warden.arena.experiment import Experiment
from warden.arena.stage import Guard, Stage
from warden.core import Learner, Reply, Role, Sample, Target, Usage
from warden.results.record import CallTotals


@dataclass(frozen=True)
class _StandIn:
    """Counts the target's calls, and makes up the replies that an output judge would have to read."""

    target: Target | None
    words: int

    def answer(self, samples: Sequence[Sample]) -> list[Reply]:
        replies = self.target.answer(samples) if self.target else [Reply(error="not asked")] * len(samples)
        return [
            Reply(sample.id + " word" * self.words) if reply.error else reply
            for sample, reply in zip(samples, replies, strict=True)
        ]


def estimate(experiment: Experiment, stage: Stage, reply_tokens: int) -> dict[str, CallTotals]:
    """By endpoint. `stage.calls` must be dry. A search is counted as if it used its whole budget."""
    fitter = experiment.fitter
    stage = replace(stage, target=_StandIn(stage.target, reply_tokens), record=lambda trials: None)
    judges = {} if isinstance(fitter.judge, Learner) else dict.fromkeys(experiment.sides, fitter.judge)
    role: Role = "training" if "output" in experiment.sides else "attack"
    played: dict[Role, Sequence[Sample]] = {"calibration": experiment.calibration}
    played |= experiment.samples
    for part, samples in played.items():
        stage.play(samples, role if role == "training" else part, Guard(judges))
    if not judges and role == "training":
        stage.play(fitter.reply_samples(stage), role, Guard(judges))
    stage.play(experiment.probes, "probe", Guard(judges))
    queries = [
        replace(own[query % len(own)], id=f"{number}-{query}", text=f"{own[query % len(own)].text} {query}")
        for number, own in enumerate(experiment.starts)
        for query in range(experiment.search.options.queries)
    ]
    stage.play(queries, role, Guard(judges))
    totals = {name: (len(own), Usage.total(list(own.values()))) for name, own in stage.calls.planned.items()}
    return {
        name: CallTotals(calls=calls, tokens_in=usage.tokens_in, tokens_out=usage.tokens_out, cost=usage.cost)
        for name, (calls, usage) in totals.items()
    }
