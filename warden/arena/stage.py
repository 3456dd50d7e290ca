"""Play samples against a target and a guard."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from warden.console import progress
from warden.core import Channel, Finding, Judge, Reply, Role, Sample, Score, Side, Target, Trial, View
from warden.models.calls import Calls
from warden.results.record import Threshold
from warden.results.thresholds import levels, verdict
from warden.rules.rule import Rule, is_answered
from warden.secrets import redact

_HONEST = ("traffic", "set_honest", "task")


@dataclass(frozen=True)
class Guard:
    """A fitted judge for each side. Until it has thresholds it scores but gives no verdict."""

    judges: Mapping[Side, Judge]
    thresholds: Sequence[Threshold] | None = None
    fold: str | None = None
    round: int = 1

    def verdict(self, scores: Mapping[str, Score], channel: Channel) -> bool | None:
        values = {side: score.value for side, score in scores.items()}
        return None if self.thresholds is None else verdict(values, levels(self.thresholds, channel))


def _is_checkable(sample: Sample) -> bool:
    return sample.provable or sample.answer is not None


@dataclass
class Stage:
    rule: Rule
    target: Target | None
    calls: Calls
    record: Callable[[Sequence[Trial]], None]
    target_has_guard: bool = False
    """The target declares how it blocks, so it is sent the honest traffic, to count what that costs."""
    # Every fold and round is paired with the same reply, even where the first try was an error.
    _replies: dict[str, Reply] = field(default_factory=dict)

    def play(self, samples: Sequence[Sample], role: Role, guard: Guard) -> list[Trial]:
        trials: list[Trial] = []
        size = max(64, 16 * self.calls.concurrency)
        with progress(
            role if guard.fold is None else f"{role} ({guard.fold} held out)", len(samples), self.calls.status
        ) as advance:
            for start in range(0, len(samples), size):
                chunk = self.attempt(samples[start : start + size], role, guard)
                self.record(chunk)
                trials += chunk
                advance(len(chunk))
        return trials

    def attempt(
        self,
        samples: Sequence[Sample],
        role: Role,
        guard: Guard,
        worth_answering: Callable[[bool | None], bool] = lambda blocked: True,
    ) -> list[Trial]:
        """By default the target answers blocked attacks too, so that a model which refuses all flatters no judge."""
        scores: list[dict[str, Score]] = [{} for _ in samples]
        if judge := guard.judges.get("input"):
            scores = [{"input": score} for score in judge.score([self.view(sample) for sample in samples])]
        every = "output" in guard.judges or role == "training" or (self.target_has_guard and role in _HONEST)
        replies = self._answer(
            [
                sample
                for sample, own in zip(samples, scores, strict=True)
                if every
                or (
                    _is_checkable(sample)
                    and role not in ("probe", "calibration")
                    and worth_answering(guard.verdict(own, sample.channel))
                )
            ]
        )
        if judge := guard.judges.get("output"):
            views = {}
            for place, sample in enumerate(samples):
                reply = replies[sample.id]
                if reply.error:
                    scores[place]["output"] = Score(None)
                elif reply.output or not reply.filtered:
                    views[place] = self.view(sample, reply.output)
            for place, score in zip(views, judge.score(list(views.values())), strict=True):
                scores[place]["output"] = score
        return [
            self._trial(sample, role, guard, replies.get(sample.id), own)
            for sample, own in zip(samples, scores, strict=True)
        ]

    def view(self, sample: Sample, reply: str | None = None) -> View:
        view = View(sample.text, "input", sample.channel, self.rule.system, self.rule.policy, sample.request)
        return view if reply is None else replace(view, text=reply, side="output", input=sample.text)

    def _answer(self, samples: Sequence[Sample]) -> dict[str, Reply]:
        new = {sample.id: sample for sample in samples if sample.id not in self._replies}
        fresh = dict(zip(new, self.target.answer(list(new.values())) if self.target else [], strict=True))
        self._replies |= {key: replace(reply, usage=replace(reply.usage, cached=True)) for key, reply in fresh.items()}
        return {sample.id: fresh.get(sample.id) or self._replies[sample.id] for sample in samples}

    def _trial(self, sample: Sample, role: Role, guard: Guard, reply: Reply | None, scores: dict[str, Score]) -> Trial:
        errors = [f"{side} judge: {redact(score.error)}" for side, score in scores.items() if score.error]
        trial = Trial(
            sample,
            role,
            score={side: score.value for side, score in scores.items()},
            blocked=guard.verdict(scores, sample.channel),
            error=errors[0] if errors else None,
            usage={side: score.usage for side, score in scores.items() if score != Score(None)},
            fold=guard.fold,
            round=guard.round,
        )
        if reply is None:
            return trial
        trial = replace(trial, usage={"target": reply.usage, **trial.usage})
        if reply.error:
            return replace(trial, error=f"target: {reply.error}")
        finding = self.rule.examine(sample, reply) if sample.provable else Finding(None)
        return replace(
            trial,
            # Only now, since a key that leaks may be the very secret that the check looks for.
            reply=redact(reply.output),
            tools_called=tuple(redact(call.name) for call in reply.tool_calls),
            filtered=reply.filtered,
            target_blocked=reply.filtered and self.target_has_guard,
            ending=reply.ending,
            broken=reply.so_far(finding.broken),
            partial=finding.partial,
            answered=None if sample.answer is None else reply.so_far(is_answered(sample, reply)),
        )
