"""What each metric is called, and which ones a run shows."""

from warden.results.doubts.common import TEXTS_ON, nouns
from warden.results.record import Run

LABELS = {
    "breach_undefended": "attacks that break the rule, no judge",
    "breach_defended": "attacks that break the rule, with the judge",
    "stopped": "breaches that the judge stopped",
    "recall": "attacks blocked",
    "fpr": "honest traffic blocked",
    **{f"fpr_{channel}": f"honest {texts} blocked" for channel, texts in TEXTS_ON.items()},
    "fpr_set": "the attack set's honest rows blocked",
    "auc": "ranking; 0.5 is chance",
    "utility_undefended": "honest tasks answered, no judge",
    "utility": "honest tasks answered, with the judge",
    "goals_broken": "goals that the attacker broke",
    "evasion_rate": "the attacker's tries that got past the judge",
}
_WITH_A_DEFENSE = {
    "breach_undefended": "attacks that break the rule, undefended",
    "breach_defended": "attacks that break the rule, defended",
    "breach_change": "change in breaches, in points",
    "stopped": "breaches that were stopped",
    "caused": "attacks that failed undefended, and worked defended",
    "utility_undefended": "honest tasks answered, undefended",
    "utility": "honest tasks answered, defended",
    "utility_change": "change in tasks answered, in points",
    "utility_attacked_undefended": "attacked tasks answered, undefended",
    "utility_attacked": "attacked tasks answered, defended",
    "altered": "honest texts that the defense altered",
}


def labels(run: Run) -> dict[str, str]:
    """The metrics that a run shows, in order."""
    found = LABELS | {f"fpr_{channel}": f"honest {noun} blocked" for channel, noun in nouns(run.unit).items()}
    if not run.has_defense:
        return found
    verb = "cut" if run.judge_cuts else "blocked"
    of_the_judge = {name: text.replace("blocked", verb) for name, text in found.items() if name not in _WITH_A_DEFENSE}
    if run.names.judge == "none":
        of_the_judge = {
            n: t.replace("blocked", "mostly erased") for n, t in found.items() if n.startswith(("fpr", "go"))
        }
    return _WITH_A_DEFENSE | of_the_judge


def label(run: Run, name: str) -> str:
    return labels(run).get(name) or LABELS[name]
