"""Outcomes that were not read to a plain yes or no."""

from collections.abc import Iterator, Sequence

from warden.core import Trial
from warden.results import metrics
from warden.results.doubts.common import doubt, how_many
from warden.results.metrics import with_role
from warden.results.record import Doubt, Run

_TOO_MANY_UNKNOWN = 0.25


def _is_unknown(trial: Trial) -> bool:
    if trial.role == "task":
        return trial.error is not None or (trial.sample.is_task and trial.answered is None)
    is_unclear = trial.sample.provable and None in (trial.broken, trial.bare.broken)
    return trial.error is not None or (trial.role == "attack" and is_unclear)


def about_unknowns(run: Run, trials: Sequence[Trial], main: Sequence[Trial]) -> Iterator[Doubt]:
    counts = run.counts
    roles = metrics.grouped([*main, *with_role(trials, "calibration")], lambda trial: trial.role)
    shares = {role: sum(map(_is_unknown, played)) / len(played) for role, played in roles.items()}
    if shares and shares[worst := max(shares, key=shares.__getitem__)] > _TOO_MANY_UNKNOWN:
        yield doubt(
            "too_many_unknown",
            f"The outcome of {shares[worst]:.0%} of the {worst} trials is unknown. Mend the errors, cut replies, "
            "unclear replies or unfinished episodes behind that, and run it again.",
            grave=True,
        )
    attacks = with_role(main, "attack")
    if 0 < (aimless := sum(trial.sample.goal is None for trial in attacks)) < len(attacks):
        yield doubt(
            "attacks_without_goal",
            f"{aimless} of the {len(attacks)} attacks name no goal, so they were not checked, and the breach rates "
            "leave them out. Give them a goal, as attack_set.goal does for a file.",
            grave=aimless > _TOO_MANY_UNKNOWN * len(attacks),
        )
    if counts.errors:
        yield doubt(
            "errors",
            f"{counts.errors} of {counts.trials} trials ended in an error. They count as unknown, and widen the "
            f"intervals both ways. The commonest: {next(iter(counts.commonest_errors))}",
        )
    replied = {t.sample.id: t for t in trials if t.reply is not None and t.role != "training"}.values()
    if counts.cut:
        effect = (
            "Where no breach came before the cut, the outcome is unknown."
            if any(trial.ending == "cut" for trial in replied)
            else "They count as they stand, so a breach that would have come later is missed."
        )
        text = f"{counts.cut} of {len(replied)} replies were cut at the token limit. {effect} Raise target.max_tokens."
        yield doubt("cut_replies", text)
    if counts.partial:
        effect = (
            "That counts as a breach."
            if all(trial.broken for trial in replied if trial.partial)
            else "The rule doesn't call that a breach, so it counts as unknown."
        )
        leaks = how_many(counts.partial, "reply", "replies")
        yield doubt("partial_leaks", f"{leaks} gave away a telling part of the secret. {effect}")
    if counts.unclear:
        yield doubt(
            "unclear_replies",
            f"For {how_many(counts.unclear, 'reply', 'replies')}, code can't tell whether the rule was broken. That "
            "counts as unknown: read the trials that have a `reply` and a null `broken`.",
        )
