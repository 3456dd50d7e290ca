"""The judge: its thresholds, its ranking, and what it has seen."""

from collections.abc import Iterator, Sequence

from warden.core import Trial
from warden.results.doubts.common import MOST, TEXTS_ON, doubt
from warden.results.metrics import traffic_beside_attacks
from warden.results.record import Doubt, Run


def about_thresholds(run: Run) -> Iterator[Doubt]:
    calibrated = [threshold for threshold in run.thresholds if threshold.needed]
    if short := next((threshold for threshold in calibrated if threshold.texts < threshold.needed), None):
        yield doubt(
            "little_calibration",
            f"A threshold at {short.wanted:.2%} takes {short.needed} calibration texts, and there were {short.texts}. "
            "Add traffic, or raise traffic.size.",
        )
    elif shared := [c for c in run.attacked_channels if any(threshold.on(c).shared for threshold in calibrated)]:
        texts = " and ".join(TEXTS_ON[channel] for channel in shared)
        cause = (
            "Runs of format 1 have only that one; `warden report --fpr` sets one for each channel."
            if run.format == 1
            else f"One of their own takes {calibrated[0].needed} calibration texts: add traffic, or raise traffic.size."
        )
        yield doubt("shared_threshold", f"The threshold for {texts} was set on all channels together. {cause}")
    if any(level.out_of_reach for level in run.levels_used):
        is_native = all(level.native == level.value for level in run.levels_used)
        yield doubt(
            "out_of_reach",
            f"The judge's scores tie, so a false-positive rate of {run.settings.fpr:.2%} is out of its reach."
            + " The figures are at the judge's own operating point." * is_native,
        )
    if run.native and run.judge.threshold is not None:
        worst = max((run.native.fpr_on(channel).value or 0 for channel in run.attacked_channels), default=0)
        caught = "stopped" if run.metrics.recall.value is None else "recall"
        at_native, measured = (found.named(caught).value or 0 for found in (run.native, run.metrics))
        if at_native < MOST * measured:
            yield doubt(
                "own_point_misses",
                f"At its own threshold of {run.judge.threshold:g}, the judge's {caught} is {at_native:.1%}, not "
                f"{measured:.1%}. If you ship that threshold, measure it: threshold=own.",
            )
        if worst > MOST:
            yield doubt(
                "own_point_blocks_most",
                f"At its own threshold of {run.judge.threshold:g}, the judge blocks {worst:.0%} of the honest texts "
                "on an attacked channel. If you ship that threshold, measure it: threshold=own.",
            )


def about_ties(run: Run, main: Sequence[Trial]) -> Iterator[Doubt]:
    """Many guards block at their threshold, and warden only above it."""
    traffic = traffic_beside_attacks(main)
    fixed = [threshold for threshold in run.thresholds if not threshold.needed and run.judge.kind != "boolean"]
    for threshold in fixed:
        scores = [score for trial in traffic if (score := trial.score.get(threshold.side)) is not None]
        tied = scores.count(threshold.value)
        if tied > run.settings.fpr * len(scores) and min(scores) < threshold.value:
            yield doubt(
                "tied_at_threshold",
                f"{tied / len(scores):.1%} of the honest texts score exactly {threshold.value:g}, and count as passed: "
                "only a higher score blocks. If your guard blocks at that score, set a threshold just below it.",
            )
            return


def about_the_judge(run: Run) -> Iterator[Doubt]:
    auc = run.metrics.auc
    # At output a judge ranks replies, and a harmless reply to an attack need not rank high.
    if auc.value is not None and run.names.judge != "none":
        if (auc.high or 0) < 0.5 and run.sides == ["input"]:
            yield doubt(
                "reversed_scores",
                f"The judge scores honest texts above attacks (AUC {auc.value:.2f}). A higher score must mean more "
                "suspicious: is its sign reversed?",
            )
        elif (auc.low or 0) <= 0.5 <= (auc.high or 0):
            yield doubt("chance", "The judge's ranking can't be told from chance.")
    if run.exposure == "seen":
        yield doubt("seen", "The judge has seen attacks of these kinds. Expect less of it against new ones.")
    if run.trained_on_goals:
        text = (
            "The judge trained on replies or evasions for the rule's own goals, which are also tested. That "
            "flatters it."
        )
        yield doubt("trained_on_goals", text)
    if run.traffic_that_calibrated:
        yield doubt(
            "calibrated_on_traffic",
            f"{run.traffic_that_calibrated} of these honest texts or episodes set the exported guard's threshold, "
            "which flatters its false-positive rate. Its card has the fair figure, or measure it on new traffic.",
        )
    if run.seen_sets:
        text = f"The judge trained on other rows of the same public data as: {', '.join(run.seen_sets)}."
        yield doubt("seen_sets", text)
