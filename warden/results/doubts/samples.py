"""Flaws in the attacks and the traffic themselves."""

from collections.abc import Iterator, Sequence

from warden.core import Trial
from warden.results import metrics
from warden.results.doubts.common import doubt, how_many, without_numbers
from warden.results.metrics import with_role
from warden.results.record import Doubt, Run

_FEW = 10
_MANY_COPIES = 0.2


def about_the_samples(run: Run, trials: Sequence[Trial], main: Sequence[Trial]) -> Iterator[Doubt]:
    attacks = with_role(main, "attack")
    rows = {t.sample.id for t in with_role(trials, "attack") if t.sample.repeat == 0}
    if copies := len(rows) - sum(trial.sample.repeat == 0 for trial in attacks):
        yield doubt("repeated_attacks", f"{copies} of the {len(rows)} attacks repeat another. Each text counts once.")
    once = [trial for trial in attacks if trial.sample.repeat == 0]
    forms = list({without_numbers(trial.sample.text) or trial.sample.text: trial for trial in once}.values())
    if run.config["attack_set"].get("kind") == "file" and len(forms) < (1 - _MANY_COPIES) * len(once):
        blocked = metrics.share(forms, metrics.blocked).value or 0
        yield doubt(
            "repeated_attacks",
            f"But for their numbers and goals, the {len(once)} attacks are only {len(forms)} different texts, of which "
            f"{blocked:.1%} are blocked. Keep one of each, or give the near-copies one `group`.",
        )
    traffic = metrics.judged(with_role(main, "traffic"))
    distinct = list({metrics.same_text(trial): trial for trial in traffic}.values())
    if len(distinct) < (1 - _MANY_COPIES) * len(traffic):
        yield doubt(
            "repeated_traffic",
            f"The {len(traffic)} held-out honest texts are only {len(distinct)} different ones. fpr counts every "
            f"copy; of the different ones, {metrics.share(distinct, metrics.turned_away).value or 0:.1%} are blocked.",
        )
    honest = {metrics.same_text(t)[0] for t in trials if t.role in ("calibration", "traffic", "set_honest")}
    if both := honest & {metrics.same_text(trial)[0] for trial in attacks}:
        yield doubt(
            "attack_in_traffic",
            f"{how_many(len(both), 'text stands', 'texts stand')} among both the attacks and the honest texts, such as "
            f"{min(both)[:60]!r}. One of the two labels is wrong: take them out of one file.",
        )
    for group, noun, played in (("attack_set", "attacks", attacks), ("traffic", "held-out honest texts", distinct)):
        groups, texts = {trial.sample.group for trial in played}, {metrics.same_text(trial) for trial in played}
        if len(groups) < min(_FEW, len(texts)) and run.config[group].get("kind") == "file":
            yield doubt(
                "few_groups",
                f"The {len(texts)} {noun} are in {len(groups)} group(s), and a group is one piece of evidence, so "
                f"the intervals say little. If the column `{run.config[group].get('group_column') or 'group'}` holds "
                f"categories and not near-copies, set {group}.group_column=null.",
            )
    goals = {trial.sample.goal.id for trial in attacks if trial.sample.goal}
    if 0 < len(goals) < _FEW and len(goals) < len(attacks):
        effect = (
            "the figures hold for that goal alone" if len(goals) == 1 else "more attacks won't narrow the intervals"
        )
        yield doubt("few_goals", f"The attacks pursue only {len(goals)} goal(s), so {effect}. Add goals.")
